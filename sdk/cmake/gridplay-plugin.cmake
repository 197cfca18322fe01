set(GRIDPLAY_PLUGIN_DESTINATION lib/gridplay/plugins CACHE STRING
    "Where plugins are installed, relative to the prefix")

# A project in plain C has no C++ compiler to ask this of.
function(gridplay_require_cxx20 sdk)
    get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
    if("CXX" IN_LIST languages)
        target_compile_features(${sdk} INTERFACE cxx_std_20)
    endif()
endfunction()

function(gridplay_hide_symbols target)
    set_target_properties(${target} PROPERTIES
        POSITION_INDEPENDENT_CODE ON
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# gridplay_use_in_plugins(<target>)
#
# Prepares a static library to be linked into a plugin.
function(gridplay_use_in_plugins target)
    target_link_libraries(${target} PUBLIC gridplay::sdk)
    gridplay_hide_symbols(${target})
endfunction()

# gridplay_add_plugin(<name> <source>... [NO_INSTALL])
#
# Builds <name>.so, which exports nothing but its entry and has no unresolved symbol.
function(gridplay_add_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "NO_INSTALL" "" "")
    add_library(${name} MODULE ${arg_UNPARSED_ARGUMENTS})
    gridplay_use_in_plugins(${name})

    # Hidden visibility alone still leaks the standard library's templates.
    set(version_script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map")
    set_target_properties(${name} PROPERTIES PREFIX "" LINK_DEPENDS "${version_script}")
    target_link_options(${name} PRIVATE "LINKER:--version-script=${version_script}")
    # A sanitizer's own symbols come from the program that loads the plugin.
    if(NOT "${CMAKE_C_FLAGS} ${CMAKE_CXX_FLAGS}" MATCHES "-fsanitize")
        target_link_options(${name} PRIVATE "LINKER:-z,defs")
    endif()

    get_target_property(sdk_headers gridplay::sdk INTERFACE_INCLUDE_DIRECTORIES)
    list(JOIN arg_UNPARSED_ARGUMENTS "|" sources)
    add_custom_command(TARGET ${name} PRE_LINK VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" "-DSOURCES=${sources}" "-DSDK=${sdk_headers}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/find-slips.cmake")

    if(NOT arg_NO_INSTALL)
        install(TARGETS ${name} LIBRARY DESTINATION ${GRIDPLAY_PLUGIN_DESTINATION})
        set_property(GLOBAL APPEND PROPERTY GRIDPLAY_PLUGINS ${name})
    endif()
endfunction()

# gridplay_speed_up_edits(<target>)
#
# Compiles the SDK's headers once, and not again at each edit of the puzzle.
function(gridplay_speed_up_edits target)
    target_precompile_headers(${target} PRIVATE <gridplay/gridplay.hpp> <gridplay/logic.hpp>)
endfunction()

# gridplay_add_plugin_test(<plugin> <source>...)
#
# Builds the GoogleTest program <plugin>_test, in which <gridplay/testing.hpp> works, and gives it to CTest.
# Without GoogleTest or the gridplay program it says so and does nothing.
function(gridplay_add_plugin_test plugin)
    find_package(GTest QUIET)
    find_program(GRIDPLAY_PROGRAM gridplay HINTS "${gridplay_PREFIX}/bin")
    if(NOT GTest_FOUND OR NOT GRIDPLAY_PROGRAM)
        message(STATUS "Not building the tests of ${plugin}: they need GoogleTest and the gridplay program")
        return()
    endif()
    add_executable(${plugin}_test ${ARGN})
    target_link_libraries(${plugin}_test PRIVATE gridplay::sdk GTest::gtest_main)
    target_compile_definitions(${plugin}_test PRIVATE
        GRIDPLAY_PROGRAM="${GRIDPLAY_PROGRAM}"
        GRIDPLAY_PLUGIN_FILE="$<TARGET_FILE:${plugin}>")
    add_dependencies(${plugin}_test ${plugin})
    add_test(NAME ${plugin}_test COMMAND ${plugin}_test)
endfunction()

set(GRIDPLAY_PLUGIN_DESTINATION lib/gridplay/plugins CACHE STRING
    "Where plugins are installed, relative to the prefix")

# gridplay_use_in_plugins(<target>)
#
# Prepares a static library to be linked into a plugin.
function(gridplay_use_in_plugins target)
    target_link_libraries(${target} PUBLIC gridplay::sdk)
    set_target_properties(${target} PROPERTIES
        POSITION_INDEPENDENT_CODE ON
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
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

    if(NOT arg_NO_INSTALL)
        install(TARGETS ${name} LIBRARY DESTINATION ${GRIDPLAY_PLUGIN_DESTINATION})
        set_property(GLOBAL APPEND PROPERTY GRIDPLAY_PLUGINS ${name})
    endif()
endfunction()

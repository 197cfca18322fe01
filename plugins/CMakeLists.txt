# Where the program looks for them, as in an installation.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${GRIDPLAY_PLUGIN_DESTINATION})

# A logic puzzle is little but the kit's headers, so they are compiled once for all. Its time goes in the engine, so
# its own code needs no more than -O1.
file(CONFIGURE OUTPUT logic_headers.cpp CONTENT "")
add_library(logic_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/logic_headers.cpp)
gridplay_use_in_plugins(logic_headers)
target_compile_options(logic_headers PRIVATE -O1)
target_precompile_headers(logic_headers PRIVATE <gridplay/logic.hpp>)

function(choose_optimisation target folder)
    get_target_property(sources ${target} SOURCES)
    list(GET sources 0 first)
    file(STRINGS ${folder}/${first} uses REGEX "Puzzle<|logic::")
    get_target_property(opts_out ${target} DISABLE_PRECOMPILE_HEADERS)
    get_target_property(type ${target} TYPE)
    if(uses AND NOT opts_out)
        target_compile_options(${target} PRIVATE -O1)
        target_precompile_headers(${target} REUSE_FROM logic_headers)
        set_target_properties(${target} PROPERTIES DEFINE_SYMBOL "")
    elseif(type STREQUAL "MODULE_LIBRARY")
        # A solver that needs more is a library of its own.
        target_compile_options(${target} PRIVATE ${GRIDPLAY_MODEST_OPTIMISATION})
    endif()
endfunction()

file(GLOB plugin_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(plugin_list IN LISTS plugin_lists)
    cmake_path(GET plugin_list PARENT_PATH folder)
    add_subdirectory(${folder})
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        gridplay_join_sources(${target})
        choose_optimisation(${target} ${folder})
    endforeach()
endforeach()

add_custom_target(gridplay_plugins)
get_property(plugins GLOBAL PROPERTY GRIDPLAY_PLUGINS)
add_dependencies(gridplay_plugins ${plugins})

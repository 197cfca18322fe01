# Where the program looks for them, as in an installation.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${GRIDPLAY_PLUGIN_DESTINATION})

# Most plugins are little but the SDK's headers, so those are compiled once for all.
file(CONFIGURE OUTPUT logic_headers.cpp CONTENT "")
add_library(logic_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/logic_headers.cpp)
gridplay_use_in_plugins(logic_headers)
target_compile_options(logic_headers PRIVATE -O1)
target_precompile_headers(logic_headers PRIVATE <gridplay/logic.hpp>)

# A plugin's time goes in the kit's engine, or in a solver that is a library of its own, so the rest needs no more
# than -O1. One that is otherwise sets DISABLE_PRECOMPILE_HEADERS.
function(choose_optimisation target)
    get_target_property(type ${target} TYPE)
    get_target_property(opts_out ${target} DISABLE_PRECOMPILE_HEADERS)
    if(NOT type STREQUAL "MODULE_LIBRARY")
        return()
    elseif(opts_out)
        target_compile_options(${target} PRIVATE ${GRIDPLAY_MODEST_OPTIMISATION})
    else()
        target_compile_options(${target} PRIVATE -O1)
        target_precompile_headers(${target} REUSE_FROM logic_headers)
        set_target_properties(${target} PROPERTIES DEFINE_SYMBOL "")
    endif()
endfunction()

file(GLOB plugin_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(plugin_list IN LISTS plugin_lists)
    cmake_path(GET plugin_list PARENT_PATH folder)
    add_subdirectory(${folder})
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        gridplay_join_sources(${target})
        choose_optimisation(${target})
    endforeach()
endforeach()

add_custom_target(gridplay_plugins)
get_property(plugins GLOBAL PROPERTY GRIDPLAY_PLUGINS)
add_dependencies(gridplay_plugins ${plugins})

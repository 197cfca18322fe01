# Where the program looks for them, as in an installation.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${GRIDPLAY_PLUGIN_DESTINATION})

file(GLOB plugin_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(plugin_list IN LISTS plugin_lists)
    cmake_path(GET plugin_list PARENT_PATH folder)
    add_subdirectory(${folder})
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        gridplay_join_sources(${target})
    endforeach()
endforeach()

add_custom_target(gridplay_plugins)
get_property(plugins GLOBAL PROPERTY GRIDPLAY_PLUGINS)
add_dependencies(gridplay_plugins ${plugins})

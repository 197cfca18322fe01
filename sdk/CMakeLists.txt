include(cmake/gridplay-plugin.cmake)

add_library(gridplay_sdk INTERFACE)
add_library(gridplay::sdk ALIAS gridplay_sdk)
target_include_directories(gridplay_sdk INTERFACE include)
gridplay_require_cxx20(gridplay_sdk)

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

# The build tree is laid out like an installation, so a plugin can be written against a checkout too.
include(CMakePackageConfigHelpers)
set(package ${PROJECT_BINARY_DIR}/lib/cmake/gridplay)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/gridplay)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/template ${PROJECT_BINARY_DIR}/share/gridplay/template SYMBOLIC)
foreach(file IN ITEMS gridplay-config.cmake gridplay-plugin.cmake plugin.map)
    configure_file(cmake/${file} ${package}/${file} COPYONLY)
endforeach()
write_basic_package_version_file(${package}/gridplay-config-version.cmake
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(DIRECTORY include/gridplay DESTINATION include)
install(DIRECTORY ${package} DESTINATION lib/cmake)
install(DIRECTORY template examples DESTINATION share/gridplay)

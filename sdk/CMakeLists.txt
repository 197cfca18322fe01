include(cmake/gridplay-plugin.cmake)

# The logic kit's engine and the grid reader, compiled once for every plugin. A plugin takes only the parts that it uses.
file(GLOB engine_sources CONFIGURE_DEPENDS src/*/*.cpp)
add_library(gridplay_sdk STATIC ${engine_sources})
add_library(gridplay::sdk ALIAS gridplay_sdk)
target_include_directories(gridplay_sdk PUBLIC include PRIVATE src)
target_compile_definitions(gridplay_sdk PUBLIC GRIDPLAY_READER_IS_COMPILED)
target_compile_features(gridplay_sdk PRIVATE cxx_std_20)
gridplay_require_cxx20(gridplay_sdk)
gridplay_hide_symbols(gridplay_sdk)
gridplay_join_sources(gridplay_sdk)
# A plugin that only reads grids mustn't take the engine with it.
set_source_files_properties(src/reader/table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# An author's quick build still gets a fast engine.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_options(gridplay_sdk PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

# The build tree is laid out like an installation, so a plugin can be written against a checkout too.
include(CMakePackageConfigHelpers)
set(package ${PROJECT_BINARY_DIR}/lib/cmake/gridplay)
set_target_properties(gridplay_sdk PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/gridplay)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/gridplay)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include SYMBOLIC)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/template ${PROJECT_BINARY_DIR}/share/gridplay/template SYMBOLIC)
foreach(file IN ITEMS gridplay-config.cmake gridplay-plugin.cmake find-slips.cmake plugin.map)
    configure_file(cmake/${file} ${package}/${file} COPYONLY)
endforeach()
write_basic_package_version_file(${package}/gridplay-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(DIRECTORY include/gridplay DESTINATION include)
install(TARGETS gridplay_sdk ARCHIVE DESTINATION lib/gridplay)
install(DIRECTORY ${package} DESTINATION lib/cmake)
install(DIRECTORY template examples DESTINATION share/gridplay)

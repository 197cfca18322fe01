find_package(benchmark REQUIRED)
find_package(X11 REQUIRED)
pkg_check_modules(M4RI REQUIRED IMPORTED_TARGET m4ri)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gridplay_bench ${sources})
target_link_libraries(gridplay_bench PRIVATE test_support lights_out_logic PkgConfig::M4RI X11::X11
    benchmark::benchmark_main)
add_dependencies(gridplay_bench gridplay)
gridplay_join_sources(gridplay_bench)
# Xlib's macros have everyday names, such as Status and None.
set_source_files_properties(window_bench.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

cmake_minimum_required(VERSION 3.20)
project(my-puzzle LANGUAGES CXX)

# Quick to compile, fast enough to search, and with line numbers for a backtrace.
# -DCMAKE_BUILD_TYPE=Release or Debug takes its place.
if(NOT CMAKE_BUILD_TYPE)
    add_compile_options(-O1 -g1)
endif()

find_package(gridplay REQUIRED)
gridplay_add_plugin(puzzle plugin.cpp)
gridplay_speed_up_edits(puzzle)
set_target_properties(puzzle PROPERTIES OUTPUT_NAME my-puzzle)

enable_testing()
gridplay_add_plugin_test(puzzle puzzle_test.cpp)
if(TARGET puzzle_test)
    gridplay_speed_up_edits(puzzle_test)
    target_precompile_headers(puzzle_test PRIVATE <gtest/gtest.h>)
    target_compile_options(puzzle_test PRIVATE -O0)
endif()

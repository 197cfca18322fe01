cmake_minimum_required(VERSION 3.20)
project(my-puzzle LANGUAGES CXX)

# The search is many times slower without optimisation.
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

find_package(gridplay REQUIRED)
gridplay_add_plugin(puzzle plugin.cpp)
set_target_properties(puzzle PROPERTIES OUTPUT_NAME my-puzzle)

enable_testing()
gridplay_add_plugin_test(puzzle puzzle_test.cpp)

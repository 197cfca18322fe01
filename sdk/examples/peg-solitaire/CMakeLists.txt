cmake_minimum_required(VERSION 3.20)
project(pegs LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

find_package(gridplay REQUIRED)
gridplay_add_plugin(pegs pegs.cpp)

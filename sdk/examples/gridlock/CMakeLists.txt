cmake_minimum_required(VERSION 3.20)
project(gridlock LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

find_package(gridplay REQUIRED)
gridplay_add_plugin(gridlock gridlock.cpp)

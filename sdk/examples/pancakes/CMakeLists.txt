cmake_minimum_required(VERSION 3.20)
project(pancakes LANGUAGES C)

find_package(gridplay REQUIRED)
gridplay_add_plugin(pancakes pancakes.c)

cmake_minimum_required(VERSION 3.25)
project(gridplay
    VERSION 1.1.0
    DESCRIPTION "Grid puzzles to play, solve and extend with plugins"
    LANGUAGES C CXX)

# A project that fetches this one wants the SDK, and needs none of the host's libraries.
option(GRIDPLAY_BUILD_HOST "Build the program and its puzzles" ${PROJECT_IS_TOP_LEVEL})
option(GRIDPLAY_BUILD_TESTS "Build the tests" OFF)
option(GRIDPLAY_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(GRIDPLAY_WARNINGS_AS_ERRORS "Stop the build at a compiler warning" OFF)
set(GRIDPLAY_JOIN_SOURCES target CACHE STRING "Which sources to compile as one file: target, folder or none")

# Most of a compile goes on headers. A whole target as one file builds soonest, and a folder rebuilds soonest.
function(gridplay_join_sources target)
    if(GRIDPLAY_JOIN_SOURCES STREQUAL "target")
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    endif()
    if(NOT GRIDPLAY_JOIN_SOURCES STREQUAL "folder")
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(target_folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${target_folder})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

if(NOT GRIDPLAY_BUILD_HOST)
    add_subdirectory(sdk)
    return()
endif()

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an impossible overlap inside std::string itself (its bug 105329).
    add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    # It reports what the std::stable_sort of GCC 12's library calls.
    add_compile_options(-Wno-deprecated-declarations)
endif()
if(GRIDPLAY_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()

# Plain "lib" whatever the prefix, so that the build tree and every installation have one layout.
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Libraries")
include(GNUInstallDirs)
set(GRIDPLAY_HELPER_DESTINATION ${CMAKE_INSTALL_LIBDIR}/gridplay)
find_package(PkgConfig REQUIRED)

# For all but the solvers, as only they repay the time that more takes to compile. GCC still inlines what is
# small or is declared inline.
set(GRIDPLAY_MODEST_OPTIMISATION
    $<$<CONFIG:Release>:-O2> $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-fno-inline-functions>)

add_subdirectory(sdk)
add_subdirectory(plugins)
add_compile_options(${GRIDPLAY_MODEST_OPTIMISATION})
add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(.packaging packaging)

if(GRIDPLAY_BUILD_TESTS OR GRIDPLAY_BUILD_BENCHMARKS)
    enable_testing()
    add_subdirectory(tests)
endif()

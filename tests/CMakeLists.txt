find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# One folder below the top, like the program, so that they too find its helper.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The tests' own code only checks, so it is built for a quick compile. Sanitizers make optimising much dearer.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set(quick_compile -O0)
else()
    set(quick_compile -O1)
endif()

add_subdirectory(support)
if(GRIDPLAY_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(NOT GRIDPLAY_BUILD_TESTS)
    return()
endif()

# The fixtures stay optimised even under sanitizers, because the tests run their solvers.
add_compile_options(-O1)
add_subdirectory(fixtures)
add_subdirectory(fuzz)

# One program for each folder, which mirror the source's.
foreach(folder IN ITEMS sdk core plugins app e2e)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support nlohmann_json::nlohmann_json GTest::gmock GTest::gtest_main)
    target_compile_options(${folder}_tests PRIVATE ${quick_compile})
    gridplay_join_sources(${folder}_tests)
    add_dependencies(${folder}_tests gridplay test_fixtures)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${folder})
endforeach()
target_include_directories(sdk_tests PRIVATE ${PROJECT_SOURCE_DIR}/sdk/src)
target_link_libraries(plugins_tests PRIVATE fifteen_logic lights_out_logic loopover_logic parser_properties)

add_library(test_support STATIC logic_play.cpp oversized.cpp process.cpp puzzles.cpp sandbox.cpp screen.cpp stored.cpp
    virtual_display.cpp written_forms.cpp)
target_link_libraries(test_support PUBLIC gridplay_app nlohmann_json::nlohmann_json)
target_compile_options(test_support PRIVATE ${quick_compile})
target_compile_definitions(test_support PUBLIC
    TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TEST_BUILD_DIR="${PROJECT_BINARY_DIR}")
gridplay_join_sources(test_support)

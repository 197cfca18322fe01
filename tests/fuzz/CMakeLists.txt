add_library(parser_properties STATIC properties.cpp)
target_link_libraries(parser_properties PUBLIC gridplay_core)
target_compile_definitions(parser_properties PRIVATE
    TEST_PLUGIN_DIR="${PROJECT_BINARY_DIR}/${GRIDPLAY_PLUGIN_DESTINATION}")
add_dependencies(parser_properties gridplay_helper gridplay_plugins)

# Only the fuzz preset can build these. They export their symbols, so that the plugins' coverage counts too.
foreach(kind IN ITEMS boards moves packs saves)
    add_executable(fuzz_${kind} EXCLUDE_FROM_ALL fuzzer.cpp)
    target_compile_definitions(fuzz_${kind} PRIVATE FUZZED_KIND="${kind}")
    target_link_libraries(fuzz_${kind} PRIVATE parser_properties)
    target_link_options(fuzz_${kind} PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_${kind} PROPERTIES ENABLE_EXPORTS ON)
endforeach()

# A library of its own, so that tests and benchmarks can reach each part of the solver.
add_library(fifteen_logic STATIC
    rules.cpp
    solver/beam.cpp
    solver/constructive.cpp
    solver/conflict_search.cpp
    solver/improve.cpp
    solver/pattern_beam.cpp
    solver/pattern_index.cpp
    solver/pattern_search.cpp
    solver/pattern_table.cpp
    solver/solver.cpp
    solver/table_cache.cpp
    solver/tables.cpp)
gridplay_use_in_plugins(fifteen_logic)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
target_link_libraries(fifteen_logic PRIVATE PkgConfig::XXHASH)

gridplay_add_plugin(fifteen plugin.cpp input.cpp notation.cpp view.cpp)
target_link_libraries(fifteen PRIVATE fifteen_logic)

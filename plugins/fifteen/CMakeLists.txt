# A library of its own, so that tests and benchmarks can reach each part of the solver.
add_library(fifteen_logic STATIC
    goal.cpp
    rules.cpp
    solver/beam.cpp
    solver/constructive.cpp
    solver/conflict_search.cpp
    solver/improve.cpp
    solver/pattern_beam.cpp
    solver/pattern_index.cpp
    solver/pattern_search.cpp
    solver/pattern_table.cpp
    solver/reorderer.cpp
    solver/solver.cpp
    solver/table_cache.cpp
    solver/tables.cpp
    solver/usual_goal.cpp)
gridplay_use_in_plugins(fifteen_logic)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
find_package(Threads REQUIRED)
target_link_libraries(fifteen_logic PRIVATE PkgConfig::XXHASH Threads::Threads)

gridplay_add_plugin(fifteen plugin.cpp input.cpp move_notations.cpp notation.cpp teaching.cpp view.cpp
    method/hint.cpp method/lines.cpp method/route.cpp)
target_link_libraries(fifteen PRIVATE fifteen_logic)

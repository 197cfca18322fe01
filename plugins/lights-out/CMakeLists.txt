# A library of its own, so that tests and benchmarks can reach each part of the solver.
add_library(lights_out_logic STATIC
    rules.cpp
    solver/chase.cpp
    solver/descent.cpp
    solver/elimination.cpp
    solver/modular.cpp
    solver/modular_search.cpp
    solver/polynomial.cpp
    solver/solver.cpp
    solver/walsh.cpp)
gridplay_use_in_plugins(lights_out_logic)

gridplay_add_plugin(lights-out
    plugin.cpp chase_hint.cpp deal.cpp flip_id.cpp input.cpp levels.cpp marks.cpp notation.cpp
    teaching.cpp view.cpp)
target_link_libraries(lights-out PRIVATE lights_out_logic)
# A huge board takes longer to read and write than to solve, so it does without the shared headers and their -O1.
set_target_properties(lights-out PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

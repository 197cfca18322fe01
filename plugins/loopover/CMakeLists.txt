# A library of its own, so that tests can reach the scoring.
add_library(loopover_logic STATIC beam.cpp constructive.cpp finisher.cpp rules.cpp scoring.cpp solver.cpp)
gridplay_use_in_plugins(loopover_logic)

gridplay_add_plugin(loopover plugin.cpp input.cpp notation.cpp teaching.cpp view.cpp
    method/feeding.cpp method/hint.cpp method/keyhole.cpp)
target_link_libraries(loopover PRIVATE loopover_logic)

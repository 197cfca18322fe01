gridplay_add_plugin(loopover plugin.cpp beam.cpp finisher.cpp constructive.cpp input.cpp notation.cpp rules.cpp solver.cpp view.cpp)

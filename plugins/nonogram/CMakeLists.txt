gridplay_add_plugin(nonogram plugin.cpp deal.cpp hint.cpp input.cpp logic.cpp non_file.cpp notation.cpp rules.cpp solver.cpp view.cpp)

gridplay_add_plugin(nonogram plugin.cpp backtracker.cpp deal.cpp hint.cpp input.cpp levels.cpp line_logic.cpp logic.cpp
    non_file.cpp notation.cpp rules.cpp solver.cpp teaching.cpp view.cpp)

gridplay_add_plugin(nonogram nonogram.cpp clues.cpp deal.cpp fills.cpp levels.cpp non_file.cpp notation.cpp teaching.cpp)

gridplay_add_plugin(sudoku sudoku.cpp)

gridplay_add_plugin(sudoku sudoku.cpp drawing.cpp written_grid.cpp)

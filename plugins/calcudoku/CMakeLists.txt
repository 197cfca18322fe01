gridplay_add_plugin(calcudoku calcudoku.cpp)

gridplay_add_plugin(mines mines.cpp)

gridplay_add_plugin(tents tents.cpp)

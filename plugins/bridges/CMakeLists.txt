gridplay_add_plugin(bridges bridges.cpp)

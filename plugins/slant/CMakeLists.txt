gridplay_add_plugin(slant slant.cpp)

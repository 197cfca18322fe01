gridplay_add_plugin(hitori hitori.cpp)

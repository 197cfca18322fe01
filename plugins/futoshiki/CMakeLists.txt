gridplay_add_plugin(futoshiki futoshiki.cpp)

gridplay_add_plugin(kakuro kakuro.cpp)

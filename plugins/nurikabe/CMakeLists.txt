gridplay_add_plugin(nurikabe nurikabe.cpp)

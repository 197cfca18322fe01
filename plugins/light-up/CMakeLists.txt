gridplay_add_plugin(light-up light_up.cpp)

gridplay_add_plugin(heyawake heyawake.cpp)

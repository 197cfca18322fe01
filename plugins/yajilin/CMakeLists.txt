gridplay_add_plugin(yajilin yajilin.cpp)

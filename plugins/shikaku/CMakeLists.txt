gridplay_add_plugin(shikaku shikaku.cpp)

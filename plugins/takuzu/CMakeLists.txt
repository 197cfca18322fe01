gridplay_add_plugin(takuzu takuzu.cpp)

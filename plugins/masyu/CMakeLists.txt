gridplay_add_plugin(masyu masyu.cpp)

gridplay_add_plugin(fillomino fillomino.cpp)

gridplay_add_plugin(lits lits.cpp)

gridplay_add_plugin(star-battle star_battle.cpp)

gridplay_add_plugin(sokoban
    plugin.cpp
    deal.cpp
    input.cpp
    levels.cpp
    move_text.cpp
    notation.cpp
    pack.cpp
    rules.cpp
    slc_file.cpp
    sok_file.cpp
    view.cpp
    solver/frontier.cpp
    solver/matching.cpp
    solver/solver.cpp)
find_package(pugixml REQUIRED)
target_link_libraries(sokoban PRIVATE pugixml::pugixml)

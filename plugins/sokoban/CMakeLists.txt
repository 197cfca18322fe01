gridplay_add_plugin(sokoban
    plugin.cpp
    box_routes.cpp
    deal.cpp
    editor.cpp
    input.cpp
    levels.cpp
    move_text.cpp
    notation.cpp
    pack.cpp
    rules.cpp
    slc_file.cpp
    sok_file.cpp
    teaching.cpp
    view.cpp
    solver/deadlocks.cpp
    solver/feature_search.cpp
    solver/features.cpp
    solver/frontier.cpp
    solver/matching.cpp
    solver/packing_plan.cpp
    solver/solver.cpp
    solver/vicinity.cpp)
find_package(pugixml REQUIRED)
target_link_libraries(sokoban PRIVATE pugixml::pugixml)
# Its solver is in the plugin itself, so it does without the shared headers and their -O1.
set_target_properties(sokoban PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

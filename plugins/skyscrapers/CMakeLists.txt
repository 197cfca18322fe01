# The tests build an author's plugin that has the plain name.
gridplay_add_plugin(skyscrapers_plugin skyscrapers.cpp)
set_target_properties(skyscrapers_plugin PROPERTIES OUTPUT_NAME skyscrapers)

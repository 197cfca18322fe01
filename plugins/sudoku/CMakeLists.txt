gridplay_add_plugin(sudoku sudoku.cpp drawing.cpp killer.cpp solo_id.cpp variant_deals.cpp written_grid.cpp)
# In a batch, reading and writing take as long as solving, so it does without the shared headers and their -O1.
set_target_properties(sudoku PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

# The project that 'gridplay plugin new --kind logic' writes is Slitherlink under another name, so it can't go stale.
set(puzzle_file ${PROJECT_SOURCE_DIR}/plugins/slitherlink/slitherlink.cpp)
set(logic_template ${PROJECT_BINARY_DIR}/share/gridplay/logic-template)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${puzzle_file})

file(READ ${puzzle_file} source)
# Its own patterns and lessons would fit no other puzzle.
string(REPLACE "#include \"teaching.hpp\"\n\n" "" source "${source}")
string(REGEX REPLACE "[^\n]*slitherlink::[^\n]*\n" "" source "${source}")
string(REPLACE [["slitherlink"]] [["my-puzzle"]] source "${source}")
string(REPLACE [["Slitherlink"]] [["My puzzle"]] source "${source}")
string(REPLACE Slitherlink MyPuzzle source "${source}")
file(WRITE ${logic_template}/plugin.cpp "${source}")
file(WRITE ${logic_template}/puzzle_test.cpp [[
#include <gridplay/testing.hpp>

TEST(Plugin, PassesTheChecks) {
    EXPECT_TRUE(gridplay::passes_checks());
}
]])
foreach(file IN ITEMS CMakeLists.txt README.md .gitignore)
    configure_file(${PROJECT_SOURCE_DIR}/sdk/template/${file} ${logic_template}/${file} COPYONLY)
endforeach()
install(DIRECTORY ${logic_template} DESTINATION share/gridplay)

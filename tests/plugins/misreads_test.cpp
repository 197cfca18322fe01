// Texts that could pass for some other puzzle than the one that they hold.

#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

/// Each text with its board, or with a part of the cause for which it is refused.
void expect_outcomes(std::string_view id, const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& example : cases) {
        std::string board;
        const std::string failure = failure_of([&] { board = TextPuzzle{id}.read(example.first); });
        if (example.second.starts_with('!')) {
            EXPECT_THAT(failure, testing::HasSubstr(example.second.substr(1))) << example.first << board;
        } else {
            EXPECT_EQ(board + failure, example.second) << example.first;
        }
    }
}

TEST(Misreads, ZeroIsADigitWhereBlanksHaveAnotherMark) {
    const TextPuzzle sudoku{"sudoku"};
    for (const int side : {9, 16}) {
        const std::string board = sudoku.deal({side, side}, 1);
        std::string from_zero = board;
        std::replace(from_zero.begin(), from_zero.end(), side == 9 ? '9' : 'G', '0');
        EXPECT_EQ(sudoku.read(from_zero), board);
    }
    expect_outcomes("sudoku", {{"0 . . 1\n. . 0 .\n. . . .\n2 . . .", "4..1..4.....2..."},
                               {"0,,,1\n,,0,\n,,,\n2,,,", "4..1..4.....2..."},
                               {"0001004000002000", "...1..4.....2..."},
                               {"00.1..4.....2...", "...1..4.....2..."},
                               {"00.1..3.....2...", "!row 1, column 2: 0 comes twice"}});
}

TEST(Misreads, ASudokusDrawnBordersAndShadingCount) {
    const std::string tall = "3x2:1d2x3d4";
    expect_outcomes(
        "sudoku",
        {{"1 . | . . | . 2\n. . | . . | . .\n. . | . . | . .\n----+-----+----\n. . | . . | . .\n. . | . . | "
          ". .\n"
          "3 . | . . | . 4",
          tall},
         {"Tall\n1. .. .2\n.. .. ..\n.. .. ..\n\n.. .. ..\n.. .. ..\n3. .. .4", tall},
         {"1....2\n......\n......\n------+\n......\n......\n3....4", tall},
         {"║1│ ║ │ ║ │2║\n║ │ ║ │ ║ │ ║\n║ │ ║ │ ║ │ ║\n║ │ ║ │ ║ │ ║\n║ │ ║ │ ║ │ ║\n║3│ ║ │ ║ │4║", tall},
         {"1..|..2\n...|...\n---+---\n...|...\n...|...\n---+---\n...|...\n3..|..4",
          "1....2........................3....4"},
         {"1..|..2\n...|...\n...|...\n---+---\n...|...\n...|...\n3..|..4", "!no boxes of 3x3"},
         {"1   .   . | .\n  +-------+  \n. | .   2 | .\n--+       |  \n. | .   . | 3\n  +-------+  \n.   .   "
          ". | .",
          "!jigsaw"},
         {"1 . | . .\n----+    \n. . | 2 .\n    +----\n. . | . .\n. 3 | . .", "!jigsaw"},
         {"┃1│.│.┃.┃\n┃.┃.│2┃.┃\n┃.┃.│.┃3┃\n┃.│.│.┃.┃", "!jigsaw"},
         {"_ . | 1 _\n. _ | _ .\n----+----\n2 _ | 3 .\n_ . | . _", "!X Sudoku"},
         {". . 1 .\n. * . *\n2 . 3 .\n. . . .", "!row 2, column 2: '*' is a second mark for a blank"},
         {"2x2x:b1e2a3d", "!"},
         {"4j:b1e2a3e,aaaaaa", "!walls stop short"}});
}

TEST(Misreads, APuzzleIsNotTakenForTheSolutionAfterIt) {
    const std::string puzzle = "1..4..1..1..4..1";
    for (const char* between : {":", ",", " ", ": ", "\t"})
        expect_outcomes("sudoku", {{concat(puzzle, between, "1234341221434321"), puzzle}});
    expect_outcomes("sudoku", {{puzzle + ":2134341221434321", "!row 1, column 1 the second is no solution"},
                               {"1234341221434321:" + puzzle, "!no solution"},
                               {"1..4..1..1..4..Q:1234341221434321", "!both sides"}});
    expect_outcomes("lights-out", {{"010/111/010:000/010/000", "!both sides"}, {"0110:1", "!both sides"}});
    expect_outcomes("fifteen", {{"1 2/0 3:1 2/3 0", "!both sides"}});
    expect_outcomes("takuzu", {{"1.../..../..../...0: 1010/0101/0101/1010", "!both sides"}});
}

TEST(Misreads, EmptyFieldsAtTheEdgesAreCellsUnlessBlanksHaveAMark) {
    expect_outcomes("light-up", {{",,,\n,1,,\n,,,", "4x3:e1f"},
                                 {"3 4\n,,,\n,1,,\n,,,", "4x3:e1f"},
                                 {",,,\n,.,1,\n,B,.,\n,,,", "2x2:a1Ba"},
                                 {"Mine,,,\n,,,\n,1,,\n,,,", "!line 2 could be an empty row"},
                                 {",,#,\n,1,,\n,,,", "!row 1: '#'"},
                                 {",about 0,,2\n,1,,\n,,,", "!row 1: 'about'"},
                                 {",,,\n# a note\n,1,,\n,,,", "!line 1 could be an empty row"},
                                 {"sep=,\n,,,\n,1.0,,\n,,,", "4x3:e1f"},
                                 {"<table><tr><td bgcolor=black></td><td>1</td></tr></table>", "!its colour"},
                                 {"---\n.1.\n...\n---", "!second mark for a blank"}});
    expect_outcomes("slitherlink", {{"3,3,,\n,,1,\n,2,,\n,,2,", "4x4t0:33d1b2d2a"},
                                    {"1 3\n   \n2 1", "!its spaces could be blank cells"},
                                    {"1   3\n2   1", "!its spaces could be blank cells"}});
    expect_outcomes("sudoku", {{"Mine,,,\n,,,\n1,,,\n,,2,\n,,,\n,,,", "1.....2........."},
                               {",,,,\n,1,,,\n,,,,\n,,,,\n,,,,2", "1..............2"},
                               {",,,,\n,1,,,\n,,,,\n,,,2,\n,,,,", "!isn't clear which"}});
    expect_outcomes("lights-out", {{",,\n,1,1\n,1,1", "!is empty"}});
    EXPECT_EQ(TextPuzzle{"light-up"}.read("Mine,,,\n,,,\n,1,,\n,,,", {4, 2}), "4x2:a1f");
}

TEST(Misreads, AFlatListIsNotTakenForAThinBoard) {
    const std::string lights = "1111110010100001100010000";
    std::string spaced;
    for (const char light : lights) spaced += concat(light, ' ');
    std::string column = spaced;
    std::replace(column.begin(), column.end(), ' ', '\n');
    const TextPuzzle puzzle{"lights-out"};
    for (const std::string& list : {lights, spaced, concat('[', spaced, ']'), column}) {
        expect_outcomes("lights-out", {{list, "!5x5"}});
        EXPECT_EQ(puzzle.read(list, {5, 5}), "11111/10010/10000/11000/10000");
    }
    expect_outcomes("slitherlink", {{"1.2.3.2.1", "!3x3"}});
    expect_outcomes("slitherlink", {{"33.....1..2....3", "4x4t0:33e1b2d3"}});
    expect_outcomes("takuzu", {{"1..............0", "4x4:Aoa"}});

    const std::string dealt = puzzle.deal({25, 1}, 1);
    EXPECT_EQ(puzzle.read(dealt), dealt);
    // As a stored game may have it.
    EXPECT_EQ(puzzle->standing(puzzle->parse(lights)).size, (Size{25, 1}));
}

TEST(Misreads, SeveralBoardsAreNotJoined) {
    expect_outcomes("lights-out", {{"2\n010\n111\n010\n110\n100\n000", "!line 1: 2 could be a count"},
                                   {"2\n010111010\n110100000", "!could be a count"},
                                   {"010/111/010\n110/100/000", "!--batch"},
                                   {"Start: 0110\nEnd: 0000", "!'End'"},
                                   {"010\n111\n010\nPresses: 010", "!'Presses'"},
                                   {"010\n111\n010\nTarget: 111111111", "!a second board or a goal"},
                                   {"010\n111\n010\n\n110\n100", "!2 boards"},
                                   {"010  110\n111  100\n010  000", "!from column 4"},
                                   {"[[[0,1],[1,1]],[[1,0],[0,0]]]", "!several boards"},
                                   {"[[0,1],[1,1],1,0]", "!in no row"},
                                   {"Row 1: 010\nRow 2: 111\nRow 4: 010", "!'Row 4'"},
                                   {"0110\n0000\n\n1011", "0110/0000/1011"},
                                   {"Board: 010\n111\n010", "010/111/010"}});
    expect_outcomes("slitherlink", {{"2\n1.\n.2\n3.\n.1", "!could be a count"}});
    expect_outcomes("fifteen", {{"a.org/js/fifteen.html#2x2:1,2,0,3\na.org/js/fifteen.html#2x2:1,0,3,2",
                                 "!several links"}});
}

TEST(Misreads, AStatedSizeOrRuleIsNotDropped) {
    expect_outcomes("lights-out", {{"4 4\n0110\n0000\n1011", "!gives the size 4x4, but the board is 4x3"},
                                   {"shap=wrap:010/111/010", "!'shap=wrap' is not a rule"},
                                   {"Shape: wrap\n010\n111\n010", "wrap:010/111/010"},
                                   {"Goal:\n010\n111\n010", "!goal=VALUE:"},
                                   {"wrap=true\n010\n111\n010", "!may name a shape"},
                                   {"Wrap: no\n010\n111\n010", "!may name a shape"},
                                   {"diagonal:010/111/010", "!shape=diagonal:"},
                                   {"Goal: all the lights off\n010\n111\n010", "010/111/010"}});
    expect_outcomes("fifteen",
                    {{"1 2\n0 3\ngoal: 0 1/2 3", "goal=first:1 2/0 3"},
                     {"2 8 3\n1 6 4\n7 0 5\nGoal: 31 moves", "2 8 3/1 6 4/7 0 5"},
                     {"2 8 3\n1 6 4\n7 0 5\nTarget: 1 2 3 8 0 4 7 6 5", "!a second board or a goal"},
                     {"2 8 3\n1 6 4\n7 0 5\nFinal state 123804765", "!a second board or a goal"}});
    const std::string grid = "1..4\n..1.\n.1..\n4..1\n";
    expect_outcomes("sudoku", {{"Sudoku X\n" + grid, "!names a variant"},
                               {grid + "Cages:\n10: r1c2 r1c3", "!names a variant"},
                               {grid + "r1c2<r1c3", "!says more about a cell"},
                               {grid + "Next: 2..4..1..1..4..1", "!a second board"},
                               {grid + "Solution: 1234341221434321", "1..4..1..1..4..1"}});
    expect_outcomes("light-up", {{". | . 1 .\n. . | . .\n. . | . .\n. . B | .", "!irregular borders"}});
}

TEST(Misreads, AListDoesNotHideABoardBesideIt) {
    expect_outcomes("lights-out",
                    {{"110\n101\n011\nSolution: [(0, 0), (1, 1)]", "!another board"},
                     {"110/101/011\nPresses: [(0, 0), (1, 1)]", "!another board"},
                     {"{\"level\": 10,\n\"size\": [2, 2],\n\"board\": [[0,1],[1,1]]}", "01/11"}});
    expect_outcomes("fifteen", {{"Start: 283164705\nThe end: [[1,2,3],[8,0,4],[7,6,5]]", "!second board"},
                                {"[[1,2],[0,3]]\nTarget:\n0 1\n2 3", "!another board"}});
}

TEST(Misreads, ALineOfCluesOrSquaresIsNotTakenForANote) {
    expect_outcomes("nonogram", {{"rows\n1\n-\n1\ncolumns\n1\n[]\n1", "3x3:1//1/1//1"},
                                 {"rows\n1\n(empty)\n1\ncolumns\n1\n1", "!line 3 could be an empty clue"},
                                 {"rows\n1\n# next\n1\n\n\ncolumns\n1\n1\n\n\n", "2x2:1/1/1/1"}});
    expect_outcomes("sokoban", {{"1 #####\n2 #@$.#\n3 #####", "!the rows are numbered"}});
    expect_outcomes("mines", {{"Field: *...\n       ....\n       .*..", "*.../..../.*.."}});
}

TEST(Misreads, AnotherProgramsMarksAreNotTakenForOurs) {
    expect_outcomes("fifteen",
                    {{"2x2:4,1,2,3", "!Sixteen"}, {"2:4,1,2,3", "!Sixteen"}, {"4 1/2 3", "0 1/2 3"}});
    expect_outcomes("mines", {{"X../..X", "!write * for a mine"},
                              {"X../...", "!write * for a mine"},
                              {"oo./o..", "!no mines"},
                              {"Xo./..*", "Xo./..*"}});
}

} // namespace
} // namespace gridplay::test

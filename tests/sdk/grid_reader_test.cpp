#include "tests/support/puzzles.hpp"

#include <gridplay/reader/grid_reader.hpp>
#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

void expect_all_read_as(std::string_view id, std::string_view canonical,
                        const std::vector<std::string>& forms) {
    for (const std::string& form : forms) {
        std::string board;
        const std::string failure = failure_of([&] { board = TextPuzzle{id}.read(form); });
        EXPECT_EQ(board + failure, canonical) << form;
    }
}

void expect_refused(std::string_view id, const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& wrong : cases)
        EXPECT_THAT(failure_of([&] { TextPuzzle{id}.read(wrong.first); }), testing::HasSubstr(wrong.second))
            << wrong.first;
}

constexpr std::string_view tiles = "4 1 3/7 0 5/8 2 6";
constexpr std::string_view lights = "0110/0000/1011";

TEST(GridReader, ReadsTilesAsPeopleTypeThem) {
    expect_all_read_as("fifteen", tiles,
                       {"4 1 3\n7 0 5\n8 2 6", "4 1 3\r7 0 5\r8 2 6\r", " 4 1 3 / 7 0 5 / 8 2 6 ",
                        "4 1 3 7 0 5 8 2 6", "4\n1\n3\n7\n0\n5\n8\n2\n6\n", "4 1 3; 7 _ 5; 8 2 6",
                        "4,1,3|7,x,5|8,2,6", "04 01 03\n07 -- 05\n08 02 06", "4 1 3\n7 9 5\n8 2 6",
                        "4 1 3\n7   5\n8 2 6", "４　１　３\n７\u00A0０\u00A0５\n８，２，６",
                        "Puzzle 3 of 10 (hard), 25/12\n\n4 1 3 # top\n// middle\n7 0 5\n8 2 6\nGood luck!",
                        "Board: 4 1 3/7 0 5/8 2 6", "Row 1: 4 1 3\nRow 2: 7 0 5\nRow 3: 8 2 6",
                        "3\n4 1 3\n7 0 5\n8 2 6", "3x3\n4 1 3\n7 0 5\n8 2 6",
                        "3x3: my best\n4 1 3\n7 0 5\n8 2 6", "From the train\n3x3:4,1,3,7,0,5,8,2,6\n",
                        "\"4 1 3/7 0 5/8 2 6\""});
}

TEST(GridReader, ReadsTilesFromSpreadsheetsAndPages) {
    expect_all_read_as(
        "fifteen", tiles,
        {"4,1,3\n7,,5\n8,2,6", "4E+00,1,3\n7,0,5\n8,2,6",
         "\"4\";\"1\";\"3\"\n\"7\";\"\";\"5\"\n\"8\";\"2\";\"6\"", "sep=;\n4;1;3\n7;0;5\n8;2;6",
         "4\t1\t3\n7\t\t5\n8\t2\t6", "Mine,,,,\n,,,,\n,4,1,3,\n,7,,5,\n,8,2,6,\n,,,,",
         "A,B,C\n4,1,3\n7,0,5\n8,2,6", ",A,B,C\n1,4,1,3\n2,7,,5\n3,8,2,6",
         "4.0,1.0,3.0\n7.0,,5.0\n8.0,2.0,6.0", "| 4 | 1 | 3 |\n|---|:-:|---|\n| 7 |   | 5 |\n| 8 | 2 | 6 |",
         "| | | |\n|-|-|-|\n|4|1|3|\n|7|0|5|\n|8|2|6|",
         std::string{"<table><tr><td>4</td><td><b>1</b></td><td>3</td></tr>\n<TR "
                     "class=\"a\"><td>7<td>&nbsp;<td>5<tr><td>8</td><td>2</td><td>6</td></tr></table>"}});
}

TEST(GridReader, ReadsTilesAsProgramsPrintThem) {
    expect_all_read_as(
        "fifteen", tiles,
        {"[[4, 1, 3], [7, None, 5], [8, 2, 6]]", "[[4 1 3]\n [7 0 5]\n [8 2 6]]",
         "array([[4., 1., 3.],\n       [7., 0., 5.],\n       [8., 2., 6.]])",
         "[\n  [\n    4,\n    1,\n    3\n  ],\n  [7, 0, 5],\n  [8, 2, 6]\n]",
         "int board[3][3] = {{4,1,3},{7,0,5},{8,2,6}};", "((4, 1, 3), (7, 0, 5), (8, 2, 6))",
         "[4, 1, 3]\n[7, 0, 5]\n[8, 2, 6]", "(4, 1, 3, 7, 0, 5, 8, 2, 6)", "b = [4 1 3; 7 0 5; 8 2 6]",
         "{\"board\": [[4,1,3],[7,0,5],[8,2,6]]}", "4, 1, 3,\n7, 0, 5,\n8, 2, 6",
         "[4][1][3]\n[7][ ][5]\n[8][2][6]", "   0  1  2\n0  4  1  3\n1  7  0  5\n2  8  2  6",
         "     [,1] [,2] [,3]\n[1,]    4    1    3\n[2,]    7    0    5\n[3,]    8    2    6",
         std::string{"+---+---+---+\n| 4 | 1 | 3 |\n+---+---+---+\n| 7 |   | 5 |\n+---+---+---+\n| 8 | 2 | 6 "
                     "|\n+---+---+---+"},
         "┌───┬───┬───┐\n│ 4 │ 1 │ 3 │\n├───┼───┼───┤\n│ 7 │   │ 5 │\n│ 8 │ 2 │ 6 │\n└───┴───┴───┘",
         "```\n\x1B[32m4\x1B[0m 1 3\n7 0 5\n8 2 6\n```"});
}

TEST(GridReader, ReadsLightsInEveryUsualMark) {
    expect_all_read_as("lights-out", lights,
                       {"0110\n0000\n1011",
                        "0110 0000 1011",
                        "0110,0000,1011",
                        R"(["0110", "0000", "1011"])",
                        ".##.\n....\n#.##",
                        "# mine\n. # # .\n. . . .\n# . # #",
                        "-**-\n----\n*-**",
                        "OXXO\nOOOO\nXOXX",
                        ".OO.\n....\nO.OO",
                        "□■■□\n□□□□\n■□■■",
                        "+----+\n0110\n0000\n1011\n+----+",
                        "Level 10\n0110\n0000\n1011",
                        "Level: 10\n0110\n0000\n1011",
                        "FALSE;TRUE;TRUE;FALSE\nFALSE;FALSE;FALSE;FALSE\nTRUE;FALSE;TRUE;TRUE",
                        "off on on off/off off off off/on off on on",
                        "[[0. 1. 1. 0.]\n [0. 0. 0. 0.]\n [1. 0. 1. 1.]]",
                        "|0|1|1|0|\n|-|-|-|-|\n|0|0|0|0|\n|1|0|1|1|",
                        "3 4\n0110\n0000\n1011",
                        ",0,1,2,3\n0,0,1,1,0\n1,0,0,0,0\n2,1,0,1,1",
                        "第十二关\n0110\n0000\n1011"});
}

TEST(GridReader, ASizeShapesAFlatListAndMustAgreeWithRows) {
    EXPECT_EQ(TextPuzzle{"fifteen"}.read("1 2 3 4 0 5", {3, 2}), "1 2 3/4 0 5");
    EXPECT_EQ(TextPuzzle{"lights-out"}.read("011000001011", {4, 3}), lights);
    EXPECT_EQ(TextPuzzle{"lights-out"}.read("0110"), "0110");
    EXPECT_EQ(failure_of([] {
                  TextPuzzle{"fifteen"}.read("1 2 3/4 0 5", {2, 3});
              }),
              "the board is 3x2, not the size 2x3");
}

TEST(GridReader, NamesTheRowAndTheCauseAndNeverGuesses) {
    expect_refused("fifteen",
                   {{"4 1 3\n7 0\n8 2 6", "row 2 has 2 cells where 3"},
                    {"Title\n\n4 1 3\n7 O 5\n8 2 6", "row 2 (line 4): 'O'"},
                    {"4 l 3\n7 0 5\n8 2 6", "row 1: 'l'"},
                    {"4 1 3\n7 0 5\n8 2 2", "row 3, column 3: tile 2 is already at row 3, column 2"},
                    {"4 1 3\n7 0 5\n8 2 12", "no tile 12"},
                    {"4 1 3\n7 0 5\n8 2.5 6", "'2.5'"},
                    {"1 2 3\n4 5 6\n7", "row 3"},
                    {"1 2 3 4 5 0", "size"},
                    {"[[1,2],[3,0]]\n[[1,2],[0,3]]", "several boards"},
                    {"[[1,2],[3,0", "still open"},
                    {"4x4#12345", "random seed"},
                    {" \n\n", "empty"}});
    expect_refused("lights-out", {{"0l10\n0000\n1011", "row 1: 'l'"},
                                  {"0110\n0000\n1O11", "'O'"},
                                  {"#.?#\n....\n#.##", "row 1: '?'"},
                                  {"0110\n0000\n101", "row 3 has 3 cells"},
                                  {"0,1,1\n0,,1\n1,1,1", "row 2: cell 2 is empty"},
                                  {"0,1,10\n0,1,1", "'10'"},
                                  {"about 0,1,1\n0,0,0\n1,0,1", "row 1: 'about'"},
                                  {"0110\n0000\nand the next\n1011", "row 3"},
                                  {std::string(5000, '1'), "4096x4096"},
                                  {std::string(100'000, '['), "nested too deeply"}});
}

TEST(GridReader, ReadsTouchingDigitsAndRowsThatLeaveOffTheGap) {
    expect_all_read_as("fifteen", "5 2 3/1 0 4/7 8 6", {"523104786", "523\n104\n786", "523/1_4/786"});
    expect_all_read_as("fifteen", "2 1 3/4 5 6/8 7 0", {"2 1 3\n4 5 6\n8 7", "2,1,3\n4,5,6\n8,7"});
    expect_all_read_as("fifteen", "2 3 0/1 4 5/7 8 6", {"2 3  \n1 4 5\n7 8 6", "2,3,\n1,4,5\n7,8,6"});
}

TEST(GridReader, NeverDropsALineThatCouldBeARow) {
    expect_refused("lights-out", {{"NaN,NaN,1\n0,1,0\n1,1,1", "row 1"},
                                  {"----\n0110\n0000\n1011", "third mark"},
                                  {"0110\n0000\nOIIO", "row 3"}});
    expect_refused("fifteen", {{"2 3\n1 4 5\n7 8 6", "row 1"}});
    expect_all_read_as("lights-out", "000/010/000", {"---\n-*-\n---", "___/_X_/___"});
}

TEST(GridReader, ABoardHasOneMarkForEachState) {
    expect_refused("lights-out", {{"O#O\n###\nO#O", "could be on or off"},
                                  {"#.#\n.*.\n#.#", "row 2, column 2: '*' is a third mark"},
                                  {"#*\n*#", "two marks for one state"}});
}

TEST(GridReader, TwoEqualBlocksAreTwoBoardsUnlessTheyMakeASquare) {
    const std::string two = "010\n111\n010\n\n110\n100\n000";
    expect_refused("lights-out", {{two, "2 boards"}});
    EXPECT_EQ(TextPuzzle{"lights-out"}.read(two, {3, 6}), "010/111/010/110/100/000");
    expect_all_read_as("lights-out", "0110/0000/1011/1111", {"0110\n0000\n\n1011\n1111"});
}

TEST(GridReader, ReadsBackWhatWasWrittenInAnyMarks) {
    Rng rng{11};
    for (int trial = 0; trial < 5000; ++trial) {
        std::string marks;
        for (const int count = rng.between(1, 4); std::ssize(marks) < count;) {
            if (const auto mark = static_cast<char>(rng.between('!', '~')); mark != '/') marks += mark;
        }
        Grid<char> grid{Size{rng.between(1, 6), rng.between(1, 6)}};
        for (const Cell cell : grid.cells()) grid[cell] = rng.pick(marks);
        const std::string text = write_grid(grid);
        ASSERT_EQ(read_grid({text}, marks), grid) << text;
    }
}

TEST(GridReader, ABoardWithOneDamagedRowIsNeverReadAsAnother) {
    const TextPuzzle puzzle{"lights-out"};
    const std::array separators{"", " ", ",", "\t", ";"};
    const std::array slips{"l", "?", "7", "NaN", "z", "1.5"};
    Rng rng{12};
    for (int trial = 0; trial < 3000; ++trial) {
        const Size size{rng.between(3, 7), rng.between(3, 7)};
        const std::string_view separator = rng.pick(separators);
        const Cell damaged = rng.cell(size);
        const std::string_view slip = rng.below(4) == 0 ? "" : rng.pick(slips);
        std::string text = rng.coin() ? "My board\n" : "";
        for (const Cell cell : size.cells()) {
            text += cell == damaged ? slip : rng.coin() ? "1" : "0";
            text += cell.column + 1 == size.width ? "\n" : separator;
        }
        std::string board;
        EXPECT_THAT(failure_of([&] { board = puzzle.read(text); }), testing::HasSubstr("row"))
            << text << board;
    }
}

} // namespace
} // namespace gridplay::test

#include "tests/support/puzzles.hpp"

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
                        "----\n0110\n0000\n1011\n----",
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
                    {"1 2 3\n4 5 6\n7 8", "row 3"},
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

} // namespace
} // namespace gridplay::test

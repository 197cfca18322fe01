// Game IDs as Simon Tatham's programs write them, and Sudoku's variants, which have no other text.

#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {

namespace {

using testing::HasSubstr;

struct GeneratedId {
    const char* puzzle;
    std::string id;
    bool is_canonical = false;
};

const std::vector<GeneratedId>& generated_ids() {
    static const std::vector<GeneratedId> all{
        {"sudoku", "3x3x:g1_9c5a7_4b6a3_9g6d2_4d8d2_4d9g3_5a7b8_4a1c7_6g", true},
        {"sudoku", "6j:b5a3d6b1_5h5_2b4d2a5b,aea__aaaa_b_c_bcb___aaa_a_bd", true},
        {"sudoku", "2x3xk:zj,__a__a___a_a__________acab_a___baaa_aa_a_,7_9_11a3_7c9b7_9b6b9_10_5_9_8_7h10b",
         true},
        {"sudoku", "5jk:y,ac____c__adbc_aba_a,__a__a________acaba_a__aaa_,6_7_5a5b8b5a6_6_9a12e6b", true},
        {"calcudoku", "6:_aa_3a__a_4a_4a_aba3ba3__ba_aa__,m30m2m36m12m12m40m2m120m6m30m12m12m60m5m6", true},
        {"futoshiki", "5:0D,0R,0,0,0,0,0U,0,0,0,0,0,0,0,0,0,5,0,0U,0D,2UR,0,4,0,0,", true},
        {"skyscrapers", "5:3//3/2/////3//2/3//2//////5"},
        {"masyu", "6x6:BhBbWaWfWWiWbB"},
        {"bridges", "7x7m2:f24a3b2h4b3a2e1a5g1b3b4"},
        {"hitori", "12x12:"
                   "9a4326b17b37442b33c5826769957533a27a35161b7ba9c5caab57b6273349471a2bb35854c64c6838597c83b"
                   "92295113629543cb6252357c1885473221567899541a7b93cc9568a"},
        {"tents", "8x8:baeeejeebd_bf,2,1,2,1,1,2,2,1,2,1,2,1,0,2,1,3"},
        {"shikaku", "7x7:b2a2b2i8a3_3_2a2c2c3e6b8c4c2"},
        {"fillomino", "9x7:c42c3c85f7a7a449b77c4a337g5b44a9c2a44b6"},
        {"slant", "5x5:g12a2a1a321d3c23a1b1a11a"}};
    return all;
}

TEST(GameIds, EachHasOneSolutionAndComesBackAsItWasWhereItIsThePuzzlesText) {
    for (const GeneratedId& each : generated_ids()) {
        const TextPuzzle puzzle{each.puzzle};
        EXPECT_EQ(puzzle.solve(each.id).solution_count, "1") << each.id;
        EXPECT_EQ(puzzle.read("My puzzle\r\n" + each.id + "\r\n"),
                  each.is_canonical ? each.id : puzzle.read(each.id));
    }
}

TEST(GameIds, OneThatIsCutShortOrTooLongIsRefused) {
    for (const GeneratedId& each : generated_ids()) {
        const TextPuzzle puzzle{each.puzzle};
        for (const std::string& damaged :
             {each.id.substr(0, each.id.size() - 6), each.id + ",1,1", each.id + '!'})
            EXPECT_THAT(failure_of([&] { puzzle.read(damaged); }), HasSubstr("the ID")) << damaged;
    }
}

TEST(GameIds, ARuleThatGridplayLacksIsRefusedByName) {
    const auto failure_for = [](const char* puzzle, const char* id) {
        return failure_of([&] { TextPuzzle{puzzle}.read(id); });
    };
    EXPECT_THAT(failure_for("futoshiki", "4a:0R,4L,0RD,0L,0R,0RDL,0URL,0L,0R,0UL,0R,0DL,0R,0L,0R,0UL,"),
                HasSubstr("Adjacent"));
    EXPECT_THAT(failure_for("bridges", "7x7m3:2d3d1i16b6i3a2a7a5a4a3a4a5"), HasSubstr("a limit of 3"));
    EXPECT_THAT(failure_for("bridges", "7x7m2L:f24a3b2h4b3a2e1a5g1b3b4"), HasSubstr("forbids loops"));
    EXPECT_THAT(failure_for("slant", "7x7m2:f24a3b2h4b3a2e1a5g1b3b4"),
                HasSubstr("another of Simon Tatham's games"));
}

TEST(SudokuVariants, EachIsDealtAtEachDifficultyAndCarriesItsOwnRules) {
    const TextPuzzle sudoku{"sudoku"};
    for (const auto& [variant, start] :
         {std::pair{"x", "3x3x:"}, {"jigsaw", "9j:"}, {"killer", "3x3k:zzzc,"}}) {
        for (const std::string difficulty : {"easy", "medium", "hard"}) {
            const std::string board =
                sudoku.deal({9, 9}, 1, concat("variant=", variant, " difficulty=", difficulty));
            EXPECT_THAT(board, testing::StartsWith(start));
            EXPECT_EQ(sudoku.solve(board).solution_count, "1") << board;
            EXPECT_EQ(hardest_hint_to_win(sudoku, board), difficulty) << board;
        }
    }
}

TEST(SudokuVariants, TheOptionAddsDiagonalsToAPlainGridAndIsNeverIgnored) {
    const TextPuzzle sudoku{"sudoku"};
    const auto failure_for = [&](const char* board, const char* variant) {
        return failure_of([&] { sudoku.read_with(board, {{"variant", variant}}); });
    };
    EXPECT_EQ(sudoku.read_with("1...............", {{"variant", "x"}}), "2x2x:1o");
    EXPECT_THAT(failure_for("1...............", "killer"), HasSubstr("needs its cages"));
    EXPECT_THAT(failure_for("1...............", "jigsaw"), HasSubstr("needs its regions"));
    EXPECT_THAT(failure_for("2x2x:1o", "classic"), HasSubstr("another variant"));
}

TEST(SudokuVariants, ARegionOfTheWrongSizeIsNamed) {
    EXPECT_THAT(TextPuzzle{"sudoku"}.solve("4j:p,_bbbn").message,
                HasSubstr("the region at r1c2 has another number of cells"));
    EXPECT_THAT(failure_of([] { TextPuzzle{"sudoku"}.read("sudoku/5/5/zk"); }), HasSubstr("no prime"));
}

} // namespace

} // namespace gridplay::test

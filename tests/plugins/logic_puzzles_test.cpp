#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/text/run_lengths.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

core::HintText logic_hint(const TextPuzzle& puzzle, const std::string& board) {
    core::Job job;
    return puzzle->hint({puzzle->parse(board), puzzle.options(""), job});
}

std::string count_of_solutions(const char* id, const std::string& board) {
    return TextPuzzle{id}.solve(board, {}).solution_count;
}

TEST(LogicPuzzles, DealsHaveOneSolutionAndTheirHardestHintIsTheirDifficulty) {
    for (const char* id : {"sudoku", "light-up", "takuzu", "slitherlink"}) {
        const TextPuzzle puzzle{id};
        for (const std::string difficulty : {"easy", "medium", "hard"}) {
            const std::string board =
                puzzle.deal(puzzle->info().sizes.initial, 1, "difficulty=" + difficulty);
            EXPECT_EQ(count_of_solutions(id, board), "1") << board;
            EXPECT_EQ(hardest_hint_to_win(puzzle, board), difficulty) << board;
        }
    }
}

TEST(LogicPuzzles, EmptyBoardsHaveTheirKnownCounts) {
    EXPECT_EQ(count_of_solutions("sudoku", std::string(16, '.')), "288");
    EXPECT_EQ(count_of_solutions("sudoku", std::string(81, '.')), "1000");
    EXPECT_EQ(count_of_solutions("light-up", "4x4:p"), "24");
    EXPECT_EQ(count_of_solutions("takuzu", "4x4:q"), "90");
    EXPECT_EQ(count_of_solutions("takuzu", "4x4u:q"), "72");
    EXPECT_EQ(count_of_solutions("slitherlink", "3x3t0:i"), "213");
    EXPECT_EQ(TextPuzzle{"sudoku"}.solve("11" + std::string(14, '.')).status,
              core::Answer::Status::unsolvable);
}

TEST(LogicPuzzles, AHintSaysWhyAndPointsAtAMistakeFirst) {
    const TextPuzzle sudoku{"sudoku"};
    const std::string board = "123.........4...";
    EXPECT_EQ(logic_hint(sudoku, board).sentence, "Box 1 has only one place left for a 4, so r2c2 is 4");
    const core::HintText mistake = logic_hint(sudoku, board + ";r1c4=1");
    EXPECT_EQ(mistake.sentence, "the 1 at r1c4 is a mistake.\nRow 1 already has a 1, so r1c4 can't be 1");
    EXPECT_EQ(mistake.moves, "r1c4e");
}

TEST(LogicPuzzles, AHintBlamesOnlyWhatIsWrongInEverySolution) {
    const TextPuzzle sudoku{"sudoku"};
    const core::HintText clash = logic_hint(sudoku, "................;r1c1=4,r4c3=1,r4c4=1");
    EXPECT_EQ(clash.sentence, "it can't be that r4c3 is 1 and r4c4 is 1, so take one of them back");
    EXPECT_EQ(clash.moves, "r4c4e");
    EXPECT_EQ(logic_hint(sudoku, "...............1;r1c1=4,r4c3=1").moves, "r4c3e");
    EXPECT_EQ(logic_hint(sudoku, "123.............;r1c4x4").moves, "r1c4+4");
    EXPECT_EQ(logic_hint(TextPuzzle{"bridges"}, "hashi/3/1/2g2;r1c1R=1").moves, "r1c1R=2");
}

TEST(LogicPuzzles, AHintSaysThatNoEntryIsCertainOnlyWhenNoneIs) {
    const TextPuzzle slitherlink{"slitherlink"};
    int claims = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Rng rng{seed};
        std::string board = "3x3t0:";
        for (int cell = 0; cell < 9; ++cell)
            board += rng.below(4) == 0 ? static_cast<char>('1' + rng.below(3)) : 'a';
        for (core::HintText hint;
             !(hint = logic_hint(slitherlink, board)).moves.empty() && !slitherlink.wins(board, "");) {
            if (hint.sentence.find("no further entry") == std::string::npos) {
                board = slitherlink.after(board, hint.moves);
                continue;
            }
            // So with any one more side crossed out, the board still has a solution.
            for (const Cell cell : Size{3, 3}.cells()) {
                for (const char side : std::string_view{"TBLR"}) {
                    const bool is_drawn = slitherlink.after(board, concat(cell, side)) == board;
                    const std::string crossed_out = slitherlink.after(board, concat(cell, side, 'x'));
                    EXPECT_TRUE(is_drawn || logic_hint(slitherlink, crossed_out).technique != "mistake")
                        << crossed_out;
                }
            }
            ++claims;
            break;
        }
    }
    EXPECT_GT(claims, 10);
}

TEST(LogicPuzzles, AHintOnAnUnsolvableBoardExitsWithOne) {
    for (const auto& [id, board] : {std::pair{"nonogram", "2x2:2//2/"},
                                    {"sudoku", "11.............."},
                                    {"mines", "oX/.*"},
                                    {"bridges", "1.2/..."},
                                    {"fifteen", "2 1/3 0"},
                                    {"sokoban", "#####|#$@.#|#####"}})
        EXPECT_EQ(run({program, "hint", "-p", id, board}).code, 1) << id;
}

TEST(Sudoku, HasEverySizeAndShapeOfBox) {
    const TextPuzzle sudoku{"sudoku"};
    for (const Size box : {Size{4, 2}, Size{2, 4}, Size{6, 2}, Size{5, 5}}) {
        // Each row is the last shifted by a box's width, and by one more after each band of boxes.
        const int side = box.area();
        std::vector<int> digits;
        for (const Cell cell : Size{side, side}.cells())
            digits.push_back(cell.row == cell.column
                                 ? run_lengths::empty
                                 : (cell.row * box.width + cell.row / box.height + cell.column) % side + 1);
        const std::string id = concat(Size{box.height, box.width}, ':', run_lengths::write(digits, false));
        EXPECT_EQ(sudoku.solve(sudoku.read(id)).solution_count, "1") << id;
    }
    EXPECT_THAT(failure_of([&] { sudoku.read("https://puzz.link/p?sudoku/26/26/z"); }), HasSubstr("25x25"));
}

TEST(Sudoku, IsReadAsPeopleWriteIt) {
    const TextPuzzle sudoku{"sudoku"};
    for (const char* text :
         {"1.3..4.2.1......", "1030040201000000", "1 . 3 .\n. 4 . 2\n. 1 . .\n. . . .",
          "1,,3,\n,4,,2\n,1,,\n,,,", "1 . | 3 .\n. 4 | . 2\n----+----\n. 1 | . .\n. . | . .",
          "1.|3.\n.4|.2\n\n.1|..\n..|..", "2x2:1a3b4a2a1f"})
        EXPECT_EQ(sudoku.read(text), "1.3..4.2.1......") << text;
    EXPECT_THAT(failure_of([&] { sudoku.read("5..............."); }),
                HasSubstr("row 1, column 1 can't be 5"));
    EXPECT_THAT(failure_of([&] { sudoku.read("2x2:1a3"); }), HasSubstr("stops short"));
    EXPECT_EQ(sudoku.read("3x2:1zi"), "3x2:1zi") << "boxes that are taller than wide";
}

TEST(Sudoku, PencilMarksAreKeptInTheBoard) {
    const TextPuzzle sudoku{"sudoku"};
    const std::string noted = sudoku.after("1...............", "r1c2+3 r1c2+4 r1c2-3 r2c2x2 r3c3=1");
    EXPECT_EQ(noted, "1...............;r1c2+4,r2c2x2,r3c3=1");
    EXPECT_EQ(sudoku.read(noted), noted);
    EXPECT_EQ(sudoku.react(noted, {click({3, 3}), key(Key::space), {Event::Kind::button, 2}}).text, "r4c4+2");
}

TEST(Takuzu, DistinctLinesAreARuleOfTheBoard) {
    const TextPuzzle takuzu{"takuzu"};
    EXPECT_EQ(takuzu.read_with("4x4:q", {{"distinct", "on"}}), "4x4u:q");
    EXPECT_NE(failure_of([&] { takuzu.read_with("4x4u:q", {{"distinct", "off"}}); }), "");
    EXPECT_EQ(hardest_hint_to_win(takuzu, takuzu.deal({8, 8}, 1, "distinct=on")), "easy");
}

TEST(Slitherlink, AnEdgeHasOneNameAndOtherGridsAreRefused) {
    const TextPuzzle slitherlink{"slitherlink"};
    EXPECT_EQ(slitherlink.after("2x2t0:d", "r1c1R r1c1Bx r2c2B"), "2x2t0:d;r2c1Tx,r2c2B,r1c2L");
    EXPECT_THAT(failure_of([&] { slitherlink.read("2x2t1:d"); }), HasSubstr("squares"));
    EXPECT_FALSE(slitherlink.wins("3x1t0:c", "r1c1T r1c1B r1c1L r1c1R r1c3T r1c3B r1c3L r1c3R"));
}

TEST(Slitherlink, ADragFromADotDrawsOnlyTheWayThatItGoes) {
    for (const Point aim : {Point{0, 0}, Point{0.05F, -0.1F}, Point{-0.1F, 0.1F}}) {
        Event press = click({});
        press.position = Point{1, 1} + aim;
        const Event drag{
            .kind = Event::Kind::pointer_move, .position = Point{3, 1} + aim, .held = press.held};
        const TextPuzzle slitherlink{"slitherlink"};
        EXPECT_EQ(slitherlink.react("3x3t0:i", {press}).text, "");
        EXPECT_EQ(slitherlink.react("3x3t0:i", {press, drag}).text, "r2c2T r2c3T");
    }
}

TEST(Mines, AnyFirstCellIsSafeAndHintsClearTheRest) {
    const TextPuzzle mines{"mines"};
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const Size size = seed % 2 == 0 ? Size{5, 5} : Size{9, 9};
        const std::string options =
            concat("mines=", size.area() / 4, " difficulty=", seed % 3 == 0 ? "hard" : "easy");
        const std::string board = mines.after(mines.deal(size, seed, options), to_text(Rng{seed}.cell(size)));
        EXPECT_EQ(std::count(board.begin(), board.end(), '*'), size.area() / 4);
        const std::string hardest = hardest_hint_to_win(mines, board);
        EXPECT_TRUE(seed % 3 == 0 ? !hardest.empty() : hardest == "easy") << hardest << ' ' << board;
    }
}

TEST(Mines, HintsUseOnlyWhatCanBeSeenAndAChordTrustsTheFlags) {
    const TextPuzzle mines{"mines"};
    for (const char* board : {"oo*/oo.", "oo./oo*", "ooF/oo.", "oof/oo*"})
        EXPECT_EQ(logic_hint(mines, board).moves, "") << board;
    EXPECT_EQ(mines.react("ooF/oo.", {click({0, 1})}).text, "r2c3");
    EXPECT_EQ(mines.after("oof/oo*", mines.react("oof/oo*", {click({0, 1})}).text), "oof/ooX");
    EXPECT_EQ(mines.react("oo*/oo.", {click({0, 1})}).kind, GP_REFUSED);
}

} // namespace
} // namespace gridplay::test

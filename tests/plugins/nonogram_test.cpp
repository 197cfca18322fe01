#include "tests/support/logic_play.hpp"

#include <gridplay/logic/layers/controls.hpp>
#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

const TextPuzzle& paint() {
    static const TextPuzzle puzzle{"nonogram"};
    return puzzle;
}

std::string clue_of(const std::function<bool(int)>& is_filled, int length) {
    std::string clue;
    for (int place = 0, run = 0; place <= length; ++place) {
        if (place < length && is_filled(place)) {
            ++run;
        } else if (run > 0) {
            clue += concat(clue.empty() ? "" : ".", std::exchange(run, 0));
        }
    }
    return clue;
}

std::string id_of(Size size, const std::function<bool(Cell)>& is_filled) {
    std::string id = concat(size, ':');
    for (int column = 0; column < size.width; ++column)
        id += clue_of([&](int row) { return is_filled({row, column}); }, size.height) + '/';
    for (int row = 0; row < size.height; ++row)
        id += clue_of([&](int column) { return is_filled({row, column}); }, size.width) + '/';
    return id.substr(0, id.size() - 1);
}

core::HintText hint_for(const std::string& board) {
    core::Job job;
    return paint()->hint({paint()->parse(board), paint().options(""), job});
}

TEST(Nonogram, TheSolverCountsAsBruteForceDoes) {
    for (const Size size : {Size{1, 5}, {3, 3}, {5, 3}, {4, 4}}) {
        std::map<std::string, int> pictures;
        for (unsigned bits = 0; bits < 1U << size.area(); ++bits)
            ++pictures[id_of(size, [&](Cell cell) { return ((bits >> size.index_of(cell)) & 1U) != 0; })];
        std::size_t turn = 0;
        for (const auto& [id, count] : pictures) {
            if (turn++ % 7 != 0 && count < 3) continue;
            const core::Answer answer = paint().solve(id, {.list = 100});
            ASSERT_EQ(answer.solution_count, concat(count)) << id;
            ASSERT_EQ(std::ssize(answer.all), count) << id;
        }
    }
}

TEST(Nonogram, ItTellsNoneOneAndSeveral) {
    EXPECT_EQ(paint().solve("2x2:2//2/").status, core::Answer::Status::unsolvable);
    EXPECT_EQ(paint().solve("2x2:/2/1/1").moves, "r1c2 r2c2");
    EXPECT_EQ(paint().solve("2x2:/2/1/1").solution_count, "1");
    EXPECT_EQ(paint().solve("2x2:1/1/1/1").note, "this puzzle has 2 solutions");
    const core::Answer many =
        paint().solve(id_of({30, 30}, [](Cell cell) { return cell.row == cell.column; }));
    EXPECT_THAT(many.note, HasSubstr("at least 1000"));
    EXPECT_TRUE(many.optimal);
}

TEST(Nonogram, BacktrackingSolvesNoiseThatLineLogicCannot) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const std::string id = id_of({16, 16}, [seed](Cell cell) {
            return Rng{seed * 1000 + static_cast<unsigned>(Size{16, 16}.index_of(cell))}.below(100) < 42;
        });
        EXPECT_TRUE(paint().solve(id).solved()) << id;
    }
}

TEST(Nonogram, EveryDealHasOneSolutionThatHintsReachWithNoGuess) {
    for (const Size size : {Size{2, 2}, {5, 5}, {10, 10}, {30, 4}, {30, 30}}) {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            std::string board = paint().deal(size, seed);
            ASSERT_EQ(paint().solve(board).solution_count, "1");
            while (!paint().wins(board, "")) {
                const core::HintText hint = hint_for(board);
                ASSERT_THAT(hint.difficulty, testing::AnyOf("easy", "medium"));
                board = paint().after(board, hint.moves);
            }
        }
    }
}

TEST(Nonogram, AHintSaysWhichRunItRestsOn) {
    const auto first_hint_in_row = [](const std::string& runs, const std::string& marks) {
        // Under the row is one that makes every column a lone 1, so that columns say nothing at first.
        std::string columns;
        for (std::size_t column = 0; column < marks.size(); ++column) columns += "1/";
        const int rest = static_cast<int>(marks.size()) - to_number(runs).value();
        return hint_for(concat(marks.size(), "x4:", columns, runs, "/1/1/", rest - 2, ';', marks, '/',
                               std::string(marks.size(), '.'), '/', std::string(marks.size(), '.'), '/',
                               std::string(marks.size(), '.')));
    };
    EXPECT_EQ(
        first_hint_in_row("7", "..........").sentence,
        "In row 1, the 7 covers these cells wherever it starts, so r1c4, r1c5, r1c6 and r1c7 are filled");
    EXPECT_EQ(first_hint_in_row("3", ".#....").technique, "anchored run");
}

TEST(Nonogram, TheEditorsCluesFollowThePictureAndPlayBeginsWithoutIt) {
    Table table{paint(), "3x2:1/1/1/3/"};
    table.is_editing = true;
    table.drag({0.5F, 1.5F}, {1.5F, 1.5F});
    table.type(">^>>\n");
    EXPECT_EQ(table.text(), "3x2:1/1/1/1/2;..#/##.");
    EXPECT_EQ(table.finished(), "3x2:1/1/1/1/2");
}

TEST(Nonogram, AHintPointsAtAMistakeAndTheSolverRubsItOut) {
    const core::HintText hint = hint_for("2x2:/2/1/1;#./..");
    EXPECT_TRUE(hint.mends_mistake());
    EXPECT_EQ(hint.moves, "r1c1e");
    EXPECT_EQ(paint().solve("2x2:/2/1/1;#x/.#").moves, "r1c1e r1c2");
}

TEST(Nonogram, ADragPaintsOneLineAsOneStep) {
    const std::string board = "4x2:1/1/1/1/4/;.x../....";
    EXPECT_EQ(paint()
                  .react(board, {click({0, 0}),
                                 {Event::Kind::pointer_move, 0, center_of({1, 2}), click({0, 0}).held},
                                 release({1, 9})})
                  .text,
              "r1c1 r1c3 r1c4");
    EXPECT_EQ(paint().react(board, {click({1, 3}, Mouse::secondary), release({0, 3}, Mouse::secondary)}).text,
              "r2c4x r1c4x");
    EXPECT_EQ(paint()
                  .react(board, {{Event::Kind::button, logic::notes_button}, click({0, 1}), release({0, 3})})
                  .text,
              "r1c2e");
    EXPECT_EQ(paint().react(board, {key(Key::down), key(Key::down), {Event::Kind::character, 'x'}}).text,
              "r2c1x");
}

TEST(Nonogram, FinishedCluesDim) {
    const auto dimmed = [](const std::string& marks) {
        const core::Scene scene = paint().scene(
            {.state = paint()->parse("3x2:2/1/1/1.1/2;" + marks), .options = paint().options("")});
        return std::count_if(scene.begin(), scene.end(), [](const core::Shape& shape) {
            return shape.kind == GP_SHAPE_TEXT && shape.weight == Weight::regular;
        });
    };
    EXPECT_EQ(dimmed(".../..."), 0);
    EXPECT_EQ(dimmed("#x./..."), 1);
    EXPECT_EQ(dimmed("#.#/..."), 3);
}

TEST(Nonogram, ReadsNonFilesAndNamesTheLineOfAMistake) {
    const std::string id = "3x3:1//2/1.1/1/";
    EXPECT_EQ(
        paint().read(
            "title \"Dots\"\r\nwidth 3\r\nheight "
            "3\r\n\r\nrows\r\n1,1\r\n1\r\n0\r\n\r\ncolumns\r\n1\r\n0\r\n2\r\n\r\ngoal \"101001000\"\r\n"),
        id);
    EXPECT_EQ(paint().read("width 3\nheight 3\ncolumns\n1\n\n2\nrows\n1 1\n1\n\n"), id);
    const auto failure = [](const char* text) { return failure_of([&] { paint().read(text); }); };
    EXPECT_THAT(failure("width 2\nheight 1\nrows\n1,1\ncolumns\n1\n1\n"),
                HasSubstr("line 4: the clue for row 1 doesn't fit"));
    EXPECT_THAT(failure("width 2\nheight 1\nrows\n1\ncolumns\n1\n"),
                HasSubstr("line 5: there are 1 clues for 2 columns"));
    EXPECT_THAT(failure("2x2:1/1/1"), HasSubstr("3 clues"));
    EXPECT_THAT(failure("101x2:1"), HasSubstr("100x100"));
}

TEST(Nonogram, EachLevelIsAPictureThatSingleLinesSolve) {
    const TextPuzzle nonogram{"nonogram"};
    EXPECT_GE(nonogram->levels().size(), 40U);
    for (const Level& level : nonogram->levels()) {
        const core::Answer answer = nonogram.solve(level.board);
        EXPECT_EQ(answer.solution_count, "1") << level.title;
        for (core::State board = nonogram->parse(level.board); !nonogram->is_won(board);) {
            core::Job job;
            const core::HintText hint = nonogram->hint({board, nonogram.options(""), job});
            ASSERT_THAT(hint.difficulty, testing::AnyOf("easy", "medium")) << level.title;
            board = nonogram->apply(board, hint.moves).state;
        }
    }
}

TEST(Nonogram, TheLargestBoardsAndPlayersPicturesHaveOneSolution) {
    const TextPuzzle nonogram{"nonogram"};
    EXPECT_EQ(nonogram.solve(nonogram.deal({100, 70}, 1)).solution_count, "1");
    EXPECT_EQ(nonogram.solve(nonogram.deal({30, 30}, 1, "picture=builtin")).solution_count, "1");

    // A diagonal has two solutions until it is mended.
    const Sandbox sandbox;
    std::vector<std::uint8_t> pixels(16, 255);
    std::fill_n(pixels.begin(), 3, 0);
    std::fill_n(pixels.begin() + 12, 3, 0);
    const Path file = sandbox.write("diagonal.png", core::encode_png({{2, 2}, pixels}));
    EXPECT_EQ(nonogram.deal({2, 2}, 1, "picture=" + file.string()), "2x2:1/2/2/1");
}

} // namespace
} // namespace gridplay::test

#include "core/teaching/exercises.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

/// It lacks a 1 at r1c1 and at r4c4.
const std::string nearly_solved = ".23434122143432.";

class Learn : public testing::Test {
protected:
    static void enter(Screen& screen, Cell cell, std::string_view digit, int side = 4) {
        screen.tap_cell(cell, {side, side});
        screen.type(digit);
    }

    /// Presses Hint until the text shows.
    static bool follows_hints_to(Screen& screen, std::string_view words) {
        return eventually([&] {
            if (screen.shows(words)) return true;
            screen.press("F2");
            screen.pass(1);
            return false;
        });
    }

    Sandbox sandbox;
};

TEST_F(Learn, AHintComesInThreeStagesAndAFourthPressPlaysIt) {
    Screen screen{{"-p", "sudoku", "--board", nearly_solved}};
    screen.press("F2");
    ASSERT_TRUE(screen.comes_to_show("Where to look"));
    EXPECT_FALSE(screen.shows("single"));
    EXPECT_TRUE(screen.shows("Which technique?"));
    screen.tap("Hint");
    EXPECT_TRUE(screen.shows("Hidden single"));
    EXPECT_FALSE(screen.shows(" is 1"));
    screen.press("F2");
    EXPECT_TRUE(screen.shows("so r1c1 is 1."));
    EXPECT_EQ(screen.board(), nearly_solved);
    screen.press("F2");
    EXPECT_EQ(screen.board(), nearly_solved + ";r1c1=1");
}

TEST_F(Learn, AHeldKeyGivesOneStageOfAHint) {
    Screen screen{{"-p", "sudoku", "--board", nearly_solved}};
    screen.press("F2");
    ASSERT_TRUE(screen.comes_to_show("Where to look"));
    screen.send({.kind = ui::Input::Kind::shortcut, .shortcut = "F2", .repeats = true});
    EXPECT_TRUE(screen.shows("Where to look"));
}

TEST_F(Learn, EscapeClosesAHintAndNotThePuzzle) {
    Screen screen{{"-p", "sudoku", "--board", nearly_solved}};
    screen.press("F2");
    ASSERT_TRUE(screen.comes_to_show("Where to look"));
    screen.press("Esc");
    EXPECT_FALSE(screen.shows("Where to look"));
    EXPECT_EQ(screen.board(), nearly_solved);
}

TEST_F(Learn, APastedBoardShowsItsGrade) {
    Screen screen{{"-p", "sudoku"}};
    screen.copied = TextPuzzle{"sudoku"}.deal({9, 9}, 1, "difficulty=hard");
    screen.press("Ctrl+V");
    EXPECT_TRUE(screen.comes_to_show("Own board · Hard")) << screen.text();
}

TEST_F(Learn, ItIsOfferedOnlyAtAPuzzlesFirstOpening) {
    EXPECT_TRUE(Screen({"-p", "kakuro"}).shows("New here?"));
    EXPECT_FALSE(Screen({"-p", "kakuro"}).shows("New here?"));
    EXPECT_TRUE(Screen({"-p", "masyu"}).shows("New here?"));
}

TEST_F(Learn, ThePickerLeadsToTheRules) {
    Screen screen;
    screen.point_at(screen.center_of("kakuro"));
    screen.tap("Learn: kakuro");
    EXPECT_TRUE(screen.comes_to_show("A solved board.")) << screen.text();
    EXPECT_TRUE(screen.shows("wouldn't add up"));
}

TEST_F(Learn, EveryPuzzlesGuideLeadsToAWinThatIsNoRecordAndLeavesTheGameAlone) {
    for (const core::PuzzlePtr& puzzle : shipped_catalog().puzzles()) {
        SCOPED_TRACE(puzzle->info().id);
        Screen screen{{"-p", puzzle->info().id}};
        const std::string game = screen.board();
        screen.press("F8");
        screen.tap("Play a first board");
        ASSERT_TRUE(follows_hints_to(screen, "Solved!")) << screen.text();
        screen.tap("Back to the game");
        EXPECT_EQ(screen.board(), game);
    }
    EXPECT_EQ(run({program, "records", "--json"}).out, "[]\n");
}

TEST_F(Learn, EveryPuzzleShowsASolvedBoardAndABrokenRule) {
    using Shows = teaching::RulePicture::Shows;
    for (const core::PuzzlePtr& puzzle : shipped_catalog().puzzles()) {
        core::Job job;
        const std::vector<core::RulePicture> pictures = core::rules_in_pictures(*puzzle, job);
        EXPECT_EQ(pictures.back().shows, Shows::mistake) << puzzle->info().id;
        for (const core::RulePicture& picture : pictures) {
            EXPECT_EQ(puzzle->is_won(picture.board), picture.shows == Shows::solution) << picture.caption;
            EXPECT_THAT(picture.caption, testing::Not(testing::ContainsRegex("r[0-9]+c[0-9]")));
        }
    }
}

TEST_F(Learn, OnlyAStepThatThePlayerFindsCountsAsPracticeAndIsRemembered) {
    const TextPuzzle sudoku{"sudoku"};
    {
        Screen screen{{"-p", "sudoku"}};
        screen.press("F8");
        screen.tap("Learn: Techniques");
        screen.tap("Example: hidden single");
        ASSERT_TRUE(screen.comes_to_show("Worked example"));
        screen.tap("Practise it");
        ASSERT_TRUE(follows_hints_to(screen, "Now try one alone"));
        screen.press("F8");
        EXPECT_TRUE(screen.shows("0 of "));
        screen.tap("Practise: hidden single");
        ASSERT_TRUE(screen.comes_to_show("Find the step"));

        const std::string solution = sudoku.solve(screen.board()).moves;
        MoveReader reader{solution};
        const Cell cell = reader.cell();
        reader.expect('=');
        const int digit = reader.number();
        enter(screen, cell, concat(digit % 9 + 1), 9);
        EXPECT_TRUE(screen.comes_to_show("Mistake")) << screen.text();
        screen.press("Ctrl+Z");

        core::Job job;
        const std::string step = sudoku->hint({sudoku->parse(screen.board()), sudoku.options(""), job}).moves;
        enter(screen, MoveReader{step}.cell(), step.substr(step.size() - 1), 9);
        EXPECT_TRUE(screen.comes_to_show("Well spotted!")) << screen.text();
    }
    Screen later{{"-p", "sudoku"}};
    later.press("F8");
    if (!later.shows(" techniques practised")) later.tap("Learn: Techniques");
    EXPECT_TRUE(later.shows("1 of "));
}

TEST_F(Learn, AReviewShowsAnUndoneWrongEntryAndAPauseWithItsLesson) {
    Screen screen{{"-p", "sudoku", "--board", "..3434122143432."}};
    enter(screen, {3, 3}, "1");
    screen.pass(1);
    enter(screen, {0, 0}, "2");
    screen.pass(3);
    screen.press("Ctrl+Z");
    screen.pass(1);
    enter(screen, {0, 1}, "2");
    screen.pass(40);
    enter(screen, {0, 0}, "1");
    screen.press("F7");
    ASSERT_TRUE(screen.comes_to_show("1 wrong entry and 1 long pause")) << screen.text();
    screen.tap("Next finding");
    EXPECT_TRUE(screen.shows("The 2 at r1c1 was on the board for 0:03.")) << screen.text();
    screen.tap("Next finding");
    EXPECT_TRUE(screen.shows("A pause of 0:40")) << screen.text();
    screen.tap("Its lesson");
    EXPECT_TRUE(screen.comes_to_show("Worked example"));

    const std::string id = nlohmann::json::parse(run({program, "records", "--json"}).out).at(0).at("id");
    const auto told = nlohmann::json::parse(run({program, "review", "--game", id, "--json"}).out);
    EXPECT_EQ(told.at("wrong_entries").at(0).at("entry"), "the 2 at r1c1");
    EXPECT_EQ(told.at("pauses").at(0).at("moves"), "r1c1=1");
}

TEST_F(Learn, RateGoesOnPastBadLinesAndExitsWithTheWorst) {
    const Finished rated =
        run({program, "rate", "-p", "sudoku", "--batch"}, nearly_solved + "\n11..............\nnonsense\n");
    EXPECT_THAT(rated.out, testing::MatchesRegex("easy 1\\... hidden single\nunsolvable\ninvalid\n"));
    EXPECT_EQ(rated.code, 2);
    EXPECT_THAT(run({program, "rate", "-p", "fifteen", "1 2/3 0"}).err, HasSubstr("no grades"));
}

TEST_F(Learn, NewDealsAPositionForATechniqueInAnyCase) {
    const std::string board =
        run({program, "new", "-p", "sudoku", "--technique", "xy-wing", "--seed", "1"}).out;
    EXPECT_EQ(
        nlohmann::json::parse(run({program, "hint", "-p", "sudoku", "--json"}, board).out).at("technique"),
        "XY-wing");
    const Finished slip = run({program, "new", "-p", "sudoku", "--technique", "sordfish"});
    EXPECT_EQ(slip.code, 2);
    EXPECT_THAT(slip.err, HasSubstr("swordfish"));
}

} // namespace
} // namespace gridplay::test

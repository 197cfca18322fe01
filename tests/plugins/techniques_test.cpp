// The techniques are held to the search, which shares no reasoning with them.

#include "core/teaching/exercises.hpp"
#include "core/teaching/rating.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

class Techniques : public testing::TestWithParam<std::string> {
protected:
    core::HintText hint_at(const core::State& board) { return puzzle->hint({board, options, job}); }

    /// The solver heeds entries and crosses, so a wrong one leaves no solution. It doesn't heed pencil marks,
    /// but the next hint would point at a wrong one. A minefield's text shows a wrong flag or a blast.
    void expect_sound(const core::State& board, const core::HintText& step) {
        SCOPED_TRACE(concat(puzzle->format(board), ": ", step.sentence));
        const core::State after = puzzle->apply(board, step.moves).state;
        if (puzzle->info().has_secrets) {
            EXPECT_EQ(puzzle->format(after).find_first_of("fX"), std::string::npos);
        } else {
            EXPECT_TRUE(puzzle.solve(puzzle->format(after)).solved());
            EXPECT_FALSE(hint_at(after).mends_mistake());
        }
    }

    static bool is_graded() { return GetParam() != "nonogram"; }

    const TextPuzzle puzzle{GetParam()};
    const core::OptionValues options = puzzle.options("");
    core::Job job;
};

// A hint also throws if any finding that it passes over disagrees with the search.
TEST_P(Techniques, EachHasPracticeWhoseStepAgreesWithTheSearch) {
    for (const teaching::Lesson& lesson : puzzle->course().lessons) {
        SCOPED_TRACE(lesson.name);
        EXPECT_FALSE(lesson.description.empty());
        EXPECT_TRUE(lesson.has_practice || lesson.name == "search" || lesson.name == "supposition");
        for (std::uint64_t seed = 1; seed <= 2 && lesson.has_practice; ++seed) {
            const core::Exercise exercise =
                core::position_needing(*puzzle.puzzle(), lesson, options, seed, job);
            const core::State board = puzzle->parse(puzzle->format(exercise.board));
            const core::HintText step = hint_at(board);
            EXPECT_EQ(step.technique, lesson.name);
            EXPECT_TRUE(!step.where.empty() || lesson.name == "first cell");
            expect_sound(board, step);
        }
    }
}

TEST_P(Techniques, EveryStoredExampleNeedsItsTechnique) {
    for (const teaching::Lesson& lesson : puzzle->course().lessons) {
        for (const std::string& example : lesson.boards.examples)
            EXPECT_THAT(core::rate(*puzzle.puzzle(), puzzle->parse(example), options, job).uses,
                        testing::Contains(testing::Field(&core::Rating::Use::technique, lesson.name)))
                << example;
    }
}

/// A player doesn't go in the hints' order, and so reaches positions that no deal was graded on.
TEST_P(Techniques, StepsFromAnyPartOfTheSolutionAreSoundAndHaveLessons) {
    if (puzzle->info().has_secrets) GTEST_SKIP() << "its solution depends on the order of the moves";
    Rng rng{21};
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const std::string dealt =
            puzzle.deal(puzzle->info().sizes.initial, seed, is_graded() ? "difficulty=hard" : "");
        const std::string solution = puzzle.solve(dealt).moves;
        core::State board = puzzle->parse(dealt);
        for (const std::string_view move : split(solution, ' ')) {
            if (rng.below(8) == 0) board = puzzle->apply(board, move).state;
        }
        while (!puzzle->is_won(board)) {
            const core::HintText step = hint_at(board);
            ASSERT_NE(core::lesson_named(*puzzle.puzzle(), step.technique), nullptr) << step.technique;
            ASSERT_NE(step.technique, "search") << puzzle->format(board);
            const core::State after = puzzle->apply(board, step.moves).state;
            ASSERT_NE(puzzle->format(after), puzzle->format(board)) << step.sentence;
            expect_sound(board, step);
            board = after;
        }
    }
}

TEST_P(Techniques, PracticeIsPassedByAnyPartOfItsStepAndNeverByErasing) {
    if (puzzle->info().has_secrets) GTEST_SKIP() << "nothing can be erased";
    for (const teaching::Lesson& lesson : puzzle->course().lessons) {
        if (!lesson.has_practice) continue;
        const core::Exercise exercise = core::position_needing(*puzzle.puzzle(), lesson, options, 3, job);
        const std::string start = puzzle->format(exercise.board);
        SCOPED_TRACE(concat(lesson.name, ": ", start));
        const auto verdict_on = [&](const std::string& board) {
            return core::judge(*puzzle.puzzle(), exercise, puzzle->parse(board), job);
        };
        const core::HintText begun = verdict_on(puzzle.after(start, split(exercise.step.moves, ' ').front()));
        EXPECT_EQ(begun.technique, lesson.name);
        EXPECT_TRUE(verdict_on(start.substr(0, start.find(';'))).is_empty());
    }
}

TEST_P(Techniques, ADealIsRatedAsItWasDealt) {
    if (puzzle->info().has_secrets) GTEST_SKIP() << "its difficulty is only the most that a field may need";
    if (!is_graded()) GTEST_SKIP() << "its deals have no difficulty";
    double easier = 0;
    for (const std::string difficulty : {"easy", "medium", "hard"}) {
        const std::string board = puzzle.deal(puzzle->info().sizes.initial, 4, "difficulty=" + difficulty);
        const core::Rating rating = core::rate(*puzzle.puzzle(), puzzle->parse(board), options, job);
        EXPECT_EQ(rating.difficulty, difficulty);
        EXPECT_GT(rating.score, std::exchange(easier, rating.score));
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, Techniques,
                         testing::Values("sudoku", "light-up", "takuzu", "slitherlink", "masyu", "yajilin",
                                         "bridges", "nurikabe", "heyawake", "kakuro", "fillomino", "mines",
                                         "star-battle", "hitori", "tents", "lits", "slant", "shikaku",
                                         "skyscrapers", "calcudoku", "futoshiki", "nonogram"),
                         [](const auto& tested) { return std::string{split(tested.param, '-').front()}; });

class SudokuNotes : public testing::Test {
protected:
    core::HintText hint_at(const std::string& board) {
        core::Job job;
        return sudoku->hint({sudoku->parse(board), sudoku.options(""), job});
    }

    std::string position_for(std::string_view technique) {
        core::Job job;
        const teaching::Lesson& lesson = core::lesson_to_practise(*sudoku.puzzle(), technique);
        return sudoku->format(
            core::position_needing(*sudoku.puzzle(), lesson, sudoku.options(""), 1, job).board);
    }

    const TextPuzzle sudoku{"sudoku"};
};

TEST_F(SudokuNotes, AHintDoesNotRepeatWhatThePlayerHasRubbedOut) {
    const std::string board = position_for("X-wing");
    const core::HintText step = hint_at(board);
    std::string by_hand = step.moves;
    std::replace(by_hand.begin(), by_hand.end(), 'x', '-');
    EXPECT_NE(hint_at(sudoku.after(board, by_hand)).sentence, step.sentence);
}

TEST_F(SudokuNotes, MarksThatLeaveOutTheAnswerArePointedOut) {
    const core::HintText step = hint_at(sudoku.after(".234341221434321", "r1c1+2"));
    EXPECT_TRUE(step.mends_mistake());
    EXPECT_THAT(step.sentence, testing::HasSubstr("r1c1"));
}

TEST_F(SudokuNotes, AUniqueRectangleIsNotUsedWhereThereAreTwoSolutions) {
    const std::string board =
        "9.6.7.4.3...4..2...7..23.1.5.....1...4.2.8.6...3.....5.3.7...5...7..5...4.5.1.7.8";
    ASSERT_EQ(sudoku.solve(board).solution_count, "2");
    core::Job job;
    for (const core::Rating::Use& use :
         core::rate(*sudoku.puzzle(), sudoku->parse(board), sudoku.options(""), job).uses)
        EXPECT_THAT(use.technique, testing::Not(testing::AnyOf("unique rectangle", "BUG+1")));
}

} // namespace
} // namespace gridplay::test

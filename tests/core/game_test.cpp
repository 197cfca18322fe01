#include "core/game/sources.hpp"
#include "core/storage/results.hpp"
#include "core/text/wording.hpp"
#include "tests/support/puzzles.hpp"

#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using core::Game;
using testing::HasSubstr;

Game game_of(std::string_view id, std::string_view board,
             core::Origin::Source source = core::Origin::Source::random) {
    const TextPuzzle puzzle{id};
    return {puzzle.puzzle(), puzzle->parse(board), {.source = source, .size = {3, 3}}};
}

std::string board_of(const Game& game) {
    return game.puzzle()->format(game.state());
}

TEST(Game, UndoAndRedoAgreeWithAPlainListOfBoards) {
    Game game = game_of("lights-out", TextPuzzle{"lights-out"}.deal({8, 8}, 1));
    std::vector<std::string> boards{board_of(game)};
    std::size_t place = 0;
    Rng rng{2};
    for (int round = 0; round < 4000; ++round) {
        const int action = rng.below(10);
        if (action < 2 && place > 0) {
            game.undo(0);
            --place;
        } else if (action < 4 && place + 1 < boards.size()) {
            game.redo(0);
            ++place;
        } else {
            const std::string move = to_text(rng.cell({8, 8}));
            game.play(move, 0);
            boards.resize(++place);
            boards.push_back(TextPuzzle{game.puzzle()}.after(boards.back(), move));
        }
        ASSERT_EQ(board_of(game), boards[place]);
        ASSERT_EQ(game.length(), static_cast<std::int64_t>(place));
        ASSERT_EQ(game.can_redo(), place + 1 < boards.size());
    }
    const Game reopened{game.puzzle(), core::saved_game_from_json(core::to_json(game.saved(0)))};
    EXPECT_EQ(reopened.saved(0), game.saved(0));
    EXPECT_EQ(board_of(reopened), board_of(game));
}

TEST(Game, AnIllegalStepChangesNothing) {
    Game game = game_of("fifteen", "1 2 3/4 5 6/0 7 8");
    EXPECT_THAT(failure_of([&] { game.play("L U", 0); }), HasSubstr("move 2"));
    EXPECT_EQ(board_of(game), "1 2 3/4 5 6/0 7 8");
    EXPECT_FALSE(game.can_undo());
    EXPECT_FALSE(game.clock_runs());
}

TEST(Game, TheClockRunsFromTheFirstMoveToTheFirstWin) {
    Game game = game_of("fifteen", "1 2 3/4 5 6/0 7 8");
    EXPECT_EQ(game.seconds(50), 0);
    game.play("L", 50);
    game.pause(52);
    game.resume(90);
    game.play("L", 93);
    EXPECT_EQ(game.seconds(200), 5);
    EXPECT_THAT(failure_of([&] { game.play("R", 200); }), HasSubstr("over"));
    game.undo(200);
    EXPECT_EQ(game.seconds(300), 5);
}

TEST(Game, OnlyUnaidedGamesOnFreshOrFixedBoardsAreRanked) {
    using Source = core::Origin::Source;
    const auto ranked = [](Source source, bool restarted) {
        Game game = game_of("fifteen", "1 2 3/4 5 6/0 7 8", source);
        game.play("L", 0);
        return !(restarted ? game.restarted() : game).why_unranked();
    };
    EXPECT_TRUE(ranked(Source::random, false));
    EXPECT_FALSE(ranked(Source::random, true));
    EXPECT_TRUE(ranked(Source::fixed, true));
    EXPECT_TRUE(ranked(Source::level, true));
    EXPECT_FALSE(ranked(Source::seed, false));
    EXPECT_FALSE(ranked(Source::board, false));

    Game helped = game_of("fifteen", "1 2 3/4 5 6/0 7 8");
    helped.note_help();
    EXPECT_TRUE(helped.why_unranked());
    EXPECT_TRUE(helped.restarted().why_unranked());
}

TEST(Game, ADealThatIgnoresItsSeedIsAFixedStart) {
    const TextPuzzle lights{"lights-out"};
    core::Job job;
    const auto source = [&](std::string_view options) {
        return core::game_from_deal(lights.puzzle(), {5, 5}, lights.options(options), 7, job).origin().source;
    };
    EXPECT_EQ(source("start=all-on"), core::Origin::Source::fixed);
    EXPECT_EQ(source("start=all-on shape=random"), core::Origin::Source::seed);
}

TEST(SavedGame, AWrongOneIsRefusedWithTheCause) {
    Game game = game_of("fifteen", "1 2 3/4 5 6/0 7 8");
    game.play("L", 0);
    const std::string good = core::to_json(game.saved(1));
    const auto failure_with = [&](std::string_view from, std::string_view to) {
        return failure_of([&] {
            core::game_from_save(shipped_catalog(),
                                 std::string{good}.replace(good.find(from), from.size(), to));
        });
    };
    EXPECT_EQ(failure_with("{", "{"), "");
    EXPECT_THAT(failure_with("\"version\":1", "\"version\":2"), HasSubstr("newer gridplay"));
    EXPECT_THAT(failure_with("\"position\":1", "\"position\":2"), HasSubstr("'position'"));
    EXPECT_THAT(failure_with("\"start\"", "\"other\""), HasSubstr("'start' is missing"));
    EXPECT_THAT(failure_with("[\"L\"]", "[\"R\"]"), HasSubstr("step 1"));
    EXPECT_THAT(failure_with("\"fifteen\"", "\"/tmp/x.so\""), HasSubstr("'puzzle'"));
    EXPECT_THAT(failure_with("\"fifteen\"", "\"gone\""), HasSubstr("no plugin with that id"));
    EXPECT_THAT(failure_with("\"times\"", "\n\"times"), HasSubstr("line 2"));
    EXPECT_THAT(failure_with("[\"L\"]", std::string(100'000, '[')), HasSubstr("nested too deeply"));
}

TEST(Results, AnAverageDropsTheBestAndTheWorst) {
    const std::vector times{21.662, 13.972, 19.391, 18.985, 15.613, 17.350,
                            31.398, 20.526, 16.639, 28.678, 18.152, 17.857};
    EXPECT_EQ(core::with_decimals(core::trimmed_average(times, 12).value_or(0), 3), "19.485");
    EXPECT_NEAR(core::trimmed_average(times, 5).value_or(0), (20.526 + 18.152 + 17.857) / 3, 1e-9);
    EXPECT_EQ(core::trimmed_average(std::span{times}.first(4), 5), std::nullopt);
}

TEST(Results, KindsAreSummedUpApartAndUnrankedGamesDoNotCount) {
    const std::vector<core::Result> results{{"1", "p", "4x4", "", 50, 30, true},
                                            {"2", "p", "4x4", "", 10, 1, false},
                                            {"3", "p", "4x4", "", 60, 20, true},
                                            {"4", "p", "3x3", "", 5, 2, true}};
    const std::vector<core::Summary> summaries = core::summarize(results);
    ASSERT_EQ(summaries.size(), 2U);
    EXPECT_EQ(summaries[1].games, 3U);
    EXPECT_EQ(summaries[1].times, (std::vector{30.0, 20.0}));
    EXPECT_EQ(summaries[1].best_time, 20);
    EXPECT_EQ(summaries[1].fewest, 50);
}

} // namespace
} // namespace gridplay::test

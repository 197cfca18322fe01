#include "core/solving/review.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"

#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace gridplay::test {
namespace {

core::Review review_of(const TextPuzzle& puzzle, const core::Plan& game, double seconds = 600) {
    core::Job job;
    return core::review_game(puzzle.puzzle(), game, puzzle.options(""), {seconds}, job);
}

TEST(Review, AgreesWithBreadthFirstSearchOnFinishedAndUnfinishedGames) {
    Rng rng{41};
    for (const auto& [id, goal] : {std::pair{"fifteen", "1 2 3 4/5 6 7 0"},
                                   {"lights-out", "000/000/000"},
                                   {"loopover", "1 2 3/4 5 6"}}) {
        const TextPuzzle puzzle{id};
        const auto fewest = distances_from(puzzle, goal);
        for (int trial = 0; trial < 10; ++trial) {
            const std::string start =
                std::next(fewest.begin(), rng.below(static_cast<int>(fewest.size())))->first;
            core::Plan game{puzzle.puzzle(), puzzle->parse(start), ""};
            for (int move = 0; move < 40 && !puzzle->is_won(game.state_at(game.size())); ++move) {
                const core::State board = game.state_at(game.size());
                const core::Plan best{puzzle.puzzle(), board, puzzle.solve(puzzle->format(board)).moves};
                game.append(rng.below(3) < trial % 3 ? std::string{best.moves(0, 1)}
                                                     : rng.pick(puzzle->legal_moves(board)),
                            1);
            }
            const core::Review review = review_of(puzzle, game);
            ASSERT_TRUE(review.is_exact());
            for (std::size_t place = 0; place <= game.size(); ++place) {
                const std::string board = puzzle->format(game.state_at(place));
                ASSERT_EQ(review.positions[place].remaining, fewest.at(board)) << board;
                const std::string way = core::best_way_from(*puzzle.puzzle(), game, review, place);
                ASSERT_TRUE(puzzle.wins(board, way));
                ASSERT_EQ(puzzle->apply(game.state_at(place), way).cost, fewest.at(board));
                if (place == game.size() || !review.is_mistake(place)) continue;
                ASSERT_EQ(
                    fewest.at(puzzle.after(board, core::better_move(puzzle.puzzle(), game, review, place))),
                    fewest.at(board) - 1);
            }
        }
    }
}

TEST(Review, ClaimsNoMistakeWhereNothingIsProven) {
    const TextPuzzle tiles{"fifteen"};
    const std::string board = tiles.deal({8, 8}, 1);
    const std::string move = tiles->legal_moves(tiles->parse(board)).front();
    const core::Review review = review_of(tiles, {tiles.puzzle(), tiles->parse(board), move}, 0.5);
    EXPECT_FALSE(review.is_exact());
    EXPECT_FALSE(review.is_mistake(0));
}

TEST(Review, NamesTheMoveThatMadeAGameUnsolvable) {
    const Sandbox sandbox;
    const auto told = nlohmann::json::parse(
        run({program, "review", "-p", "sokoban", "--json", "######|#@$.-#|######", "RR"}).out);
    EXPECT_EQ(told.at("par"), 1);
    EXPECT_TRUE(told.at("steps").at(1).at("remaining").is_null());
}

TEST(Review, TheWindowLeadsFromTheWinToTheMistakeAndOnFromThere) {
    const Sandbox sandbox;
    Screen screen{{"-p", "fifteen", "--board", "1 2 3/4 5 6/0 7 8"}};
    for (const Key way : {Key::left, Key::down, Key::up, Key::left}) {
        screen.pass(way == Key::down ? 9 : 0.3);
        screen.press(way);
    }
    screen.press("F7");
    ASSERT_TRUE(eventually([&] { return screen.figure("Mistakes") == "1"; }));
    screen.press(Key::page_down);
    EXPECT_TRUE(screen.shows("You chose to slide 5 down, and lost 2 moves. Better: slide 8 left."))
        << screen.text();
    EXPECT_TRUE(screen.shows("9 s"));
    screen.tap("Compare");
    EXPECT_TRUE(screen.shows("This way takes 2 moves"));
    screen.tap("Compare");
    screen.tap("Try again from here");
    EXPECT_EQ(screen.board(), "1 2 3/4 5 6/7 0 8");
    EXPECT_EQ(screen.figure("Moves"), "1");

    screen.tap("Records");
    screen.tap("Review 1");
    EXPECT_TRUE(screen.shows("Review · Own board"));
    const auto result = nlohmann::json::parse(run({program, "records", "--json"}).out).at(0);
    EXPECT_EQ(result.at("par"), 2);
    EXPECT_THAT(run({program, "review", "--game", result.at("id")}).out,
                testing::HasSubstr("4 moves, against a par of 2; 1 mistake."));
}

TEST(Hint, TheCommandFollowsTheWindowsHintsToTheWin) {
    const Sandbox sandbox;
    EXPECT_EQ(run({program, "hint", "-p", "fifteen", "1 2 3/4 5 6/0 7 8", "--all"}).out,
              "L: Slide 7 left.\nL: Slide 8 left.\n");
    EXPECT_EQ(run({program, "hint", "-p", "fifteen", "2 1/3 0"}).code, 1);
}

} // namespace
} // namespace gridplay::test

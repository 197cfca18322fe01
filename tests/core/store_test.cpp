#include "core/game/sources.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/stored.hpp"

#include <gridplay/values/rng.hpp>

#include <gtest/gtest.h>

namespace gridplay::test {
namespace {

std::string listing_of(const core::Contents& contents, bool with_ids) {
    std::string text;
    for (const core::StoredGame& game : contents.games)
        text += concat(with_ids ? game.id : "", ' ', game.revision, ' ', game.board, ' ', game.seconds, '\n');
    return text;
}

/// The changes that several windows might make, each with an idea of its own of what is stored.
std::vector<core::Change> random_changes(Rng& rng) {
    const TextPuzzle lights{"lights-out"};
    const auto new_game = [&] {
        return core::game_from_board(lights.puzzle(), lights->parse("111/111/111"));
    };
    std::vector<core::Game> windows(3, new_game());
    std::vector<core::Change> changes;
    for (int now = 0; now < 600; ++now) {
        core::Game& game = windows[static_cast<std::size_t>(rng.below(3))];
        const std::string known = core::revision_of(game.saved(now));
        const int choice = rng.below(20);
        if (choice < 12 && !game.is_won()) {
            game.play(to_text(rng.cell({3, 3})), now);
            changes.emplace_back(core::change::KeepGame{core::stored_form(game, now), known});
        } else if (choice < 15) {
            changes.emplace_back(core::change::NoteClock{known, game.seconds(now), now});
        } else if (choice < 16) {
            changes.emplace_back(core::change::DeleteGame{known});
        } else if (choice < 18) {
            game = rng.pick(windows);
        } else {
            game = new_game();
            changes.emplace_back(core::change::KeepGame{core::stored_form(game, now)});
        }
    }
    return changes;
}

TEST(Store, MemoryAndTheDatabaseAgreeOnRandomChanges) {
    const Sandbox sandbox;
    Rng rng{1};
    const std::vector<core::Change> changes = random_changes(rng);
    core::Database database{database_file(), core::Database::Access::write};
    core::Contents memory;
    constexpr std::size_t batch = 20;
    for (std::size_t first = 0; first + batch <= changes.size(); first += batch) {
        const auto some = std::span{changes}.subspan(first, batch);
        database.apply(some);
        for (const core::Change& change : some) memory.apply(change);
        ASSERT_EQ(listing_of(database.contents(), true), listing_of(memory, true));
    }
    EXPECT_GT(memory.shelf().size(), 20U);
}

TEST(Store, ChangesThatWaitAreMergedWithoutLosingAGame) {
    Rng rng{2};
    const std::vector<core::Change> changes = random_changes(rng);
    std::vector<core::Change> merged;
    core::Contents one_by_one;
    for (const core::Change& change : changes) {
        core::append_change(merged, change);
        one_by_one.apply(change);
    }
    ASSERT_LT(merged.size(), changes.size());
    core::Contents at_once;
    for (const core::Change& change : merged) at_once.apply(change);
    EXPECT_EQ(listing_of(at_once, false), listing_of(one_by_one, false));
}

} // namespace
} // namespace gridplay::test

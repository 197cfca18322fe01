#include "core/game/sources.hpp"
#include "core/storage/salvage.hpp"
#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/stored.hpp"

#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

class Salvage : public testing::Test {
protected:
    static constexpr std::size_t page_size = 4096;
    static constexpr int results = 100;
    static constexpr int unfinished_games = 12;

    /// Some games are long enough to run on to pages of their own, and some rows are deleted.
    Salvage() {
        const TextPuzzle lights{"lights-out"};
        Rng rng{3};
        std::vector<core::Change> changes{core::change::Set{"theme", "light"}};
        for (int number = 0; number < results + unfinished_games + 20; ++number) {
            core::Game game = core::game_from_board(lights.puzzle(), lights->parse("111"));
            for (int move = 2 * (number % 10 == 0 ? 400 : rng.below(9)); move > 0; --move)
                game.play("r1c1", 0);
            if (number >= results + 20) {
                game.play("r1c1", 0);
                changes.emplace_back(core::change::KeepGame{core::stored_form(game, 0)});
                continue;
            }
            game.play("r1c2", 0);
            const auto moves = std::make_shared<const core::SavedGame>(game.saved(0));
            changes.emplace_back(core::change::AddResult{core::result_of(game, number), moves});
            if (number < 20) deletions.emplace_back(core::change::DeleteResult{game.id()});
        }
        core::Database database{database_file(), core::Database::Access::write};
        database.apply(changes);
        database.apply(deletions);
        sound = database.contents();
        bytes = read_bytes(database_file());
    }

    /// By SQLite's own account of the sound file.
    std::int64_t results_on_page(std::size_t page) {
        return core::Sqlite::from_image(bytes).integer(
            "SELECT ncell FROM dbstat WHERE name = 'results' AND pagetype = 'leaf' AND pageno = ?",
            {static_cast<std::int64_t>(page)});
    }

    std::string with_page_damaged(std::size_t page, char filling) const {
        return std::string{bytes}.replace((page - 1) * page_size, page_size, page_size, filling);
    }

    Sandbox sandbox;
    std::vector<core::Change> deletions;
    core::Contents sound;
    std::string bytes;
};

TEST_F(Salvage, OneDamagedPageLosesOnlyTheRowsOnIt) {
    for (std::size_t page = 1; page <= bytes.size() / page_size; ++page) {
        SCOPED_TRACE(concat("page ", page));
        core::Salvage saved =
            core::salvage(sandbox.write("damaged.db", with_page_damaged(page, page % 2 == 0 ? '\0' : 'x')));
        const core::Contents contents = saved.database.contents();
        const std::int64_t lost = results_on_page(page);
        ASSERT_EQ(std::ssize(contents.results), results - lost);
        std::vector<core::Result> expected = sound.results;
        std::erase_if(expected, [&](const core::Result& result) { return !contents.has_result(result.id); });
        EXPECT_EQ(contents.results, expected);
        if (lost > 0) {
            EXPECT_THAT(saved.account, testing::HasSubstr(concat("Lost: ", lost, " record")));
        }
        // Each has a row for its position and one for its moves, and either will do.
        ASSERT_EQ(std::ssize(contents.shelf()), unfinished_games);
        for (const core::StoredGame& game : contents.games) {
            const core::Game resumed{TextPuzzle{"lights-out"}.puzzle(), saved.database.stored_game(game.id)};
            EXPECT_EQ(resumed.puzzle()->format(resumed.state()), "001");
        }
    }
}

TEST_F(Salvage, RandomDamageNeverStopsARepair) {
    Rng rng{4};
    for (int trial = 0; trial < 40; ++trial) {
        std::string damaged = bytes;
        for (int count = 0; count < 200; ++count)
            damaged[static_cast<std::size_t>(rng.between(100, static_cast<int>(bytes.size()) - 1))] =
                static_cast<char>(rng.next());
        damaged.resize(damaged.size() - static_cast<std::size_t>(rng.between(1, 20'000)));
        core::Salvage saved = core::salvage(sandbox.write("damaged.db", damaged));
        EXPECT_NO_THROW(saved.database.check_integrity());
        EXPECT_GT(saved.database.contents().results.size(), 0U);
    }
}

TEST_F(Salvage, ACommandListsWhatIsLeftAndARepairIsMadeOnce) {
    std::size_t page = 2;
    while (results_on_page(page) == 0) ++page;
    const std::string damaged = with_page_damaged(page, '\0');
    sandbox.write(database_file(), damaged);
    EXPECT_THAT(run({program, "records"}).err, testing::HasSubstr(concat("Lost: ", results_on_page(page))));
    EXPECT_EQ(std::ssize(records()), results - results_on_page(page));
    EXPECT_EQ(read_bytes(database_file()), damaged);

    EXPECT_THAT(core::repair_database(database_file()).value_or(""),
                testing::HasSubstr("gridplay.db.damaged"));
    EXPECT_EQ(core::repair_database(database_file()), std::nullopt);
    EXPECT_EQ(read_bytes(database_file().string() + ".damaged"), damaged);
    EXPECT_EQ(std::ssize(open_database().contents().results), results - results_on_page(page));
    EXPECT_EQ(open_database().contents().settings, sound.settings);
}

TEST_F(Salvage, EachReleasesDatabaseSurvivesLosingItsFirstPage) {
    for (const char* release : {"release-1", "release-2"}) {
        const Path original = source_folder / "tests/fixtures" / release / "gridplay.db";
        const core::Contents before = core::Database{original, core::Database::Access::read}.contents();
        bytes = read_bytes(original);
        const core::Contents after =
            core::salvage(sandbox.write("damaged.db", with_page_damaged(1, '\0'))).database.contents();
        EXPECT_EQ(after.results, before.results);
        EXPECT_EQ(after.settings, before.settings);
        EXPECT_EQ(after.shelf().size(), before.shelf().size());
    }
}

} // namespace
} // namespace gridplay::test

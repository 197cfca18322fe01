// What the second release stored, dealt and loaded. None of these expectations may ever change.

#include "core/game/sources.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

class ReleaseTwo : public testing::Test {
protected:
    Path kept = source_folder / "tests/fixtures/release-2";
    Sandbox sandbox;
};

/// The changelog gives the reason.
bool deals_anew(std::string_view id) {
    return id == "sudoku" || id == "light-up" || id == "takuzu" || id == "slitherlink";
}

TEST_F(ReleaseTwo, ItsSeedsDealTheSameBoards) {
    const std::string table = read_bytes(kept / "deals.tsv");
    const std::vector<std::string_view> lines = split(trim(table), '\n');
    ASSERT_GE(lines.size(), 20U);
    for (const std::string_view line : lines) {
        const std::vector<std::string_view> fields = split(line, '\t');
        const TextPuzzle puzzle{fields.at(0)};
        if (deals_anew(fields.at(0))) continue;
        const std::string dealt = puzzle.deal(to_size(fields.at(1)).value(),
                                              to_number<std::uint64_t>(fields.at(2)).value(), fields.at(3));
        EXPECT_EQ(puzzle.after(dealt, fields.at(4)), fields.at(5)) << line;
    }
}

TEST_F(ReleaseTwo, ItsSavedDailyOpensWithItsCheckpoint) {
    Screen screen{{"--load", kept / "game.json"}};
    EXPECT_TRUE(screen.shows("Daily · 2026-12-01"));
    EXPECT_EQ(screen.figure("Entries"), "3");
    screen.press("Ctrl+J");
    EXPECT_EQ(screen.figure("Entries"), "1");
}

TEST_F(ReleaseTwo, ItsGamesKeepTheirOriginThoughTheirSeedsNowDealOtherBoards) {
    nlohmann::json save = nlohmann::json::parse(read_bytes(kept / "game.json"));
    save.update({{"puzzle", "light-up"}, {"start", "7x7:b0bBi2cBBgB2c2i3bBb"}, {"position", 0}});
    for (const char* list : {"steps", "times", "checkpoints"}) save[list] = nlohmann::json::array();
    save["origin"]["size"] = "7x7";
    const auto source = [&] { return core::game_from_save(shipped_catalog(), save.dump()).origin().source; };
    EXPECT_EQ(source(), core::Origin::Source::daily);
    save["origin"].update({{"source", "random"}, {"seed", "1"}, {"options", {{"difficulty", "hard"}}}});
    EXPECT_EQ(source(), core::Origin::Source::random);
    // One that claims today's dealer is held to it.
    save["origin"]["deal_version"] = TextPuzzle {
        "light-up"
        } -> info().deal_version;
    EXPECT_EQ(source(), core::Origin::Source::board);
}

TEST_F(ReleaseTwo, ItsLogicTemplatePassesTheChecks) {
    const Finished checked = run({program, "plugin", "check", fixture("my-puzzle")});
    EXPECT_EQ(checked.code, 0) << checked.out;
}

TEST_F(ReleaseTwo, ItsDatabaseKeepsRecordsGamesAndSettings) {
    sandbox.copy(kept / "gridplay.db", database_file());
    ASSERT_EQ(records().size(), 1U);
    EXPECT_EQ(records()[0].at("par"), records()[0].at("length"));
    EXPECT_GT(records()[0].at("counter"), 0);
    ASSERT_EQ(games().size(), 2U);
    for (const nlohmann::json& game : games())
        EXPECT_EQ((Screen{{"--resume", game.at("id")}}.board()), game.at("board").get<std::string>());
    Screen screen{{"-p", "sokoban"}};
    EXPECT_TRUE(screen.offers("Unfold the panel"));
    EXPECT_FALSE(screen.offers("Dismiss"));
}

TEST_F(ReleaseTwo, ItsCPluginWorksWithAllThatRevisionTwoAdded) {
    const Finished checked = run(
        {program, "plugin", "check", sandbox.copy(fixture("tally"), sandbox.data() / "plugins/tally.so")});
    EXPECT_EQ(checked.code, 0) << checked.out;
    EXPECT_THAT(checked.out, HasSubstr("did you mean 'bounds'"));
    EXPECT_EQ(run({program, "new", "-p", "tally", "--image", "builtin"}).out, "2\n");
    EXPECT_EQ(run({program, "solve", "-p", "tally", "0", "--grid"}).out, "III\n");
    EXPECT_EQ(run({program, "hint", "-p", "tally", "0", "--option", "from=2", "--json"}).out,
              R"({"moves":"+","sentence":"Count on.","difficulty":"easy"})"
              "\n");
    Screen screen{{"-p", "tally", "--board", "0"}};
    screen.press(Key::up);
    screen.press(Key::up);
    screen.press("Ctrl+Z");
    EXPECT_EQ(screen.board(), "0");
}

TEST_F(ReleaseTwo, ItsLogicPluginDealsAndHintsAsItDid) {
    sandbox.copy(fixture("skyscrapers"), sandbox.data() / "plugins/skyscrapers.so");
    const std::string board = run({program, "new", "-p", "skyscrapers", "--size", "4", "--seed", "1"}).out;
    EXPECT_EQ(board, "4x4:p,b3a4a2zc\n");
    EXPECT_EQ(run({program, "hint", "-p", "skyscrapers", "--all", board}).code, 0);
    EXPECT_THAT(run({program, "solve", "-p", "skyscrapers", board}).err, HasSubstr("the only solution"));
}

} // namespace
} // namespace gridplay::test

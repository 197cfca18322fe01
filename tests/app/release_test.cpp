// What the first release stored, dealt and loaded. None of these expectations may ever change.

#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

class ReleaseOne : public testing::Test {
protected:
    Path kept = source_folder / "tests/fixtures/release-1";
    Sandbox sandbox;
};

TEST_F(ReleaseOne, ItsSeedsDealTheSameBoards) {
    const std::string table = read_bytes(kept / "deals.tsv");
    const std::vector<std::string_view> lines = split(trim(table), '\n');
    ASSERT_GE(lines.size(), 20U);
    for (const std::string_view line : lines) {
        const std::vector<std::string_view> fields = split(line, '\t');
        EXPECT_EQ(TextPuzzle{fields.at(0)}.deal(to_size(fields.at(1)).value(),
                                                to_number<std::uint64_t>(fields.at(2)).value(), fields.at(3)),
                  fields.at(4))
            << line;
    }
}

TEST_F(ReleaseOne, ItsSavedGameOpensWithItsHistoryAndClock) {
    Screen screen{{"--load", kept / "game.json"}};
    EXPECT_EQ(screen.board(), "3 0 7/2 8 6/1 5 4");
    screen.set_focus(false);
    EXPECT_TRUE(screen.shows("0:02.7"));
    screen.set_focus(true);
    screen.pass(1);
    screen.tap("Redo");
    EXPECT_EQ(screen.board(), "3 8 7/2 0 6/1 5 4");
    for (int step = 0; step < 3; ++step) screen.tap("Undo");
    EXPECT_EQ(screen.board(), TextPuzzle{"fifteen"}.deal({3, 3}, 7));
}

TEST_F(ReleaseOne, ItsDatabaseKeepsRecordsReplaysGamesAndSettings) {
    sandbox.copy(kept / "gridplay.db", sandbox.data() / "gridplay.db");
    const nlohmann::json results = records();
    ASSERT_EQ(results.size(), 2U);
    EXPECT_EQ(results[0].at("kind"), "2x2 start=all-on");
    EXPECT_EQ(results[0].at("length"), 4);
    EXPECT_EQ(results[0].at("seconds"), 1.034);
    EXPECT_EQ(results[0].at("ranked"), true);

    Screen screen;
    EXPECT_EQ(&screen.app().theme(), &core::Theme::light());
    EXPECT_TRUE(screen.shows("1 of 60 levels"));
    screen.tap("fifteen");
    EXPECT_EQ(screen.board(), "3 0 7/2 8 6/1 5 4");
    for (const char* id : {"All puzzles", "lights-out", "Records", "Replay 1"}) screen.tap(id);
    EXPECT_TRUE(screen.shows("/ 1"));
    EXPECT_FALSE(screen.offers("Dismiss"));
}

TEST_F(ReleaseOne, ItsDatabaseIsMigratedOnceByTheWindowWhichKeepsACopy) {
    const Path database = sandbox.copy(kept / "gridplay.db", database_file());
    const nlohmann::json before = games();
    ASSERT_EQ(before.size(), 1U);
    EXPECT_EQ(before[0].at("board"), "3 0 7/2 8 6/1 5 4");
    EXPECT_EQ(before[0].at("seconds"), 2.743);
    EXPECT_EQ(read_bytes(database), read_bytes(kept / "gridplay.db"));

    for (int start = 0; start < 2; ++start) EXPECT_TRUE(Screen{}.shows("Continue · 0:02 · 3 × 3"));
    EXPECT_EQ(core::Sqlite(database, 1).integer("PRAGMA user_version"), 2);
    EXPECT_EQ(read_bytes(database.string() + ".format-1"), read_bytes(kept / "gridplay.db"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{sandbox.data()}, {}), 2);
    for (const char* field : {"id", "label", "board", "length", "seconds"})
        EXPECT_EQ(games().at(0).at(field), before[0].at(field));

    Screen screen{{"--resume", before[0].at("id")}};
    screen.tap("Redo");
    EXPECT_EQ(screen.board(), "3 8 7/2 0 6/1 5 4");
}

TEST_F(ReleaseOne, ItsUnreadableGamesAndThoseOfMissingPluginsAreMigratedToo) {
    core::Sqlite sqlite{sandbox.copy(kept / "gridplay.db", database_file()), 30};
    sqlite.run("INSERT INTO in_progress VALUES ('sokoban', '{\"format\":')");
    sqlite.run("INSERT INTO in_progress SELECT 'gone', replace(game, 'fifteen', 'gone') FROM in_progress "
               "WHERE puzzle = 'fifteen'");
    Screen screen;
    screen.tap("Games");
    EXPECT_TRUE(screen.shows("Sokoban · Unreadable game"));
    EXPECT_TRUE(screen.shows("gone · 3 × 3 Its plugin is missing"));
    EXPECT_EQ(sqlite.integer("SELECT count(*) FROM games JOIN game_moves USING (id) WHERE unfinished"), 3);
}

TEST_F(ReleaseOne, ItsCppPluginPassesTheChecksAndDealsAndSolvesAsItDid) {
    const Path plugin = sandbox.copy(fixture("lanterns"), sandbox.data() / "plugins/lanterns.so");
    const Finished checked = run({program, "plugin", "check", plugin});
    EXPECT_EQ(checked.code, 0) << checked.out;
    EXPECT_EQ(run({program, "new", "-p", "lanterns", "--seed", "7", "--option", "turns=3"}).out,
              "o../o../o..\n");
    EXPECT_EQ(run({program, "solve", "-p", "lanterns", "o o\n. ."}).out, "r1\n");

    Screen screen{{"-p", "lanterns", "--level", "1"}};
    screen.press("F2");
    ASSERT_TRUE(screen.comes_to_show("Hint: flip row 1"));
    screen.press("F2");
    EXPECT_TRUE(screen.shows("Complete!"));
}

TEST_F(ReleaseOne, ItsPluginPassesTheChecksAndWorksOnTheCommandLine) {
    const Finished checked = run(
        {program, "plugin", "check", sandbox.copy(fixture("ferry"), sandbox.data() / "plugins/ferry.so")});
    EXPECT_EQ(checked.code, 0) << checked.out;
    EXPECT_EQ(
        run({program, "new", "-p", "ferry", "--size", "8x1", "--seed", "10", "--option", "start=afloat"}).out,
        "83\n");
    const auto answer =
        nlohmann::json::parse(run({program, "solve", "-p", "ferry", "--file", sandbox.write("pack", "30+52"),
                                   "--level", "2", "--all", "--json"})
                                  .out);
    EXPECT_EQ(answer.at("all").at(0), "RR");
    EXPECT_EQ(answer.at("optimal"), true);
    EXPECT_EQ(answer.at("nodes"), 11);
    EXPECT_THAT(run({program, "apply", "-p", "ferry", "52", "RRR"}).err,
                HasSubstr("move 3: the ferry can't"));
    EXPECT_THAT(run({program, "info", "-p", "ferry"}).out,
                HasSubstr("Wide  --size 8x1 --option start=afloat"));
}

TEST_F(ReleaseOne, ItsPluginIsPlayedInTheWindow) {
    sandbox.copy(fixture("ferry"), sandbox.data() / "plugins/ferry.so");
    Screen screen{{"-p", "ferry", "--level", "2"}};
    EXPECT_TRUE(screen.comes_to_show("Par 3"));
    screen.tap("puzzle button 7");
    EXPECT_TRUE(screen.shows("Ding"));
    screen.press("F2");
    EXPECT_TRUE(screen.comes_to_show("Onward"));
    screen.tap_cell({0, 3}, {4, 1});
    EXPECT_EQ(screen.figure("To go"), "2");
    EXPECT_EQ(screen.sounds.back(), render::Sound::heavy);
    screen.tap("Edit");
    screen.press(Key::home);
    screen.tap("Play this board");
    for (int stroke = 0; stroke < 3; ++stroke) screen.press(Key::right);
    EXPECT_TRUE(screen.shows("Complete!"));
}

} // namespace
} // namespace gridplay::test

// Nothing is lost to a kill, a second window, a failing disk or a damaged file.

#include "core/game/sources.hpp"
#include "core/session/session.hpp"
#include "core/system/child.hpp"
#include "tests/support/fault.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"
#include "tests/support/stored.hpp"

#include <gridplay/text/move_reader.hpp>
#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>

#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

class Durability : public testing::Test {
protected:
    static inline const std::vector<std::string> three_lights{"-p", "lights-out", "--board", "111"};

    static void win(Screen& screen) { screen.tap_cell({0, 1}, {3, 1}); }

    /// Plays on through a disk's trouble, which must cost one warning and no more.
    static void expect_one_warning_and_play(Screen& screen) {
        win(screen);
        ASSERT_TRUE(screen.comes_to_show("You can play on, but nothing is being saved"));
        const ui::Controls& controls = screen.app().controls();
        EXPECT_LE(controls.find("File")->box.bottom(), controls.find("warning")->box.y);
        screen.tap("Dismiss");
        screen.press("Ctrl+R");
        win(screen);
        EXPECT_FALSE(screen.offers("Dismiss"));
        EXPECT_TRUE(screen.shows("Complete!"));
    }

    std::vector<Path> files_named(std::string_view part) const {
        std::vector<Path> found;
        for (const auto& entry : std::filesystem::directory_iterator{sandbox.data()}) {
            const Path& file = entry.path();
            if (file.filename().string().find(part) != std::string::npos) found.push_back(file);
        }
        return found;
    }

    Sandbox sandbox;
    Path database = sandbox.data() / "gridplay.db";
};

TEST_F(Durability, AHundredKillsLoseAndDoubleNoRecordAndTearNoSave) {
    const TextPuzzle lights{"lights-out"};
    Rng rng{1};
    for (int kill = 0; kill < 100; ++kill) {
        std::uint64_t on_disk = 0;
        {
            core::Child player{{build_folder / "tests/endless_player", sandbox.data()}};
            for (int reports = 0; reports < 2; ++reports)
                on_disk = to_number<std::uint64_t>(player.next_line(60).value_or("")).value();
            std::this_thread::sleep_for(std::chrono::microseconds{rng.below(20'000)});
        }
        core::Database stored = open_database();
        ASSERT_NO_THROW(stored.check_integrity());
        const core::Contents contents = stored.contents();
        ASSERT_EQ(contents.games.size(), 1U);
        const core::Game resumed{lights.puzzle(), *contents.games.front().moves};
        const std::uint64_t seed = resumed.origin().seed.value();
        ASSERT_GE(seed, on_disk);
        ASSERT_EQ(contents.results.size(), seed + (resumed.is_finished() ? 1 : 0)) << "after kill " << kill;
        ASSERT_NO_THROW(core::game_from_save(shipped_catalog(), read_bytes(sandbox.data() / "save.json")));
    }
    core::Database stored = open_database();
    const std::vector<core::Result> results = stored.contents().results;
    for (std::size_t seed = 0; seed < results.size(); ++seed)
        ASSERT_EQ(stored.finished_game(results[seed].id).origin.seed, seed);
}

TEST_F(Durability, MovesAndTheClockReachTheDiskWithinASecondOfPlay) {
    Screen screen{three_lights};
    const auto comes_to_hold = [&](std::size_t steps, double seconds) {
        return eventually([&] {
            const core::SavedGame game = *open_database().contents().games.at(0).moves;
            return game.steps.size() == steps && game.seconds > seconds;
        });
    };
    for (std::size_t steps = 1; steps <= 3; ++steps) {
        screen.tap_cell({0, 0}, {3, 1});
        screen.pass(0.3);
        EXPECT_TRUE(comes_to_hold(steps, 0));
    }
    screen.pass(0.9);
    EXPECT_TRUE(comes_to_hold(3, 1.7));
}

TEST_F(Durability, TwoWindowsKeepBothSetsOfResults) {
    {
        Screen one{three_lights};
        Screen other{three_lights};
        for (int round = 0; round < 10; ++round) {
            for (Screen* screen : {&one, &other}) {
                win(*screen);
                screen->press("Ctrl+R");
            }
        }
        EXPECT_FALSE(one.offers("Dismiss") || other.offers("Dismiss"));
    }
    EXPECT_EQ(records().size(), 20U);
}

TEST_F(Durability, TwoWindowsThatResumeOneGameEachKeepTheirResult) {
    Screen{three_lights}.tap_cell({0, 0}, {3, 1});
    {
        Screen quick{{"-p", "lights-out"}};
        Screen slow{{"-p", "lights-out"}};
        quick.tap_cell({0, 0}, {3, 1});
        win(quick);
        for (const int column : {2, 0, 2, 1}) slow.tap_cell({0, column}, {3, 1});
    }
    ASSERT_EQ(records().size(), 2U);
    EXPECT_EQ(records()[0].at("length").get<int>() + records()[1].at("length").get<int>(), 3 + 5);
}

TEST_F(Durability, AWindowLeftOnThePickerResumesWhatAnotherHasPlayed) {
    Screen waiting;
    Screen{three_lights}.tap_cell({0, 0}, {3, 1});
    waiting.set_focus(true);
    waiting.tap("lights-out");
    EXPECT_EQ(waiting.board(), "001");
}

/// No file of this process can be written to while this lives.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit none{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

TEST_F(Durability, AFullDiskWarnsOnceAndResultsAreWrittenWhenThereIsRoom) {
    {
        Screen screen{three_lights};
        {
            const FullDisk full;
            expect_one_warning_and_play(screen);
        }
        screen.press("Ctrl+R");
    }
    EXPECT_EQ(records().size(), 2U);
}

/// Makes a folder read-only, for root too: this thread and those that it starts give up overriding
/// permissions.
class ReadOnly {
public:
    explicit ReadOnly(Path folder) : folder_(std::move(folder)) {
        std::filesystem::permissions(folder_, std::filesystem::perms{0500});
        syscall(SYS_capget, &header_, rights_.data());
        auto fewer = rights_;
        fewer[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
        syscall(SYS_capset, &header_, fewer.data());
    }
    ~ReadOnly() {
        syscall(SYS_capset, &header_, rights_.data());
        std::filesystem::permissions(folder_, std::filesystem::perms::owner_all);
    }

private:
    Path folder_;
    __user_cap_header_struct header_{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> rights_{};
};

TEST_F(Durability, AReadOnlyFolderWarnsOnceWithOrWithoutADatabase) {
    for (const Path& folder : {sandbox.path(), sandbox.data()}) {
        {
            const ReadOnly locked{folder};
            Screen screen{three_lights};
            expect_one_warning_and_play(screen);
        }
        Screen writable{three_lights};
        win(writable);
    }
    // Two wins in each round were left among the temporary files.
    EXPECT_EQ(records().size(), 6U);
}

TEST_F(Durability, QuittingAsksFirstIfItWouldLoseAWin) {
    std::optional<FullDisk> full{std::in_place};
    Screen idle;
    idle.press("Ctrl+Q");
    EXPECT_TRUE(idle.app().has_quit());

    Screen screen{three_lights};
    win(screen);
    screen.press("Ctrl+R");
    screen.tap_cell({0, 0}, {3, 1});
    for (int held = 0; held < 3; ++held) screen.press("Ctrl+Q");
    EXPECT_TRUE(screen.shows("1 win and 1 unfinished game can't be saved")) << screen.text();
    screen.tap("Keep playing");
    EXPECT_FALSE(screen.app().has_quit());
    EXPECT_EQ(screen.board(), "001");

    screen.press("Ctrl+Q");
    EXPECT_FALSE(screen.app().has_quit());
    full.reset();
    EXPECT_TRUE(eventually([&] {
        screen.pass(0);
        return screen.app().has_quit();
    }));
    EXPECT_EQ(records().size(), 1U);
}

TEST_F(Durability, WorkThatIsSavedElsewhereComesBackThroughOpen) {
    Screen{}.finish_loading();
    {
        const ReadOnly data{sandbox.data()};
        std::filesystem::permissions(sandbox / ".tmp", std::filesystem::perms{0500});
        // So small that the warning has no room of its own.
        Screen screen{three_lights, {640, 480}};
        win(screen);
        screen.press("Ctrl+R");
        screen.tap_cell({0, 0}, {3, 1});
        screen.press("Ctrl+Q");
        screen.tap("Save elsewhere");
        screen.tap("Choose");
        EXPECT_TRUE(screen.app().has_quit());
    }
    std::filesystem::permissions(sandbox / ".tmp", std::filesystem::perms::owner_all);
    Screen screen{{"-p", "fifteen"}};
    EXPECT_EQ(records().size(), 0U);
    for (int time = 0; time < 2; ++time) {
        screen.press("Ctrl+O");
        screen.tap("Entry: unsaved-games.db");
    }
    EXPECT_EQ(records().size(), 1U);
    EXPECT_THAT(shelved_boards(), testing::ElementsAre("001"));
}

/// From now on, this thread and those that it starts fare as on FAT or a shared folder.
void refuse_links_and_modes() {
    std::vector<sock_filter> filter{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
    std::vector<unsigned> calls{SYS_linkat, SYS_symlinkat, SYS_fchmod, SYS_fchmodat, SYS_fchown};
#ifdef SYS_link
    calls.insert(calls.end(), {SYS_link, SYS_symlink, SYS_chmod});
#endif
    for (const unsigned call : calls) {
        filter.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1));
        filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM));
    }
    filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    const sock_fprog rules{static_cast<unsigned short>(filter.size()), filter.data()};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    ASSERT_EQ(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &rules), 0);
}

TEST_F(Durability, ADiskWithNoHardLinksKeepsEverything) {
    std::thread{[this] {
        refuse_links_and_modes();
        EXPECT_NE(link(sandbox.write("file", "").c_str(), (sandbox / "link").c_str()), 0);
        Screen screen{three_lights};
        win(screen);
        EXPECT_FALSE(screen.offers("Dismiss")) << screen.text();
    }}.join();
    EXPECT_EQ(records().size(), 1U);
}

TEST_F(Durability, TheDataFolderIsPrivateWhetherItIsNewOrNot) {
    using std::filesystem::perms;
    for (int start = 0; start < 2; ++start) {
        Screen{}.finish_loading();
        EXPECT_EQ(status(sandbox.data()).permissions(), perms::owner_all);
        EXPECT_EQ(status(database).permissions(), perms{0600});
        permissions(sandbox.data(), perms{0755});
    }
}

TEST_F(Durability, ADatabaseThatIsOutOfReachAtTheStartIsTriedAgain) {
    const std::vector<std::function<std::shared_ptr<void>()>> troubles{
        [] { return std::make_shared<FullDisk>(); }, [] { return std::make_shared<DatabaseLock>(); },
        [this] { return std::make_shared<ReadOnly>(sandbox.data()); }};
    std::size_t wins = 0;
    for (const auto& begin_trouble : troubles) {
        std::shared_ptr<void> trouble = begin_trouble();
        Screen screen{three_lights};
        win(screen);
        ++wins;
        ASSERT_TRUE(screen.comes_to_show("nothing is being saved"));
        trouble.reset();
        EXPECT_TRUE(eventually([&] { return !screen.shows("nothing is being saved"); }));
        EXPECT_EQ(records().size(), wins);
    }
}

TEST_F(Durability, WhatWasStoredComesInOnceALockIsLifted) {
    {
        Screen screen{three_lights};
        screen.tap_cell({0, 0}, {3, 1});
        for (const char* id : {"Settings", "Theme: Light"}) screen.tap(id);
    }
    std::optional<DatabaseLock> lock{std::in_place};
    Screen screen;
    lock.reset();
    EXPECT_TRUE(screen.comes_to_show("Continue · "));
    EXPECT_EQ(&screen.app().theme(), &core::Theme::light());
}

TEST_F(Durability, WorkThatIsStillUnsavedAtTheEndIsTakenInAtTheNextStart) {
    Screen{}.finish_loading();
    {
        const DatabaseLock lock;
        Screen screen{three_lights};
        screen.waits_for_loading = false;
        win(screen);
        screen.press("Ctrl+R");
        screen.tap_cell({0, 0}, {3, 1});
    }
    EXPECT_TRUE(Screen{}.shows("Continue · "));
    EXPECT_EQ(records().size(), 1U);
    EXPECT_THAT(shelved_boards(), testing::ElementsAre("001"));
    EXPECT_THAT(files_named("unsaved"), testing::IsEmpty());
}

TEST_F(Durability, ADatabaseRestoredFromADumpIsNotCalledDamaged) {
    sandbox.copy(source_folder / "tests/fixtures/release-1/gridplay.db", database);
    // The first round is in format 1, and the second in today's.
    for (std::size_t wins = 2; wins <= 3; ++wins) {
        const std::string dump = run({"sqlite3", database, ".dump"}).out;
        std::filesystem::remove(database);
        ASSERT_EQ(run({"sqlite3", database}, dump).code, 0);
        EXPECT_EQ(records().size(), wins);
        Screen screen{three_lights};
        win(screen);
        EXPECT_FALSE(screen.offers("Dismiss")) << screen.text();
        EXPECT_EQ(records().size(), wins + 1);
        EXPECT_THAT(shelved_boards(), testing::ElementsAre("3 0 7/2 8 6/1 5 4"));
    }
    EXPECT_THAT(files_named("damaged"), testing::IsEmpty());
}

TEST_F(Durability, WhatTheWindowKnowsOutlivesDamageDuringPlay) {
    Screen screen{three_lights};
    win(screen);
    screen.press("Ctrl+R");
    screen.tap_cell({0, 0}, {3, 1});
    screen.set_focus(false);
    sandbox.write(database, "");
    screen.set_focus(true);
    EXPECT_TRUE(screen.shows("Your records were damaged (the file is empty)"));
    EXPECT_EQ(records().size(), 1U);
    EXPECT_THAT(shelved_boards(), testing::ElementsAre("001"));
}

TEST_F(Durability, ADamagedDatabaseIsKeptAsideAndReported) {
    const std::string sound = read_bytes(source_folder / "tests/fixtures/release-1/gridplay.db");
    const std::vector<std::string> damages{"", "not a database at all", sound.substr(0, 6000),
                                           std::string{sound}.replace(4096, 64, 64, '\xFF')};
    for (const std::string& bytes : damages) {
        sandbox.write(database, bytes);
        const std::size_t readable = records().size();
        EXPECT_THAT(run({program, "records"}).err, HasSubstr("gridplay.db is damaged"));
        {
            Screen screen{three_lights};
            win(screen);
            EXPECT_TRUE(screen.shows("Your records were damaged"));
            EXPECT_TRUE(screen.shows("Lost: "));
        }
        EXPECT_EQ(records().size(), readable + 1);
    }
    std::vector<std::string> kept;
    for (const Path& file : files_named("damaged")) kept.push_back(read_bytes(file));
    EXPECT_THAT(kept, testing::UnorderedElementsAreArray(damages));
}

TEST_F(Durability, AGameIsNeverSavedOverTheDatabase) {
    Screen screen{three_lights};
    screen.press("Ctrl+S");
    screen.press("Ctrl+A");
    screen.type(database.string());
    screen.tap("Choose");
    screen.tap("Replace");
    EXPECT_TRUE(screen.shows("holds all your games"));
    EXPECT_EQ(open_database().contents().games.size(), 1U);
}

TEST_F(Durability, ANewerDatabaseIsLeftUntouched) {
    sandbox.write(database, "");
    core::Sqlite{database, 1}.run("PRAGMA user_version = 1000");
    const std::string before = read_bytes(database);
    {
        Screen screen{three_lights};
        EXPECT_TRUE(screen.shows("from a newer gridplay"));
        expect_one_warning_and_play(screen);
    }
    EXPECT_EQ(run({program, "records"}).code, 4);
    EXPECT_EQ(read_bytes(database), before);
}

TEST_F(Durability, AGameThatCanNotBeResumedStaysOnTheShelf) {
    Screen{three_lights}.tap_cell({0, 0}, {3, 1});
    core::Sqlite sqlite{database, 30};
    const std::string id = games().at(0).at("id");
    const auto stored_text = [&] {
        return sqlite.text("SELECT game FROM game_moves WHERE id = ?", {id}).value();
    };
    const std::string sound = stored_text();
    const auto edited = [&](std::string_view from, std::string_view to) {
        return std::string{sound}.replace(sound.find(from), from.size(), to);
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {sound.substr(0, 90), "not valid JSON"},
        {edited("\"version\":1", "\"version\":1000"), "newer gridplay"},
        {edited("r1c1", "r9c9"), "move 1"}};
    for (const auto& [damaged, cause] : cases) {
        sqlite.run("UPDATE game_moves SET game = ? WHERE id = ?", {damaged, id});
        sqlite.run("DELETE FROM games WHERE id != ?", {id});
        {
            Screen screen{{"-p", "lights-out"}};
            EXPECT_TRUE(screen.shows(cause)) << screen.text();
            EXPECT_NE(screen.board(), "");
        }
        EXPECT_THAT(run({program, "--resume", id}).err, HasSubstr(cause));
        EXPECT_EQ(stored_text(), damaged);
    }
}

TEST_F(Durability, AMissingPluginsGamesAreThereWhenItReturns) {
    {
        const Fault none{sandbox, ""};
        Screen screen{{"-p", "faulty", "--board", "4 1"}};
        for (const Key pressed : {Key::right, Key::right}) screen.press(pressed);
        screen.press("Ctrl+R");
        screen.press(Key::left);
        std::filesystem::remove(none.file());
    }
    {
        Screen screen{three_lights};
        win(screen);
        screen.tap("All puzzles");
        EXPECT_FALSE(screen.offers("faulty"));
    }
    EXPECT_EQ(records().size(), 2U);
    const Fault none{sandbox, ""};
    EXPECT_EQ((Screen{{"-p", "faulty"}}.board()), "4 0");
}

TEST_F(Durability, APacksNameStaysTextInTheDatabaseAndInEveryListing) {
    const std::string name = "=1+1,\"');DROP TABLE results;--\x1B[31m";
    Screen{{"-p", "sokoban", "--level", "1", "--file",
            sandbox.write(name + ".xsb", "#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n")}}
        .press(Key::right);
    EXPECT_EQ(records().at(0).at("label"), name + " · 1");
    EXPECT_THAT(run({program, "records", "--csv"}).out,
                HasSubstr(",\"'=1+1,\"\"');DROP TABLE results;--[31m · 1\","));
    EXPECT_THAT(run({program, "records"}).out, HasSubstr("results;--[31m"));
}

} // namespace
} // namespace gridplay::test

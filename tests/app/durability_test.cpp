// Nothing is lost to a kill, a second window, a failing disk or a damaged file.

#include "app/ui/play/session.hpp"
#include "core/game/sources.hpp"
#include "core/system/child.hpp"
#include "tests/support/fault.hpp"
#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"

#include <gridplay/rng.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <linux/capability.h>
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
    static nlohmann::json records() { return nlohmann::json::parse(run({program, "records", "--json"}).out); }

    /// Plays on through a disk's trouble, which must cost one warning and no more.
    static void expect_one_warning_and_play(Screen& screen) {
        win(screen);
        ASSERT_TRUE(screen.comes_to_show("You can play on, but nothing is being saved"));
        const ui::Controls& controls = screen.app().controls();
        EXPECT_LE(controls.find("File")->box.bottom(), controls.find("warning")->box.y);
        screen.tap("Dismiss");
        screen.press("Ctrl+R");
        win(screen);
        // This waits for the writes.
        screen.tap("Records");
        EXPECT_FALSE(screen.offers("Dismiss"));
        screen.tap("Close");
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

struct NoWindow : ui::Platform {
    std::string clipboard() override { return ""; }
    void set_clipboard(const std::string& /*text*/) override {}
    void play(render::Sound /*sound*/) override {}
};

/// Wins the boards of seeds 0, 1, 2 and so on, going on from the game in progress. Now and then it waits for
/// the disk, and reports the seed that it has reached.
void play_without_end(const Path& folder, const core::Child::Report& report) {
    const TextPuzzle lights{"lights-out"};
    NoWindow platform;
    ui::Host host{shipped_catalog(), platform, folder};
    const auto game_of = [&](std::uint64_t seed) {
        core::Job job;
        return core::game_from_deal(lights.puzzle(), {3, 3}, lights.options(""), seed, job);
    };
    ui::Session session{host,
                        {lights.puzzle(), host.store.game_in_progress(lights.puzzle()).value_or(game_of(0))}};
    for (int turn = 0;; ++turn) {
        const std::uint64_t seed = session.game()->origin().seed.value();
        if (turn % 16 == 0) {
            host.store.refresh();
            report(concat(seed));
        }
        if (session.game()->is_won()) session.begin(game_of(seed + 1));
        session.play_pasted(lights.solve(lights->format(session.game()->state())).moves.substr(0, 4));
        host.now += 0.3;
        session.update();
        if (turn % 4 == 0)
            core::write_file(folder / "save.json", core::to_json(session.game()->saved(host.now)));
    }
}

TEST_F(Durability, AHundredKillsLoseAndDoubleNoRecordAndTearNoSave) {
    const TextPuzzle lights{"lights-out"};
    Rng rng{1};
    for (int kill = 0; kill < 100; ++kill) {
        std::uint64_t on_disk = 0;
        {
            core::Child player{
                [&](const core::Child::Report& report) { play_without_end(sandbox.data(), report); }};
            for (int reports = 0; reports < 2; ++reports)
                on_disk = to_number<std::uint64_t>(player.next_line(60).value_or("")).value();
            std::this_thread::sleep_for(std::chrono::microseconds{rng.below(20'000)});
        }
        core::Store store{sandbox.data()};
        const core::Game resumed = store.game_in_progress(lights.puzzle()).value();
        const std::uint64_t seed = resumed.origin().seed.value();
        ASSERT_GE(seed, on_disk);
        ASSERT_EQ(store.results().size(), seed + (resumed.is_finished() ? 1 : 0)) << "after kill " << kill;
        ASSERT_THAT(store.take_warnings(), testing::IsEmpty());
        ASSERT_NO_THROW(core::game_from_save(shipped_catalog(), read_bytes(sandbox.data() / "save.json")));
    }
    core::Store store{sandbox.data()};
    for (std::size_t seed = 0; seed < store.results().size(); ++seed)
        ASSERT_EQ(store.finished_game(store.results()[seed].id).value().origin.seed, seed);
}

TEST_F(Durability, MovesAndTheClockReachTheDiskWithinASecondOfPlay) {
    Screen screen{three_lights};
    const auto comes_to_hold = [&](std::size_t steps, double seconds) {
        return eventually([&] {
            const core::Database::Texts games = core::Database{database}.games_in_progress();
            const core::SavedGame game =
                games.empty() ? core::SavedGame{} : core::saved_game_from_json(games.begin()->second);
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
    EXPECT_EQ(records().size(), 2U);
}

TEST_F(Durability, ADamagedDatabaseIsKeptAsideAndReported) {
    const std::string sound = read_bytes(source_folder / "tests/fixtures/release-1/gridplay.db");
    const std::vector<std::string> damages{"not a database at all", sound.substr(0, 6000),
                                           std::string{sound}.replace(4096, 64, 64, '\xFF')};
    for (const std::string& bytes : damages) {
        sandbox.write(database, bytes);
        EXPECT_THAT(run({program, "records"}).err, HasSubstr("gridplay.db is damaged"));
        {
            Screen screen{three_lights};
            win(screen);
            EXPECT_TRUE(screen.shows("Your records were damaged"));
        }
        EXPECT_EQ(records().size(), 1U);
    }
    std::vector<std::string> kept;
    for (const Path& file : files_named("damaged")) kept.push_back(read_bytes(file));
    EXPECT_THAT(kept, testing::UnorderedElementsAreArray(damages));
}

TEST_F(Durability, ANewerDatabaseIsLeftUntouched) {
    sandbox.write(database, "");
    core::Sqlite{database}.run("PRAGMA user_version = 1000");
    const std::string before = read_bytes(database);
    {
        Screen screen{three_lights};
        EXPECT_TRUE(screen.shows("from a newer gridplay"));
        expect_one_warning_and_play(screen);
    }
    EXPECT_EQ(run({program, "records"}).code, 4);
    EXPECT_EQ(read_bytes(database), before);
}

TEST_F(Durability, AGameThatCanNotBeResumedIsKeptInAFile) {
    Screen{three_lights}.tap_cell({0, 0}, {3, 1});
    const std::string sound = core::Database{database}.games_in_progress().at("lights-out");
    const auto edited = [&](std::string_view from, std::string_view to) {
        return std::string{sound}.replace(sound.find(from), from.size(), to);
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {sound.substr(0, 90), "not valid JSON"},
        {edited("\"version\":1", "\"version\":1000"), "newer gridplay"},
        {edited("r1c1", "r9c9"), "move 1"}};
    for (const auto& [damaged, cause] : cases) {
        core::Sqlite{database}.run("UPDATE in_progress SET game = ?", {damaged});
        {
            Screen screen{{"-p", "lights-out"}};
            EXPECT_TRUE(screen.shows(cause)) << screen.text();
        }
        const Path kept = files_named("lights-out-kept").at(0);
        EXPECT_THAT(run({program, "--load", kept}).err, HasSubstr(cause));
        EXPECT_EQ(read_bytes(kept), damaged);
        std::filesystem::remove(kept);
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

#include "core/check/check.hpp"
#include "tests/support/fault.hpp"
#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

std::map<std::string, core::CheckResult> failures_of(const Path& plugin, double seconds = 120) {
    std::map<std::string, core::CheckResult> failures;
    const bool sound = core::check_plugin(plugin, seconds, [&](const core::CheckResult& result) {
        if (result.outcome == core::CheckResult::Outcome::failed) failures[result.name] = result;
    });
    EXPECT_EQ(sound, failures.empty());
    return failures;
}

class SoundPlugin : public testing::TestWithParam<std::string> {};

TEST_P(SoundPlugin, PassesEveryCheck) {
    const Sandbox sandbox;
    for (const auto& [name, result] : failures_of(build_folder / GetParam()))
        ADD_FAILURE() << name << ": " << result.detail << "\n" << result.reproduction;
}

std::vector<std::string> sound_plugins() {
    std::vector<std::string> files;
    for (const char* name : {"faulty", "dots", "gridlock"})
        files.push_back(fixture(name).lexically_relative(build_folder));
    for (const Path& file : core::plugin_files({shipped_plugins}))
        files.push_back(file.lexically_relative(build_folder));
    return files;
}

INSTANTIATE_TEST_SUITE_P(Check, SoundPlugin, testing::ValuesIn(sound_plugins()));

TEST(Check, EachCheckFailsForAPluginBrokenInJustThatWay) {
    const std::map<std::string, std::string> check_for{
        {"crash-in-info", "it loads"},
        {"no-rules", "the description is complete"},
        {"bad-sample", "the description is complete"},
        {"bad-preset", "every preset deals"},
        {"unsteady-seed", "the same seed gives the same board"},
        {"solved-deal", "deals are unsolved"},
        {"lossy-text", "text round trips"},
        {"takes-junk", "junk is refused"},
        {"shared-state", "apply leaves its input alone"},
        {"illegal-input", "random input gives only legal moves"},
        {"illegal-listed", "random input gives only legal moves"},
        {"not-finite", "scenes are finite"},
        {"short-animation", "an animation ends on the still picture"},
        {"unsolvable-deal", "deals are solvable"},
        {"wrong-solution", "solutions win"},
        {"illegal-hint", "hints are legal"},
        {"false-optimal", "claims of optimal agree with search"},
        {"straying-hint", "hints lead to the win"},
        {"no-way-right", "input can reach the win"},
        {"crash-in-marks", "hints can be drawn"},
        {"deaf-solver", "stopping is prompt"}};
    const Sandbox sandbox;
    for (const auto& [name, check] : check_for)
        EXPECT_TRUE(failures_of(Fault{sandbox, name.c_str()}.file()).contains(check)) << name;
}

TEST(Check, FaultsOfAPuzzleWithOneSolutionAndNotesAreCaught) {
    const Sandbox sandbox;
    const auto failures_with = [&](const char* name) {
        const Fault fault{sandbox, name};
        return failures_of(fixture("dots"));
    };
    EXPECT_TRUE(failures_with("several-solutions").contains("unique deals have one solution"));
    EXPECT_TRUE(failures_with("drops-notes").contains("text holds all that is drawn"));
    EXPECT_TRUE(failures_with("lenient-win").contains("only the one solution wins"));
    EXPECT_THAT(failures_with("throw-after-note").at("text round trips").reproduction,
                testing::ContainsRegex("the moves .*r1c[1-6][?] r1c"));
}

TEST(Check, ListsTheMembersWarnsOfSlipsAndSkipsWhatItCannotExamine) {
    const Sandbox sandbox;
    const Finished checked = run({program, "plugin", "check", fixture("dots")});
    EXPECT_EQ(checked.code, 0);
    for (const char* part :
         {"warn  the members are spelt right: found read_move, write_move, cost, input, solve; but",
          "'bound' is ignored; did you mean 'bounds'?", "'explain' is ignored, as it is private, overloaded",
          "'goal' is ignored", "skip  every preset deals: skipped, as it found nothing to examine"})
        EXPECT_THAT(checked.out, HasSubstr(part));
}

TEST(Check, WarnsOfAChoiceThatCannotBeDealt) {
    const Sandbox sandbox;
    const Finished checked = run({program, "plugin", "check", Fault{sandbox, "dead-choice"}.file()});
    EXPECT_THAT(checked.out,
                HasSubstr("warn  every choice deals: way=steep is offered, but: none was found"));
}

TEST(Check, TheSmallestSizeMayRefuseTheDefaultOptions) {
    const Sandbox sandbox;
    EXPECT_THAT(failures_of(Fault{sandbox, "fussy-size"}.file()), testing::IsEmpty());
}

TEST(Check, ACrashOrAHangFailsOneCheckWithItsSeedAndTheRestGoOn) {
    const Sandbox sandbox;
    const auto crashed = failures_of(Fault{sandbox, "crash-in-draw"}.file());
    ASSERT_EQ(crashed.size(), 4U);
    EXPECT_THAT(crashed.at("scenes are finite").detail, HasSubstr("crashed (Segmentation fault)"));
    EXPECT_EQ(crashed.at("scenes are finite").reproduction, "--seed 1 --size 5x1");
    EXPECT_THAT(failures_of(Fault{sandbox, "hang-in-marks"}.file(), 2).at("hints can be drawn").detail,
                HasSubstr("hung for 2 s"));
}

TEST(Check, TheCommandPrintsALineACheckAndMovesThatReproduceAFailure) {
    const Sandbox sandbox;
    EXPECT_EQ(run({program, "plugin", "check", fixture("faulty")}).code, 0);
    EXPECT_EQ(run({program, "plugin", "check", sandbox / "missing.so"}).code, 2);
    const Fault fault{sandbox, "illegal-input"};
    const Finished checked = run({program, "plugin", "check", fault.file()});
    EXPECT_EQ(checked.code, 1);
    EXPECT_THAT(checked.out, testing::StartsWith("ok    it loads\n"));

    constexpr std::string_view before = "to reproduce: --seed 1 --size 5x1, then the moves ";
    ASSERT_THAT(checked.out, HasSubstr(before));
    std::string_view rest = std::string_view{checked.out}.substr(checked.out.find(before) + before.size());
    const std::string board = run({program, "new", "-p", "faulty", "--seed", "1", "--size", "5x1"}).out;
    EXPECT_THAT(run({program, "apply", "-p", "faulty", board, std::string{take_until(rest, '\n')}}).err,
                HasSubstr("no way on"));
}

} // namespace
} // namespace gridplay::test

// The installed package, used from outside the source tree as an author would use it.

#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

#include <regex>

namespace gridplay::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

class Package : public testing::Test {
protected:
    void SetUp() override {
        // Moved after it is installed, to show that no path is baked in.
        succeeds({"cmake", "--install", build_folder, "--prefix", sandbox / "first"});
        std::filesystem::rename(sandbox / "first", prefix);
    }

    /// Runs in the sandbox, and returns the output.
    std::string succeeds(Words words) const {
        words.insert(words.begin(), {"-C", sandbox.path()});
        const Finished finished = run(words);
        EXPECT_EQ(finished.code, 0) << words[2] << '\n' << finished.out << finished.err;
        return finished.out;
    }

    Finished build(const Path& source, const Words& flags = {}) const {
        const std::string warnings = "-Wall -Wextra -Wpedantic -Werror";
        Words configure{"cmake",
                        "-G",
                        "Ninja",
                        "-S",
                        source,
                        "-B",
                        built,
                        "-DCMAKE_PREFIX_PATH=" + prefix.string(),
                        "-DCMAKE_C_FLAGS=-std=c99 " + warnings,
                        "-DCMAKE_CXX_FLAGS=" + warnings};
        configure.insert(configure.end(), flags.begin(), flags.end());
        succeeds(configure);
        return run({"cmake", "--build", built});
    }

    void expect_checked_and_solved(const std::string& id) const {
        EXPECT_THAT(succeeds({installed, "plugin", "check", built / (id + ".so")}),
                    Not(testing::ContainsRegex("(warn|skip  (deals|solutions|claims|input|hints are))")));
        const std::string board =
            succeeds({installed, "new", "--plugin-dir", built, "-p", id, "--seed", "1"});
        const std::string moves =
            succeeds({installed, "solve", "--plugin-dir", built, "-p", id, "--optimal", "--", board});
        EXPECT_THAT(
            succeeds({installed, "apply", "--plugin-dir", built, "-p", id, "--json", "--", board, moves}),
            HasSubstr("\"won\""));
    }

    Sandbox sandbox;
    Path prefix = sandbox / "a prefix";
    Path installed = prefix / "bin/gridplay";
    Path examples = prefix / "share/gridplay/examples";
    Path built = sandbox / "built";
};

TEST_F(Package, AScaffoldBuildsPassesItsTestsSolvesAndInstalls) {
    EXPECT_THAT(succeeds({installed, "plugin", "new", "turn-table"}),
                HasSubstr("-DCMAKE_PREFIX_PATH='" + prefix.string() + "'\n"));
    const std::string source =
        read_bytes(sandbox / "turn-table/puzzle.hpp") + read_bytes(sandbox / "turn-table/plugin.cpp");
    EXPECT_LT(std::count(source.begin(), source.end(), '\n'), 100);

    const Finished building = build(sandbox / "turn-table");
    ASSERT_EQ(building.code, 0) << building.out;
    EXPECT_THAT(succeeds({"ctest", "--test-dir", built, "--output-on-failure", "--no-tests=error"}),
                HasSubstr("100% tests passed"));
    expect_checked_and_solved("turn-table");
    EXPECT_THAT(succeeds({"nm", "-D", "--defined-only", built / "turn-table.so"}),
                testing::MatchesRegex("[0-9a-f]+ T gridplay_plugin\n"));
    succeeds({"cmake", "--install", built, "--prefix", prefix});
    EXPECT_THAT(succeeds({installed, "list"}), HasSubstr("Turn table"));
}

TEST_F(Package, AScaffoldNeverOverwritesOrLeavesItsFolder) {
    sandbox.write("work/taken/mine.txt", "mine");
    for (const char* name : {"taken", "../out", "a/b", "/tmp/x", ".", "", "Upper", "a b"}) {
        EXPECT_EQ(run({"-C", sandbox / "work", installed, "plugin", "new", name}).code, 2) << name;
    }
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator{sandbox / "work"}, {}), 2);
    EXPECT_FALSE(std::filesystem::exists(sandbox / "out"));
}

/// The fenced blocks of one language, joined.
std::string code_in(const std::string& page, std::string_view language) {
    std::string code;
    bool inside = false;
    for (const std::string_view line : split(page, '\n')) {
        if (inside && line != "```") code.append(line) += '\n';
        if (line.starts_with("```")) inside = line.substr(3) == language;
    }
    return code;
}

std::string without_spaces(std::string text) {
    std::erase_if(text, is_space);
    return text;
}

TEST_F(Package, TheTutorialsCodeIsTheExampleAndBuildsWithClang) {
    const std::string page = read_bytes(source_folder / "docs/writing-a-plugin.md");
    EXPECT_EQ(without_spaces(code_in(page, "cpp")),
              without_spaces(read_bytes(examples / "peg-solitaire/pegs.cpp")));
    EXPECT_EQ(code_in(page, "cmake"), read_bytes(examples / "peg-solitaire/CMakeLists.txt"));
    const Finished building = build(examples / "peg-solitaire", {"-DCMAKE_CXX_COMPILER=clang++"});
    ASSERT_EQ(building.code, 0) << building.out;
    expect_checked_and_solved("pegs");
}

TEST_F(Package, TheLogicTutorialsCodeIsTheLogicScaffoldAndSolves) {
    succeeds({installed, "plugin", "new", "slitherlink", "--kind", "logic"});
    const std::string tutorial = code_in(read_bytes(source_folder / "docs/writing-a-logic-puzzle.md"), "cpp");
    EXPECT_EQ(without_spaces(tutorial),
              without_spaces(std::regex_replace(read_bytes(sandbox / "slitherlink/plugin.cpp"),
                                                std::regex{"MyPuzzle"}, "Slitherlink")));
    succeeds({installed, "plugin", "new", "ring", "--kind", "logic"});
    const Finished building = build(sandbox / "ring", {"-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON"});
    ASSERT_EQ(building.code, 0) << building.out;
    const std::string board = succeeds({installed, "new", "--plugin-dir", built, "-p", "ring"});
    EXPECT_THAT(succeeds({installed, "solve", "--plugin-dir", built, "-p", "ring", "--grid", board}),
                HasSubstr("+---+"));
    EXPECT_THAT(
        succeeds({installed, "new", "--plugin-dir", built, "-p", "ring", "--technique", "full count"}),
        testing::StartsWith("7x7"));

    std::string source = read_bytes(sandbox / "ring/plugin.cpp");
    sandbox.write("ring/plugin.cpp",
                  std::string{source}.replace(source.find("solved_board"), 12, "solved_bord"));
    EXPECT_THAT(run({"cmake", "--build", built}).out,
                testing::ContainsRegex("'solved_bord' is ignored.*did you mean 'solved_board'"));
    sandbox.write("ring/plugin.cpp", source.replace(source.find("Board& solved, "), 0, "int, "));
    EXPECT_THAT(run({"cmake", "--build", built}).out,
                HasSubstr("repair must be: static bool repair(Board&, Cell, Rng&)"));
}

TEST_F(Package, ThePlainCExampleBuildsAndPlays) {
    const Finished building = build(examples / "pancakes");
    ASSERT_EQ(building.code, 0) << building.out;
    succeeds({installed, "plugin", "check", built / "pancakes.so"});
    EXPECT_EQ(succeeds({installed, "apply", "--plugin-dir", built, "-p", "pancakes", "312", "3 2"}), "123\n");
}

TEST_F(Package, FetchContentGivesTheSdkWithoutTheHostsLibraries) {
    const Path repository = sandbox / "repository";
    sandbox.copy(source_folder / "CMakeLists.txt", repository / "CMakeLists.txt");
    std::filesystem::copy(source_folder / "sdk", repository / "sdk",
                          std::filesystem::copy_options::recursive);
    succeeds({"sh", "-c",
              "cd repository && git init -q -b main && git add . && git -c user.name=test -c "
              "user.email=test@example.org commit -qm sdk"});

    sandbox.copy(examples / "peg-solitaire/pegs.cpp", "fetching/pegs.cpp");
    sandbox.write(
        "fetching/CMakeLists.txt",
        concat("cmake_minimum_required(VERSION 3.25)\nproject(fetching CXX)\ninclude(FetchContent)\n"
               "FetchContent_Declare(gridplay GIT_REPOSITORY file://",
               repository.string(),
               " GIT_TAG main)\n"
               "FetchContent_MakeAvailable(gridplay)\ngridplay_add_plugin(pegs pegs.cpp)\n"));
    const Finished building = build(sandbox / "fetching", {"-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON",
                                                           "-DCMAKE_DISABLE_FIND_PACKAGE_SFML=ON"});
    ASSERT_EQ(building.code, 0) << building.out;
    EXPECT_THAT(succeeds({installed, "list", "--plugin-dir", built}), HasSubstr("Peg solitaire"));
}

TEST_F(Package, AMissingPartOrSymbolStopsTheBuildInPlainWords) {
    const std::string whole = read_bytes(examples / "peg-solitaire/pegs.cpp");
    sandbox.copy(examples / "peg-solitaire/CMakeLists.txt", "broken/CMakeLists.txt");
    sandbox.write("broken/pegs.cpp", std::string{whole}.replace(whole.find("write_board"), 5, "print"));
    EXPECT_THAT(build(sandbox / "broken").out,
                HasSubstr("a puzzle needs: static std::string write_board(const Board&)"));
    const std::string_view estimate = "estimate(const Board& board";
    sandbox.write("broken/pegs.cpp",
                  std::string{whole}.insert(whole.find(estimate) + estimate.size(), ", int"));
    const std::string errors = build(sandbox / "broken").out;
    EXPECT_THAT(errors, HasSubstr("estimate must be: static int estimate(const Board&)"));
    EXPECT_EQ(errors.find("error:"), errors.rfind("error:"));
    sandbox.write("broken/pegs.cpp", "int elsewhere();\nextern \"C\" [[gnu::visibility(\"default\")]] int "
                                     "gridplay_plugin() { return elsewhere(); }\n");
    EXPECT_THAT(build(sandbox / "broken").out, HasSubstr("undefined reference to `elsewhere()'"));
}

} // namespace
} // namespace gridplay::test

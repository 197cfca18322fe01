#include "tests/support/fault.hpp"
#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace gridplay::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

class Cli : public testing::Test {
protected:
    static Finished gridplay(Words words, std::string_view input = "") {
        words.insert(words.begin(), program);
        return run(std::move(words), input);
    }

    static std::vector<json> objects_in(const Finished& finished) {
        std::vector<json> objects;
        for (const std::string_view line : split(trim(finished.out), '\n'))
            objects.push_back(json::parse(line));
        return objects;
    }

    static json object_from(Words words, std::string_view input = "") {
        words.emplace_back("--json");
        return objects_in(gridplay(std::move(words), input)).at(0);
    }

    Sandbox sandbox;
};

TEST_F(Cli, ListsThePuzzlesWithAbsolutePaths) {
    const json listed = object_from({"list"});
    EXPECT_EQ(listed.at(0).at("id"), "fifteen");
    EXPECT_EQ(listed.at(0).at("path"), (shipped_plugins / "fifteen.so").string());
    EXPECT_EQ(gridplay({"--list"}).out, gridplay({"list"}).out);
}

TEST_F(Cli, ABrokenPluginCostsOneLineAndNothingElse) {
    sandbox.copy(fixture("crashes"), "plugins/crashes.so");
    const Finished finished =
        gridplay({"--plugin-dir", sandbox / "plugins", "solve", "-p", "fifteen", "1 2/0 3", "--json"});
    EXPECT_EQ(finished.code, 0);
    EXPECT_EQ(finished.err, concat("gridplay: skipped ", (sandbox / "plugins/crashes.so").string(),
                                   ": it crashed (Segmentation fault) while loading\n"));
}

TEST_F(Cli, EveryCommandHasHelp) {
    for (const std::string command :
         {"play", "list", "info", "new", "solve", "apply", "render", "games", "records"}) {
        const Finished help = gridplay({command, "--help"});
        EXPECT_EQ(help.code, 0);
        EXPECT_THAT(help.out, HasSubstr("Usage: gridplay " + command));
        EXPECT_THAT(gridplay({"--help"}).out, HasSubstr("  " + command + ' '));
    }
    EXPECT_THAT(gridplay({"--version"}).out, testing::StartsWith("gridplay 1."));
    EXPECT_THAT(gridplay({"info", "-p", "lights-out"}).out, HasSubstr("Random or all-on; default random"));
}

TEST_F(Cli, BadUsageGetsExitTwoAndTheNearestNameOrTheRange) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"slove"}, "did you mean 'solve'"},
        {{"new", "-p", "fiften"}, "did you mean 'fifteen'"},
        {{"new", "-p", "15"}, "did you mean 'fifteen'"},
        {{"new"}, "--puzzle ID: fifteen"},
        {{"new", "-p", "fifteen", "--sead", "1"}, "did you mean '--seed'"},
        {{"new", "-p", "fifteen", "--cou", "1"}, "did you mean '--count'"},
        {{"new", "-p", "fifteen", "--option", "shufle=3"}, "did you mean 'shuffle'"},
        {{"new", "-p", "lights-out", "--option", "shape=warp"}, "did you mean 'wrap'"},
        {{"new", "-p", "fifteen", "--option", "shuffle=0"}, "from 1 to 1000000"},
        {{"new", "-p", "fifteen", "--size", "101"}, "from 2x2 to 100x100"},
        {{"new", "-p", "fifteen", "--seed", "-1"}, "from 0 to 18446744073709551615"},
        {{"new", "-p", "fifteen", "--seed", "--count", "2"}, "--seed needs a value"},
        {{"new", "-p", "fifteen", "--seed", "1", "--seed", "2"}, "twice"},
        {{"new", "-p", "fifteen", "stray"}, "unexpected word 'stray'"},
        {{"--size", "4", "solve"}, "unexpected word 'solve'"},
        {{"solve", "-p", "fifteen", "--time-limit", "nan", "1 2/0 3"}, "above 0"},
        {{"solve", "-p", "fifteen", "--all", "1 2/0 3"}, "can't list every solution"},
        {{"solve", "-p", "lights-out", "-x"}, "'-x'"},
        {{"solve", "-p", "lights-out", "--level", "61"}, "from 1 to 60"},
        {{"solve", "-p", "fifteen", "--file", "nowhere.txt"}, "nowhere.txt"},
        {{"apply", "-p", "fifteen", "1 2/0 3", "L L"}, "move 2"},
        {{"-p", "fifteen", "--size", "33"}, "gridplay solve"},
    };
    for (const auto& [words, message] : cases) {
        const Finished finished = gridplay(words);
        EXPECT_EQ(finished.code, 2) << message;
        EXPECT_THAT(finished.err, HasSubstr(message));
        EXPECT_EQ(finished.out, "") << message;
    }
}

TEST_F(Cli, PlayWithNoDisplaySaysSoAndExitsFour) {
    for (const Finished& finished :
         {gridplay({}), run({"DISPLAY=:48213", program, "play", "-p", "fifteen"})}) {
        EXPECT_EQ(finished.code, 4);
        EXPECT_THAT(finished.err, HasSubstr("display"));
    }
}

TEST_F(Cli, NewDealsOneBoardALineFromConsecutiveSeeds) {
    const TextPuzzle puzzle{"fifteen"};
    EXPECT_EQ(gridplay({"new", "-p", "fifteen", "--size", "3x2", "--seed", "7", "--count", "2"}).out,
              puzzle.deal({3, 2}, 7) + '\n' + puzzle.deal({3, 2}, 8) + '\n');
    EXPECT_NE(gridplay({"new", "-p", "fifteen"}).out, gridplay({"new", "-p", "fifteen"}).out);
}

TEST_F(Cli, NewExplainsADealApartFromItsBoardAndRefusesADifficultyThatIsOutOfReach) {
    const Finished explained = gridplay({"new", "-p", "masyu", "--seed", "1", "--explain"});
    EXPECT_EQ(explained.out, gridplay({"new", "-p", "masyu", "--seed", "1"}).out);
    EXPECT_THAT(explained.err, testing::HasSubstr("Tries at this easy deal"));
    const Finished refused = gridplay({"new", "-p", "sudoku", "--size", "4", "--option", "difficulty=hard"});
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, testing::HasSubstr("36 cells"));
}

TEST_F(Cli, SolveReadsAnArgumentAFileOrStandardInputAndFeedsApply) {
    const std::string board = "4 1 3\n7 0 5\n8 2 6\n";
    const Finished typed = gridplay({"solve", "-p", "fifteen", board});
    EXPECT_EQ(typed.err, "8 moves, the fewest possible\n");
    EXPECT_EQ(gridplay({"solve", "-p", "fifteen"}, board).out, typed.out);
    EXPECT_EQ(gridplay({"solve", "-p", "fifteen", "--file", sandbox.write("board.txt", board)}).out,
              typed.out);
    const json applied =
        object_from({"apply", "-p", "fifteen", "--file", sandbox / "board.txt", "-"}, typed.out);
    EXPECT_EQ(applied.at("board"), "1 2 3/4 5 6/7 8 0");
    EXPECT_EQ(applied.at("status"), "won");
    EXPECT_EQ(applied.at("length"), 8);
    EXPECT_EQ(gridplay({"apply", "-p", "lights-out", "--", "-*-/***/-*-", ""}).out, "010/111/010\n");
}

TEST_F(Cli, ABoardThatStartsWithDashesIsNotTakenForAFlag) {
    EXPECT_EQ(gridplay({"solve", "-*-/***/-*-", "-p", "lights-out"}).out, "r2c2\n");
    EXPECT_EQ(gridplay({"solve", "-p", "lights-out", "--*/-**/--*"}).out, "r2c3\n");
    EXPECT_EQ(gridplay({"apply", "-p", "lights-out", "---", "r1c1"}).out, "110\n");
    EXPECT_EQ(gridplay({"solve", "-p", "sokoban", "--###|###-#|#@$.#|#####", "--threads", "1"}).out, "R\n");
}

TEST_F(Cli, SolveListsSolutionsUpToTheLimit) {
    const json answer =
        object_from({"solve", "-p", "lights-out", "1111/1111/1111/1111", "--all", "--max-solutions", "3"});
    EXPECT_EQ(answer.at("solutions"), "16");
    EXPECT_EQ(answer.at("all").size(), 3U);
    EXPECT_EQ(answer.at("all").at(0), answer.at("moves"));
    EXPECT_EQ(answer.at("length"), 4);
    EXPECT_EQ(answer.at("optimal"), true);
}

TEST_F(Cli, ABatchGoesOnPastABadLineAndExitsWithTheHighestCode) {
    const Finished finished =
        gridplay({"solve", "-p", "fifteen", "--batch", "--json"}, "1 2/0 3\r\n\r\nnonsense\r\n2 1/3 0");
    const std::vector<json> answers = objects_in(finished);
    ASSERT_EQ(answers.size(), 3U);
    EXPECT_EQ(answers[0].at("status"), "solved");
    EXPECT_THAT(answers[1].at("message").get<std::string>(), HasSubstr("line 3"));
    EXPECT_EQ(answers[2].at("status"), "unsolvable");
    EXPECT_EQ(finished.code, 2);
    EXPECT_EQ(gridplay({"solve", "-p", "fifteen", "2 1/3 0"}).code, 1);
}

TEST_F(Cli, ABatchCountsLinesRightWhereAReadSplitsTheirEnding) {
    // Every even offset falls between a CR and its LF.
    std::string input = " ";
    for (int line = 0; line < 100'000; ++line) input += "\r\n";
    EXPECT_THAT(gridplay({"solve", "-p", "fifteen", "--batch"}, input + "nonsense").err,
                HasSubstr("line 100001:"));
}

TEST_F(Cli, ABatchRefusesALineThatIsTooLongWithoutWaitingForItsEnd) {
    const Process endless{{program, "solve", "-p", "fifteen", "--batch", "--json", "--file", "/dev/zero"}};
    EXPECT_TRUE(eventually([&] { return endless.output_so_far().find("too long") != std::string::npos; }));

    const std::vector<json> answers =
        objects_in(gridplay({"solve", "-p", "fifteen", "--batch", "--json"},
                            std::string(core::largest_file + 200'000, '1') + "\n1 2/0 3"));
    ASSERT_EQ(answers.size(), 2U);
    EXPECT_EQ(answers[0].at("status"), "invalid");
    EXPECT_EQ(answers[1].at("status"), "solved");
}

TEST_F(Cli, ABatchKeepsItsOrderOnManyThreads) {
    const std::string boards =
        gridplay({"new", "-p", "fifteen", "--size", "4x3", "--seed", "1", "--count", "300"}).out;
    std::string echoed;
    for (const json& answer :
         objects_in(gridplay({"solve", "-p", "fifteen", "--batch", "--json", "--threads", "6"}, boards))) {
        echoed += answer.at("board").get<std::string>() + '\n';
    }
    EXPECT_EQ(echoed, boards);
}

/// One of each sort of engine: digits, a loop and regions.
TEST_F(Cli, LogicPuzzlesAreSolvedAlikeOnManyThreads) {
    for (const char* id : {"kakuro", "masyu", "nurikabe"}) {
        const std::string boards =
            gridplay({"new", "-p", id, "--size", "6", "--seed", "1", "--count", "8"}).out;
        const Finished alone = gridplay({"solve", "-p", id, "--batch", "--threads", "1"}, boards);
        EXPECT_EQ(alone.code, 0) << alone.err;
        EXPECT_EQ(gridplay({"solve", "-p", id, "--batch", "--threads", "4"}, boards).out, alone.out);
    }
}

TEST_F(Cli, ATimeLimitGivesTheBestSoFarUnlessProofIsAskedFor) {
    const std::string board = TextPuzzle{"fifteen"}.deal({6, 6}, 1);
    const json best = object_from({"solve", "-p", "fifteen", board, "--time-limit", "0.2"});
    EXPECT_EQ(best.at("status"), "solved");
    EXPECT_EQ(best.at("optimal"), false);
    EXPECT_EQ(gridplay({"solve", "-p", "fifteen", board, "--time-limit", "0.2", "--optimal"}).code, 3);
}

TEST_F(Cli, CtrlCEndsEvenASolverThatNeverListens) {
    for (const char* name : {"slow-solver", "hang-in-solve"}) {
        const Fault fault{sandbox, name};
        Process solving{{program, "solve", "-p", "faulty", "--batch", "--optimal", "--threads", "1"},
                        "junk\n5 1\n"};
        ASSERT_TRUE(eventually([&] { return !solving.output_so_far().empty(); }));
        EXPECT_TRUE(eventually([&] {
            solving.signal(SIGINT);
            return !solving.is_running();
        }));
        EXPECT_EQ(solving.wait().code, 128 + SIGINT);
    }
}

TEST_F(Cli, OneCtrlCPrintsTheBestAnswerHoweverLong) {
    const TextPuzzle tiles{"fifteen"};
    const std::string board = tiles.deal({80, 80}, 1);
    Process solving{
        {program, "solve", "-p", "fifteen", "--batch", "--json", "--time-limit", "600", "--threads", "1"},
        "1 2/0 3\n" + board};
    // The first answer shows that the signal is caught, and processor time that the search is under way.
    ASSERT_TRUE(eventually([&] { return !solving.output_so_far().empty(); }));
    ASSERT_TRUE(eventually([&] { return solving.processor_seconds() > 3; }, 120));
    solving.signal(SIGINT);
    EXPECT_TRUE(tiles.wins(board, objects_in(solving.wait()).at(1).at("moves").get<std::string>()));
}

TEST_F(Cli, AProofThatGivesUpHandsOverItsBestAnswer) {
    const TextPuzzle tiles{"fifteen"};
    const std::string board = tiles.deal({8, 8}, 1);
    const json answer = object_from({"solve", "-p", "fifteen", board, "--optimal", "--time-limit", "0.5"});
    EXPECT_EQ(answer.at("status"), "gave-up");
    EXPECT_TRUE(tiles.wins(board, answer.at("best_moves").get<std::string>()));
}

TEST_F(Cli, AnOptionThatChangesTheRulesAppliesToAGivenBoardOrIsRefused) {
    const Words wrapping{"-p", "lights-out", "--option", "shape=wrap"};
    const auto with_wrap = [&](Words words) {
        words.insert(words.begin() + 1, wrapping.begin(), wrapping.end());
        return words;
    };
    EXPECT_EQ(object_from(with_wrap({"solve", "1101/1000/0000/1000"})).at("moves"), "r1c1");
    EXPECT_EQ(object_from(with_wrap({"solve", "--batch"}), "1101/1000/0000/1000").at("length"), 1);
    EXPECT_EQ(gridplay(with_wrap({"apply", "000/000/000", "r1c1"})).out, "wrap:111/100/100\n");
    EXPECT_THAT(gridplay(with_wrap({"apply", "--level", "1", ""})).out, testing::StartsWith("wrap:"));
    EXPECT_EQ(gridplay({"solve", "-p", "lights-out", "--option", "shape=cross", "wrap:111/100/100"}).code, 2);
}

TEST_F(Cli, ListsAPacksLevelsWithTheCauseOfEachBadOne) {
    const json levels = object_from({"levels", "-p", "sokoban", "--file", "-"},
                                    "; One\n#####\n#@$.#\n#####\n\n#####\n#@$$#\n#####\n");
    EXPECT_EQ(levels.at(0),
              (json{{"number", 1}, {"title", "One"}, {"board", "#####|#@$.#|#####"}, {"error", ""}}));
    EXPECT_THAT(levels.at(1).at("error"), HasSubstr("line 6"));
    EXPECT_EQ(object_from({"levels", "-p", "lights-out"}).size(), 60U);
}

TEST_F(Cli, AClosedPipeEndsQuietlyAndAFullDiskDoesNot) {
    const Finished piped =
        run({"sh", "-c",
             concat("trap '' PIPE; '", program.string(), "' new -p fifteen --count 1000000000 | head -1")});
    EXPECT_EQ(piped.err, "");
    EXPECT_EQ(std::count(piped.out.begin(), piped.out.end(), '\n'), 1);
    EXPECT_EQ(run({"sh", "-c", concat('\'', program.string(), "' new -p fifteen >/dev/full")}).code, 4);
}

TEST_F(Cli, RenderWritesTheSceneWithTheSolversMarks) {
    const auto circles = [](const std::string& svg) { return split(svg, '\n').size(); };
    const std::string plain = gridplay({"render", "-p", "lights-out", "111/111/111"}).out;
    EXPECT_EQ(gridplay({"render", "-p", "lights-out", "111/111/111", "--solution", "--output",
                        sandbox / "marked.svg"})
                  .code,
              0);
    EXPECT_EQ(circles(read_bytes(sandbox / "marked.svg")), circles(plain) + std::size_t{2} * 5);
    EXPECT_THAT(gridplay({"render", "-p", "fifteen", "1 2/0 3", "--image", "builtin"}).out,
                HasSubstr("data:image/png;base64,iVBOR"));
    EXPECT_EQ(gridplay({"render", "-p", "fifteen", "1 2/0 3", "--output", sandbox / "no/folder.svg"}).code,
              4);
}

TEST_F(Cli, APluginsTextStaysText) {
    const Fault fault{sandbox, "markup"};
    EXPECT_THAT(gridplay({"list"}).out, Not(HasSubstr("\x1B")));
    EXPECT_THAT(gridplay({"info", "-p", "faulty"}).out, Not(HasSubstr("\x1B")));
    EXPECT_EQ(object_from({"info", "-p", "faulty"}).at("name"), "<b>=\"A[31m&");
    const std::string svg = gridplay({"render", "-p", "faulty", "5 1"}).out;
    EXPECT_THAT(
        svg, testing::AllOf(HasSubstr("&#60;script&#62;"), Not(HasSubstr("<script")), Not(HasSubstr("<b>"))));
}

} // namespace
} // namespace gridplay::test

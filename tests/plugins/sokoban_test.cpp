#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"

#include <gridplay/values/rng.hpp>

#include <gmock/gmock.h>

#include <set>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

const TextPuzzle& boxes() {
    static const TextPuzzle puzzle{"sokoban"};
    return puzzle;
}

constexpr std::string_view room = "######|#----#|#-$@-#|#-.--#|######";

/// Breadth-first search over single steps, with rules of its own, on a 7x6 room. -1 if there is no win.
int fewest_steps(const std::string& squares) {
    const auto places_of = [&](std::string_view marks) {
        std::set<int> places;
        for (int at = 0; at < std::ssize(squares); ++at) {
            if (marks.find(squares[static_cast<std::size_t>(at)]) != std::string_view::npos)
                places.insert(at);
        }
        return places;
    };
    const std::set<int> walls = places_of("#");
    using Position = std::pair<int, std::set<int>>;
    std::vector<Position> queue{{*places_of("@").begin(), places_of("$")}};
    std::map<Position, int> steps{{queue.front(), 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        if (queue[next].second == places_of(".")) return steps[queue[next]];
        for (const int way : {-8, -1, 1, 8}) {
            Position moved{queue[next].first + way, queue[next].second};
            if (walls.contains(moved.first)) continue;
            if (moved.second.erase(moved.first) > 0 &&
                (walls.contains(moved.first + way) || !moved.second.insert(moved.first + way).second))
                continue;
            if (steps.try_emplace(moved, steps[queue[next]] + 1).second) queue.push_back(moved);
        }
    }
    return -1;
}

TEST(Sokoban, StepsAndPushesAreCountedAndWrittenByWhatTheyDo) {
    std::string written;
    const core::Played played = boxes()->apply(boxes()->parse(room), "U l d",
                                               [&](std::string_view move, std::int64_t) { written += move; });
    EXPECT_EQ(written, "ulD");
    EXPECT_EQ(played.cost, 3);
    EXPECT_EQ(boxes()->standing(played.state).status.counters.at(0).value, 1);
    EXPECT_TRUE(boxes()->is_won(played.state));
    EXPECT_THAT(failure_of([] { boxes().after(room, "2l"); }),
                HasSubstr("move 2, '2l': that box is against a wall"));
    EXPECT_FALSE(boxes().wins(room, "dl"));
}

TEST(Sokoban, TheSolverAndTheStuckWarningAgreeWithBreadthFirstSearch) {
    Rng rng{6};
    int solvable = 0;
    for (int round = 0; round < 1500; ++round) {
        const auto box_count = static_cast<std::size_t>(round % 3) + 1;
        std::string inside = concat("@##", std::string(box_count, '$'), std::string(box_count, '.'));
        inside.resize(20, '-');
        rng.shuffle(inside);
        std::string level = "#######|";
        for (std::size_t row = 0; row < 4; ++row) level += concat('#', inside.substr(5 * row, 5), "#|");
        level += "#######";

        const int fewest = fewest_steps(level);
        const core::Answer answer = boxes().solve(level);
        ASSERT_EQ(answer.solved()                                     ? answer.length
                  : answer.status == core::Answer::Status::unsolvable ? -1
                                                                      : -2,
                  fewest)
            << level;
        ASSERT_TRUE(fewest < 0 || boxes()->standing(boxes()->parse(level)).status.phase == Phase::playing)
            << level;
        solvable += fewest < 0 ? 0 : 1;
    }
    EXPECT_GT(solvable, 100);
}

TEST(Sokoban, ItSaysWhichBoxCanNeverReachAGoal) {
    for (const char* level : {"######|#----#|#$@--#|#-.--#|######", "#######|#.$$.-#|#--@--#|#######"}) {
        const Status status = boxes()->standing(boxes()->parse(level)).status;
        EXPECT_EQ(status.phase, Phase::stuck);
        EXPECT_THAT(status.message,
                    testing::MatchesRegex("the box at row ., column . can never reach a goal"));
    }
}

TEST(Sokoban, AClickWalksThereAsOneStepOrPushes) {
    EXPECT_EQ(boxes().react(room, {click({1, 1})}).text, "u l l");
    EXPECT_EQ(boxes().after(room, boxes().react(room, {click({2, 2}), click({2, 1})}).text),
              "######|#----#|#$@--#|#-.--#|######");
    EXPECT_EQ(boxes().react("#######|#@-$-.#|#######", {click({1, 4})}).kind, GP_REFUSED);
}

TEST(Sokoban, TheBuiltInLevelsAreSolvedAndGetLonger) {
    const std::vector<Level> levels = boxes()->levels();
    ASSERT_GE(levels.size(), 20U);
    std::int64_t last = 0;
    for (const Level& level : levels) {
        const core::Answer answer = boxes().solve(level.board);
        EXPECT_GT(answer.length, std::exchange(last, answer.length)) << level.title;
    }
}

TEST(Sokoban, EveryDealIsSolvable) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        for (const Size size : {Size{6, 6}, {9, 8}})
            EXPECT_GT(boxes().solve(boxes().deal(size, seed)).length, 0);
    }
}

constexpr std::string_view pack =
    "My pack\nAuthor: nobody\n##########\n\n"
    "; First\n\n  #####\n  #@$.#\n  #####\n\n"
    "4#\r\n#_.3#\r\n#2(-)bp#|6#\r\nTitle: Run lengths\r\nComment:\r\n#@#\r\nComment-End:\r\n\r\n"
    "; Slip\n#####\n#@x.#\n#####\n\n"
    "; Open\n#####\n#@$.\n#####\n\n"
    "# Last one\n#####\n#+$ #\n# * #\n#####\nSolution\nrrddLL\n";

TEST(Sokoban, APackKeepsItsTitlesAndOneBadLevelSpoilsNoOther) {
    const std::vector<Level> levels = boxes()->read_pack(pack);
    std::vector<std::string> read(levels.size());
    std::transform(levels.begin(), levels.end(), read.begin(),
                   [](const Level& level) { return concat(level.title, ' ', level.board, level.error); });
    EXPECT_THAT(read, testing::ElementsAre("First #####|#@$.#|#####", "Run lengths ####|#-.###|#--$@#|######",
                                           HasSubstr("Slip line 21: 'x'"),
                                           HasSubstr("Open line 25: the walls have a gap"),
                                           "Last one #####|#+$-#|#-*-#|#####"));
    for (const auto& [level, cause] : {std::pair{"#####|#@$@#|#####", "second player"},
                                       {"#####|#-$.#|#####", "no player"},
                                       {"######|#@$$.#|######", "as many goals as boxes"},
                                       {"99999#", "too large"}}) {
        EXPECT_THAT(failure_of([text = level] { boxes().read(text); }), HasSubstr(cause));
    }
}

TEST(Sokoban, APackHasALevelListWhoseProgressSurvivesRenaming) {
    const Sandbox sandbox;
    EXPECT_THAT(run({program, "solve", "-p", "sokoban", "--file", sandbox.write("mine.sok", pack)}).err,
                HasSubstr("has 5 levels; choose one with --level"));
    EXPECT_EQ(run({program, "solve", "-p", "sokoban", "--file", sandbox / "mine.sok", "--level", "1"}).out,
              "R\n");
    {
        Screen screen{{"-p", "sokoban", "--file", sandbox / "mine.sok"}};
        screen.tap("Level 3");
        EXPECT_TRUE(screen.shows("Line 21"));
        screen.tap("Level 1");
        screen.press(Key::right);
        screen.tap("Next level");
        screen.tap("Next level");
        EXPECT_TRUE(screen.shows("mine · 5"));
    }
    EXPECT_TRUE(
        (Screen{{"-p", "sokoban", "--file", sandbox.write("renamed.xsb", pack)}}.shows("1 of 5 solved")));
}

} // namespace
} // namespace gridplay::test

// The puzzles that are little but their rules.

#include "tests/support/logic_play.hpp"

#include <gridplay/text/move_reader.hpp>
#include <gridplay/values/grid.hpp>

#include <gmock/gmock.h>

#include <set>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

class Genres : public testing::TestWithParam<const char*> {
protected:
    std::string smallest_deal() const { return puzzle.deal(puzzle->info().sizes.min, 1); }

    TextPuzzle puzzle{GetParam()};
};

TEST_P(Genres, DealsHaveOneSolutionAndTheirHardestHintIsTheirDifficulty) {
    for (const std::string difficulty : {"easy", "medium", "hard"}) {
        const std::string board = puzzle.deal(puzzle->info().sizes.initial, 2, "difficulty=" + difficulty);
        EXPECT_EQ(puzzle.solve(board).solution_count, "1") << board;
        EXPECT_EQ(hardest_hint_to_win(puzzle, board), difficulty) << board;
    }
}

TEST_P(Genres, IsWonByTapsAloneAndByDrags) {
    const std::string board = smallest_deal();
    for (const bool by_taps_alone : {true, false}) {
        Table table{puzzle, board};
        for (const Gesture& gesture : gestures_for(GetParam(), puzzle.solve(board).moves, by_taps_alone)) {
            table.drag(gesture.from, gesture.to);
            if (gesture.digit != 0)
                table.send({Event::Kind::button, static_cast<std::uint32_t>(gesture.digit - '0')});
        }
        EXPECT_TRUE(table.is_won()) << table.text();
    }
}

TEST_P(Genres, ALinkIsReadWhereverItStandsAndADamagedOneIsRefused) {
    const std::string board = smallest_deal();
    if (board.find(':') != std::string::npos) GTEST_SKIP() << "it has no links";
    std::string_view rest = board;
    const std::string name{take_until(rest, '/')};
    for (const std::string& text : {"https://puzz.link/p?" + board, "http://pzv.jp/p.html?" + board + "/\r\n",
                                    concat("Try [this](https://puzz.link/p?", name, "_edit/", rest, ")!"),
                                    "<https://pzplus.tck.mn/p?type=player&" + board + '>'})
        EXPECT_EQ(puzzle.read(text), board) << text;

    const auto failure_for = [&](const std::string& link) {
        return failure_of([&] { puzzle.read("https://puzz.link/p?" + link); });
    };
    // Skyscrapers' givens may be left off.
    const std::size_t shortest = name == "skyscrapers" ? name.size() + 8 : board.size();
    for (std::size_t length = name.size(); length < shortest; ++length)
        EXPECT_THAT(failure_for(board.substr(0, length)), testing::ContainsRegex("cut short|size must be"))
            << length;
    EXPECT_THAT(failure_for(board + std::string(20, '1')), HasSubstr("past the end of its board"));
    EXPECT_THAT(failure_for(concat("tapa/", rest)), HasSubstr("a link to a puzzle of 'tapa'"));
    EXPECT_THAT(failure_for(concat(name, "/f/", rest)), HasSubstr("variant"));
    EXPECT_THAT(failure_for(name + "/101/5/g"), HasSubstr("size must be"));
    EXPECT_THAT(failure_for(name + "/5/5/!"), HasSubstr("character 1"));
}

INSTANTIATE_TEST_SUITE_P(Each, Genres, testing::ValuesIn(kit_genres),
                         [](const auto& id) { return without_dashes(id.param); });

TEST(GenreRules, SmallBoardsHaveTheSolutionsThatTheirRulesGive) {
    struct Case {
        const char* id;
        const char* board;
        const char* moves;
    };
    for (const Case& each : {
             Case{"masyu", "B . .\n. . W\nB . .", "r1c1B r1c3B r2c1B r2c3B r1c1R r1c2R r3c1R r3c2R"},
             Case{"yajilin", ". . 1D\n. . .", "r1c1B r1c2B r1c1R r2c1R r2c3"},
             Case{"bridges", "2 . 3\n. . .\n. . ?", "r1c3B=1 r1c1R=2"},
             Case{"nurikabe", "1 . ?\n. . .\n. . 3", "r1c2 r2c1 r2c2 r2c3"},
             Case{"nurikabe", "2 . .\n. . .\n. . 2", "several"},
             Case{"nurikabe", "1 . 1\n. . .", "r1c2 r2c1 r2c2 r2c3"},
             Case{"heyawake", "heyawake/3/1/og1g", ""},
             Case{"heyawake", "heyawake/3/1/o1g0", "r1c1"},
             Case{"kakuro", "# 4\\ 3\\\n\\3 . .\n\\4 . .", "r1c1=1 r1c2=2 r2c1=3 r2c2=1"},
             Case{"fillomino", "3 . 1\n. 2 .", "r1c2=3 r2c1=3 r2c3=2"},
             Case{"light-up", "https://puzz.link/p?akari/3/1/g2g", "r1c1 r1c3"},
             Case{"slitherlink", "https://puzz.link/p?slither/2/1/4.", "r1c1T r1c1B r1c1L r1c2L"},
         }) {
        const core::Answer answer = TextPuzzle{each.id}.solve(each.board);
        EXPECT_EQ(to_number(answer.solution_count) > 1 ? "several" : answer.moves, each.moves)
            << each.board << answer.message;
    }
}

TEST(GenreRules, LinksOfThePuzzlesWithOtherNotationsAreRead) {
    EXPECT_EQ(TextPuzzle{"light-up"}.read("https://puzz.link/p?lightup/4/2/.b5h"), "4x2:B1b0c");
    EXPECT_EQ(TextPuzzle{"slitherlink"}.read("https://puzz.link/p?slither/3/2/.8c"), "3x2t0:?3a2b");
    EXPECT_EQ(TextPuzzle{"sudoku"}.read("https://puzz.link/p?sudoku/4/4/1g3h4g2g1l"), "1.3..4.2.1......");
}

/// Tries every set of walls on a board of two rows.
int fillomino_count_by_brute_force(int width) {
    const Size size{width, 2};
    std::set<std::string> solutions;
    for (unsigned walls = 0; walls < 1U << (3 * width - 2); ++walls) {
        Grid<int> regions{size};
        for (int index = 0; index < size.area(); ++index) regions[index] = index;
        std::vector<std::pair<Cell, Cell>> pairs;
        for (const Cell cell : size.cells()) {
            for (const Direction way : {Direction::right, Direction::down}) {
                if (size.contains(cell.step(way))) pairs.emplace_back(cell, cell.step(way));
            }
        }
        for (unsigned side = 0; const auto& [cell, next] : pairs) {
            const int joined = ((walls >> side++) & 1U) != 0 ? -1 : regions[next];
            for (int index = 0, into = regions[cell]; index < size.area(); ++index)
                regions[index] = regions[index] == joined ? into : regions[index];
        }
        const auto are_twins = [&](const std::pair<Cell, Cell>& pair) {
            return regions[pair.first] != regions[pair.second] &&
                   regions.count(regions[pair.first]) == regions.count(regions[pair.second]);
        };
        if (std::none_of(pairs.begin(), pairs.end(), are_twins))
            solutions.insert(write_grid(
                regions, [&](int region) { return regions.count(region); }, " "));
    }
    return static_cast<int>(solutions.size());
}

TEST(Fillomino, CountsAgreeWithBruteForceWhereARegionMayBeLargerThanAnyGiven) {
    const TextPuzzle fillomino{"fillomino"};
    EXPECT_EQ(fillomino.solve("fillomino/3/2/l").solution_count, concat(fillomino_count_by_brute_force(3)));
    EXPECT_EQ(fillomino.solve("fillomino/5/2/p").solution_count, concat(fillomino_count_by_brute_force(5)));
    const std::string board = "fillomino/23/1/zi";
    std::string moves;
    for (const Cell cell : Size{23, 1}.cells()) moves += concat(cell, "=23 ");
    EXPECT_TRUE(fillomino.wins(board, moves));
    EXPECT_FALSE(fillomino.wins(board, moves + "r1c1=1"));
}

TEST(Bridges, ADealHasIslandsAtEveryEdge) {
    const TextPuzzle bridges{"bridges"};
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const std::string board = bridges.deal({9, 9}, seed);
        const std::string moves = bridges.solve(board).moves;
        EXPECT_THAT(moves, testing::AllOf(HasSubstr("r1c"), testing::ContainsRegex("c1[RB]"))) << board;
    }
}

TEST(GenreKeys, EachKindOfAnswerIsEnteredByKeysAlone) {
    struct Case {
        const char* id;
        const char* board;
        const char* keys;
    };
    for (const Case& each :
         {Case{"masyu", "B . .\n. . W\nB . .", "> >>vv<<^^"},
          Case{"yajilin", ". . 1D\n. . .", "> >v<^ v>>\n"},
          Case{"bridges", "2 . 3\n. . .\n. . 1", "> > >> v"},
          Case{"nurikabe", "1 . 1\n. . .", ">>\nv\n<\n>>\n"}, Case{"heyawake", "heyawake/3/1/o1g0", ">\n"},
          Case{"kakuro", "# 4\\ 3\\\n\\3 . .\n\\4 . .", ">1>2v1<3"},
          Case{"fillomino", "fillomino/10/1/gaaaaaaaaa", ">10"},
          Case{"star-battle", "starbattle/4/4/1/000vvs", ">>\n>>v\n<<<v\n>>v\n"},
          Case{"hitori", "1 1\n2 3", ">\n"}, Case{"tents", "2x1:_a,0,1,1", ">>\n"},
          Case{"lits", "lits/4/1/0", ">\n>\n>\n>\n"}, Case{"slant", "2x1:a2d", ">/>\\"},
          Case{"shikaku", "2 2\n. .", ">> vv"}, Case{"skyscrapers", "2:1///////", ">2>1v2<1"},
          Case{"calcudoku", "2:_5,a1a2a2a1", ">1>2v1<2"}, Case{"futoshiki", "2:0R,0,0,0,", ">2>1v2<1"}}) {
        const TextPuzzle puzzle{each.id};
        Table table{puzzle, each.board};
        table.type(each.keys);
        EXPECT_TRUE(table.is_won()) << table.text();
    }
}

TEST(GenreEditors, EachKindOfClueIsEnteredByKeysAlone) {
    struct Case {
        const char* id;
        const char* empty;
        const char* keys;
        const char* wanted;
    };
    for (const Case& each :
         {Case{"masyu", "masyu/3/2/00", "b w", "B . W\n. . ."},
          Case{"yajilin", "yajilin/3/2/f", "12r ?u", "12R . ?U\n. . ."},
          Case{"bridges", "hashi/3/2/l", "2 ?", "2 . ?\n. . ."},
          Case{"nurikabe", "nurikabe/3/2/l", "12 v3", "12 . .\n. 3 ."},
          Case{"heyawake", "heyawake/3/2/00g", ">> vv/>1", "heyawake/3/2/k0g1"},
          Case{"kakuro", "kakuro/2/2/n----", "4 >#", "# 4\\ #\n# . #\n# . ."},
          Case{"fillomino", "fillomino/6/2/r", "12 3", "12 3 . . . .\n. . . . . ."},
          Case{"star-battle", "starbattle/3/2/1/00", "3/>> vv", "starbattle/3/2/3/k0"},
          Case{"hitori", "hitori/3/2/......", "12 3", "1 2 .\n3 . ."},
          Case{"tents", "2x2:d,,,,", "12/v>t", "2x2:c_,1,2,,"},
          Case{"lits", "lits/3/2/00", ">> vv", "lits/3/2/k0"}, Case{"slant", "2x1:f", "1 0", "2x1:1a0c"},
          Case{"shikaku", "shikaku/3/2/l", "4 v2", "4 . .\n. 2 ."},
          Case{"skyscrapers", "2:///////", "2/>1", "2:2///////,a1b"},
          Case{"calcudoku", "2:d,?", ">> vv/3+2*", "2:__b,a3m2"},
          Case{"futoshiki", "2:0,0,0,0,", "`>/v2", "2:0R,0,2,0,"},
          Case{"sudoku", "................", "1\\", "2x2x:1o"},
          Case{"sudoku", "................", "/>> vvvv", "4j:p,_bbbn"},
          Case{"sudoku", "................", "//>> vvvv/10 ", "2x2k:p,_bbbn,10o"}}) {
        const TextPuzzle puzzle{each.id};
        Table table{puzzle, each.empty};
        table.is_editing = true;
        table.type(each.keys);
        EXPECT_EQ(table.text(), puzzle.read(each.wanted)) << each.id;
    }
}

TEST(Shikaku, ADragFromTheMiddleOfACellDrawsARectangleAndClearsItsInside) {
    const TextPuzzle shikaku{"shikaku"};
    Table table{shikaku, "4 . 2\n. . .;r1c1R"};
    table.drag({2.5F, 0.5F}, {2.5F, 0.55F});
    EXPECT_EQ(table.text(), shikaku.read("4 . 2\n. . .;r1c1R"));
    table.drag({1.8F, 1.8F}, {-3, -3});
    EXPECT_TRUE(table.is_won()) << table.text();
}

TEST(GenreSizes, TheLargestOfEachLaterGenreAreRead) {
    const auto repeated = [](std::string_view piece, int times) {
        std::string text;
        for (int done = 0; done < times; ++done) text += piece;
        return text;
    };
    // Each row is a rectangle, or a room.
    EXPECT_EQ(TextPuzzle{"shikaku"}.solve("100x100:" + repeated("100zzzu", 100)).length, 99 * 100);
    const std::string rows = std::string(1980, '0') + std::string(1980, 'v');
    for (const auto& [id, board] :
         {std::pair<std::string, std::string>{"star-battle", "starbattle/100/100/25/" + rows},
          {"lits", "lits/100/100/" + rows},
          {"hitori", "hitori/100/100/" + repeated("-2s", 10'000)},
          {"slant", "gokigen/100/100/" + repeated("z", 510) + 'a'},
          {"tents", "tents/100/100/" + repeated("z", 10) + repeated("4", 2000)},
          {"skyscrapers", "skyscrapers/16/16/" + repeated("3", 64)},
          {"futoshiki", "16:" + repeated("0,", 256)},
          {"calcudoku", "16:z19e,a2176"}})
        EXPECT_EQ(TextPuzzle{id}.read(board), board) << id;
}

TEST(GenreSizes, TheLargestBoardsAreReadSolvedAndHinted) {
    // A 1 in every other cell of every other row leaves the sea only one way.
    Grid<char> ones{{99, 99}, '.'};
    for (const Cell cell : ones.cells()) ones[cell] = cell.row % 2 == 1 && cell.column % 2 == 1 ? '1' : '.';
    const TextPuzzle nurikabe{"nurikabe"};
    const std::string board = nurikabe.read(write_grid(ones, [](char mark) { return mark; }));
    EXPECT_EQ(nurikabe.solve(board).length, 99 * 99 - 49 * 49);
    core::Job job;
    EXPECT_EQ(nurikabe->hint({nurikabe->parse(board), nurikabe.options(""), job}).technique,
              "finished island");
    EXPECT_EQ(TextPuzzle{"kakuro"}.solve("kakuro/20/1/zn" + std::string(21, '-')).status,
              core::Answer::Status::unsolvable);
    EXPECT_EQ(TextPuzzle{"masyu"}.solve("masyu/100/100/9" + std::string(3333, '0')).status,
              core::Answer::Status::unsolvable);
}

} // namespace
} // namespace gridplay::test

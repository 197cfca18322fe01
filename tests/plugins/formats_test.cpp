// The outside formats that players bring.

#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view one_push = "#####\n#@$.#\n#####\n";

std::vector<std::string> titles_in(const std::string& pack) {
    std::vector<std::string> titles;
    for (const Level& level : TextPuzzle { "sokoban" } -> read_pack(pack))
        titles.push_back(level.title + level.error);
    return titles;
}

std::string refusal_of(std::string_view id, const std::string& text) {
    return failure_of([&] { TextPuzzle{id}.read(text); });
}

TEST(SokFormat, TitlesAreToldFromNotesAndSavedSolutions) {
    EXPECT_THAT(titles_in(concat("First\n\n", one_push, "\nSolution\nR\n\nSecond\n\n", one_push)),
                ElementsAre("First", "Second"));
    EXPECT_THAT(titles_in(concat(one_push, "Title: A\nAuthor: B\n\n", one_push, "Title: C\n")),
                ElementsAre("A", "C"));
    EXPECT_THAT(titles_in(concat("Some notes\nof two lines\n\n", one_push)), ElementsAre(""));
}

TEST(SokFormat, ACommentHidesLevelsOnlyIfItIsClosed) {
    EXPECT_EQ(titles_in(concat(one_push, "Comment: easy\n\n", one_push, '\n', one_push)).size(), 3U);
    EXPECT_EQ(titles_in(concat(one_push, "Comment:\n", one_push, "Comment-End:\n\n", one_push)).size(), 2U);
}

TEST(SokFormat, ARowNeedsNoWall) {
    EXPECT_EQ(TextPuzzle{"sokoban"}.read("#####\n#@$.#\n#####\n-\n-***\n"), "#####|#@$.#|#####|-|-***");
}

TEST(SokFormat, MovesMayHaveGroupsAndACurrentPlace) {
    const TextPuzzle sokoban{"sokoban"};
    const auto spelled = [&](const std::string& moves) {
        return sokoban->read_typed_moves(sokoban->parse(one_push), moves, {});
    };
    EXPECT_EQ(spelled("2(2(dr)R)*l\nu"), "drdrRdrdrRlu");
    EXPECT_THAT(failure_of([&] { spelled("r2(dr"); }), HasSubstr("not closed"));
    EXPECT_THAT(failure_of([&] { spelled("[rr]L"); }), HasSubstr("reverse mode"));
    EXPECT_THAT(failure_of([&] { spelled("9999(9999(lr))"); }), HasSubstr("16777216"));
}

TEST(SlcFormat, LevelsAreReadWithTheirTitles) {
    const std::string level = "<L>#####</L>\n<L>#@$.#</L><L>#####</L></Level>";
    EXPECT_THAT(
        titles_in(concat(R"(<?xml version="1.0"?><SokobanLevels><LevelCollection><Level Id="A &amp; B">)",
                         level, R"(<Level Id="2">)", level, "</LevelCollection></SokobanLevels>")),
        ElementsAre("A & B", "2"));
    EXPECT_THAT(refusal_of("sokoban", "<SokobanLevels>\n<Level>\n</SokobanLevels>"),
                HasSubstr("line 3: the XML is damaged"));
}

TEST(NonFormat, CountedHeadingsUnknownLinesAndOneColourAreRead) {
    for (const char* text :
         {"rows 2\n1\n2\ncolumns 2\n2\n1\n", "width 2\nheight 2\nrating high\nrows\n1\n2\n\ncolumns\n2\n1\n",
          "color a #ff0000\nwidth 2\nheight 2\nrows\n1a\n2a\ncolumns\n2a\n1a\n"})
        EXPECT_EQ(TextPuzzle{"nonogram"}.read(text), "2x2:2/1/1/2") << text;
    EXPECT_THAT(refusal_of("nonogram", "rows\n1a\n2b\ncolumns\n2a\n1a\n"), HasSubstr("second colour"));
    EXPECT_THAT(refusal_of("nonogram", "<puzzleset>\n</puzzleset>"), HasSubstr("XML"));
}

TEST(TathamFormats, LinksSavedGamesAndSquareSizesGiveTheStartingBoard) {
    const std::string site = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/";
    const std::string saved =
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :7:Fifteen\n"
        "PARAMS  :3:2x2\nCPARAMS :3:2x2\nDESC    :7:1,2,0,3\nNSTATES :1:2\nMOVE    :4:M1,1\n";
    for (const std::string& text :
         {site + "fifteen.html#2x2:1,2,0,3", site + "fifteen.html#2x2%3A1%2C2%2C0%2C3", saved,
          std::string{"2:1,2,0,3"}})
        EXPECT_EQ(TextPuzzle{"fifteen"}.read(text), "1 2/0 3") << text;
    EXPECT_THAT(refusal_of("loopover", saved), HasSubstr("'Fifteen'"));
    EXPECT_THAT(refusal_of("fifteen", site + "fifteen.html#4x4%23123"), HasSubstr("random seed"));
}

TEST(TathamFormats, APatternsGivenSquaresSettleWhichSolutionIsMeant) {
    const TextPuzzle nonogram{"nonogram"};
    EXPECT_EQ(nonogram.solve("2x2:1/1/1/1").solution_count, "2");
    const core::Answer given = nonogram.solve("2x2:1/1/1/1,ad");
    EXPECT_EQ(given.solution_count, "1");
    EXPECT_EQ(given.moves, "r1c2 r2c1");
}

TEST(LoopoverFormats, LettersAndItsPlayersMovesAreRead) {
    const TextPuzzle loopover{"loopover"};
    EXPECT_EQ(loopover.read("CAG/DBF/IEH"), "3 1 7/4 2 6/9 5 8");
    EXPECT_EQ(loopover.after("ABC/DEF/GHI", "1R0 -2C2"), loopover.after("ABC/DEF/GHI", "r1R c3U2"));
    EXPECT_THAT(refusal_of("loopover", "ABC/DEF/GHA"), HasSubstr("tile A is already"));
}

} // namespace
} // namespace gridplay::test

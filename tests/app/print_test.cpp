#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

class Print : public testing::Test {
protected:
    Finished print(std::vector<std::string> flags, std::string_view input = "") const {
        flags.insert(flags.begin(), {program, "print", "--output", file});
        return run(flags, input);
    }

    /// The text of each page, as another program reads it.
    std::vector<std::string> pages() const {
        const std::string text = run({"pdftotext", file, "-"}).out;
        const std::vector<std::string_view> parts = split(text, '\f');
        return {parts.begin(), parts.end() - 1};
    }

    Sandbox sandbox;
    Path file = sandbox / "out.pdf";
};

TEST_F(Print, EveryPuzzleGivesPagesOfBoardsAndThenOfSolutions) {
    for (const core::PuzzlePtr& puzzle : shipped_catalog().puzzles()) {
        const Info& info = puzzle->info();
        ASSERT_EQ(print({"-p", info.id, "--per-page", "2", "--solutions", "--", info.sample, info.sample,
                         info.sample})
                      .code,
                  0)
            << info.id;
        EXPECT_THAT(pages(), testing::ElementsAre(HasSubstr(info.name + " 2"), HasSubstr(info.name + " 3"),
                                                  HasSubstr("Solution 2"), HasSubstr("Solution 3")));
    }
}

TEST_F(Print, DealsOrReadsBoardsAndNamesABadLine) {
    ASSERT_EQ(print({"-p", "lights-out", "--count", "7", "--paper", "letter"}).code, 0);
    EXPECT_EQ(pages().size(), 2U);
    EXPECT_THAT(run({"pdfinfo", file}).out, HasSubstr("612 x 792"));
    ASSERT_EQ(print({"-p", "lights-out", "--batch", "--solutions"}, "010/111/010\n\n110/100/000\n").code, 0);
    EXPECT_THAT(pages().at(1), HasSubstr("r2c2"));
    EXPECT_THAT(print({"-p", "lights-out", "--batch"}, "010/111/010\n01/1\n").err, HasSubstr("line 2: "));
    EXPECT_EQ(print({"-p", "lights-out", "--paper", "a5"}).code, 2);
}

TEST_F(Print, ATitleStaysText) {
    const Path pack = sandbox.write("pack.sok", "#####\n#@$.#\n#####\nTitle: a) Tj \\ (b\n");
    ASSERT_EQ(print({"-p", "sokoban", "--file", pack}).code, 0);
    EXPECT_THAT(pages().at(0), HasSubstr("a) Tj \\ (b"));
}

TEST_F(Print, TheFileMenuWritesNewBoardsWithTheirSolutions) {
    Screen screen{{"-p", "lights-out"}};
    for (const char* id : {"File", "Print new boards…"}) screen.tap(id);
    screen.press("Ctrl+A");
    screen.type("out.pdf");
    screen.tap("Choose");
    EXPECT_THAT(pages(), testing::ElementsAre(HasSubstr("Lights Out 6"), HasSubstr("Solution 6")));
}

} // namespace
} // namespace gridplay::test

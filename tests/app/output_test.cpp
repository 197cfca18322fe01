// What print and render may write over.

#include "tests/support/process.hpp"
#include "tests/support/screen.hpp"

#include <gmock/gmock.h>

#include <sys/stat.h>

namespace gridplay::test {
namespace {

namespace fs = std::filesystem;

class Outputs : public testing::TestWithParam<const char*> {
protected:
    Finished write_to(const Path& output, const std::vector<std::string>& flags = {}) const {
        std::vector<std::string> words{program,  GetParam(), "-p",       "sokoban",
                                       "--file", level,      "--output", output};
        words.insert(words.end(), flags.begin(), flags.end());
        return run(words);
    }

    void expect_left_alone(const Path& file, const std::vector<std::string>& flags = {}) const {
        const std::string before = read_bytes(file);
        const Finished finished = write_to(file, flags);
        EXPECT_EQ(finished.code, 2) << file;
        EXPECT_THAT(finished.err, testing::HasSubstr("is left as it was"));
        EXPECT_EQ(read_bytes(file), before);
    }

    static bool is_drawing(std::string_view bytes) {
        return bytes.starts_with("%PDF") || bytes.starts_with("<svg");
    }

    Sandbox sandbox;
    Path level = sandbox.write("level.xsb", "#####\n#@$.#\n#####\n");
    Path out = sandbox / "out";
};

TEST_P(Outputs, ReplaceAnEmptyFileOrOurOwnAndKeepItsMode) {
    sandbox.write(out, "");
    for (const fs::perms mode : {fs::perms{0600}, fs::perms{0640}, fs::perms{0666}}) {
        fs::permissions(out, mode);
        EXPECT_EQ(write_to(out).code, 0);
        EXPECT_TRUE(is_drawing(read_bytes(out)));
        EXPECT_EQ(fs::status(out).permissions(), mode);
    }
}

TEST_P(Outputs, LeaveAnyOtherFileAloneUnlessForced) {
    ASSERT_EQ(write_to(out).code, 0);
    std::string edited = read_bytes(out);
    edited.insert(edited.find('\n'), " ");
    for (const std::string& bytes : {std::string{"my notes"}, std::string{"%PDF-1.5\n%%EOF\n"},
                                     std::string{"<svg><title>gridplay</title></svg>"}, edited}) {
        expect_left_alone(sandbox.write(out, bytes));
        EXPECT_EQ(write_to(out, {"--force"}).code, 0);
        EXPECT_TRUE(is_drawing(read_bytes(out)));
    }
    EXPECT_EQ(write_to(sandbox.path(), {"--force"}).code, 2);
}

TEST_P(Outputs, NeverReplaceTheInputUnderAnyName) {
    fs::create_symlink(level, sandbox / "soft");
    fs::create_hard_link(level, sandbox / "hard");
    for (const Path& name : {level, sandbox / "soft", sandbox / "hard"}) expect_left_alone(name, {"--force"});
    const std::string from_standard_input = R"("$0" "$1" -p sokoban --file - --force --output "$2" < "$2")";
    EXPECT_EQ(run({"sh", "-c", from_standard_input, program, GetParam(), level}).code, 2);
    const Path picture = sandbox.copy(source_folder / "docs/images/play.png", "play.png");
    EXPECT_EQ(
        run({program, GetParam(), "-p", "fifteen", "1 2/0 3", "--image", picture, "--force", "-o", picture})
            .code,
        2);
}

TEST_P(Outputs, GoThroughALinkAndIntoAPipeOrADevice) {
    fs::create_symlink("target", out);
    EXPECT_EQ(write_to(out).code, 0);
    EXPECT_TRUE(fs::is_symlink(out) && is_drawing(read_bytes(sandbox / "target")));

    ASSERT_EQ(mkfifo((sandbox / "pipe").c_str(), 0600), 0);
    Process reader{{"cat", sandbox / "pipe"}};
    ASSERT_EQ(write_to(sandbox / "pipe").code, 0);
    EXPECT_TRUE(is_drawing(reader.wait().out));
    EXPECT_TRUE(is_drawing(write_to("/dev/stdout").out));
    EXPECT_EQ(write_to("/dev/null").code, 0);
}

INSTANTIATE_TEST_SUITE_P(Commands, Outputs, testing::Values("print", "render"));

TEST(OutputDialogs, AskBeforeReplacingAndTakeNoSecondPressForAYes) {
    const Sandbox sandbox;
    for (const char* keys : {"Ctrl+S", "Ctrl+P"}) {
        const Path notes = sandbox.write("notes", "my notes");
        fs::permissions(notes, fs::perms{0600});
        Screen screen{{"-p", "fifteen"}};
        screen.press(keys);
        screen.press("Ctrl+A");
        screen.type("notes");
        const Point save = screen.center_of("Choose");
        screen.tap_at(save);
        screen.tap_at(save);
        screen.press(Key::enter);
        EXPECT_TRUE(screen.shows("Replace it?"));
        EXPECT_EQ(read_bytes(notes), "my notes");
        screen.tap("Replace");
        EXPECT_NE(read_bytes(notes), "my notes");
        EXPECT_EQ(fs::status(notes).permissions(), fs::perms{0600});
    }
}

} // namespace
} // namespace gridplay::test

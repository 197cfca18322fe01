// What CPack makes, unpacked and used outside the checkout.

#include "tests/support/fault.hpp"
#include "tests/support/virtual_display.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::HasSubstr;

class Packaging : public testing::Test {
protected:
    /// Runs a shell command in the sandbox, and returns its output.
    std::string shell(const std::string& command) const {
        const Finished finished = run({"-C", sandbox.path(), "bash", "-c", command});
        EXPECT_EQ(finished.code, 0) << command << '\n' << finished.out << finished.err;
        return finished.out;
    }

    void pack(std::string_view generator) const {
        shell(concat("cpack --config '", build_folder.string(), "/CPackConfig.cmake' -B . -G ", generator));
    }

    static void expect_to_solve_and_play(const Path& prefix) {
        const Path binary = prefix / "bin/gridplay";
        EXPECT_THAT(run({binary, "list"}).out, HasSubstr(prefix / "lib/gridplay/plugins/sokoban.so"));
        EXPECT_EQ(run({binary, "solve", "-p", "lights-out", "010/111/010"}).out, "r2c2\n");
        const VirtualDisplay display;
        RealWindow window{display, {"-p", "fifteen", "--board", "1 2/0 3"}, {}, binary};
        window.press({"Left"});
        EXPECT_TRUE(window.comes_to_be_titled("Complete!"));
        EXPECT_EQ(window.quit().code, 0);
    }

    std::string completions(const std::string& line) const {
        return shell(concat("source '", source_folder.string(), "/.packaging/completion.bash'; PATH='",
                            program.parent_path().string(), "':$PATH COMP_LINE='", line,
                            "' COMP_POINT=", line.size(), " _gridplay; echo -n ${COMPREPLY[*]}"));
    }

    Sandbox sandbox;
};

TEST_F(Packaging, TheDebNamesItsLibrariesAndHoldsAWholeInstallation) {
    pack("DEB");
    const std::string depends = shell("dpkg-deb -f gridplay_*.deb Depends");
    for (const char* library : {"libsfml-graphics", "libboost-program-options", "libsqlite3", "libxxhash"})
        EXPECT_THAT(depends, HasSubstr(library));
    shell(
        "dpkg-deb -x gridplay_*.deb root && cd root/usr/share && desktop-file-validate "
        "applications/gridplay.desktop && "
        "test -s icons/hicolor/scalable/apps/gridplay.svg && test -s bash-completion/completions/gridplay && "
        "gzip -t man/man6/gridplay.6.gz && grep -q 'Open Font License' doc/gridplay/font-copyright");
    expect_to_solve_and_play(sandbox / "root/usr");
}

TEST_F(Packaging, TheTarballWorksWhereverItIsUnpacked) {
    pack("TGZ");
    shell("mkdir 'any where' && tar -xf gridplay-*.tar.gz -C 'any where' --strip-components 1");
    expect_to_solve_and_play(sandbox / "any where");
}

TEST_F(Packaging, CompletionKnowsTheCommandsFlagsAndInstalledPuzzles) {
    const Fault none{sandbox, ""};
    EXPECT_EQ(completions("gridplay re"), "review render records");
    EXPECT_EQ(completions("gridplay plugin "), "new check");
    EXPECT_EQ(completions("gridplay solve -p f"), "fifteen faulty fillomino futoshiki");
    EXPECT_EQ(completions("gridplay solve -p fifteen --t"), "--time-limit --threads");
    EXPECT_EQ(completions("gridplay --mu"), "--mute");
    EXPECT_EQ(completions("gridplay new -p lights-out --option s"), "start= shape= states=");
    EXPECT_EQ(completions("gridplay new -p lights-out --option shape="),
              "cross wrap random diagonal block lines");
    EXPECT_EQ(completions("gridplay --file "), "");
}

TEST_F(Packaging, TheManPageAndCompletionHaveEveryCommandAndFlag) {
    std::string page = read_bytes(source_folder / ".packaging/gridplay.6");
    std::erase(page, '\\');
    const std::string commands = shell(concat(
        '\'', program.string(), "' --help | sed '/^With no/q' | grep -oP '^  \\K[a-z]+( [a-z]+(?=  ))?'"));
    ASSERT_EQ(split(trim(commands), '\n').size(), 16U);
    for (const std::string_view command : split(trim(commands), '\n')) {
        EXPECT_THAT(page, testing::ContainsRegex(concat("\\.B[IR]? \"?", command)));
        EXPECT_NE(completions(concat("gridplay ", command)), "") << command;
        const std::string flags = completions(concat("gridplay ", command, " --"));
        EXPECT_THAT(flags, HasSubstr("--help"));
        for (const std::string_view flag : split(flags, ' ')) EXPECT_THAT(page, HasSubstr(flag));
    }
}

} // namespace
} // namespace gridplay::test

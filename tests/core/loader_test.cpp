#include "core/plugin/loader.hpp"
#include "core/system/folders.hpp"
#include "tests/support/fault.hpp"
#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Loads a broken file between two good ones, and returns why it was skipped.
std::string cause_for(const Sandbox& sandbox, std::string_view bytes) {
    sandbox.copy(shipped_plugins / "fifteen.so", "mixed/a.so");
    const Path broken = sandbox.write("mixed/b.so", bytes);
    sandbox.copy(shipped_plugins / "lights-out.so", "mixed/c.so");
    const core::Catalog catalog{{sandbox / "mixed"}};
    EXPECT_EQ(catalog.puzzles().size(), 2U);
    EXPECT_TRUE(TextPuzzle{catalog.require("lights-out")}.wins("1", "r1c1"));
    if (catalog.skipped().size() != 1) return "not skipped";
    EXPECT_EQ(catalog.skipped().front().file, broken);
    return catalog.skipped().front().cause;
}

TEST(Loader, SkipsEachKindOfBrokenLibraryAndNamesTheCause) {
    const std::map<std::string, std::string> causes{
        {"other_abi", "ABI version 99"},
        {"newer_host", "needs a newer gridplay"},
        {"no_entry", "lacks the symbol gridplay_plugin"},
        {"no_table", "returned nothing"},
        {"missing_function", "lacks the function 'apply'"},
        {"unresolved_symbol", "undefined symbol: not_defined_anywhere"},
        {"crashes", "crashed (Segmentation fault) while loading"},
        {"exits", "exited with code 7 while loading"},
        {"bad_id", "the id '../Bad Id'"}};
    for (const auto& [name, cause] : causes)
        EXPECT_THAT(cause_for(Sandbox{}, read_bytes(fixture(name))), HasSubstr(cause)) << name;
}

TEST(Loader, TriesAFileInTheHelperOnlyUntilItHasLoadedAndAgainWhenItChanges) {
    const Sandbox sandbox;
    const Fault fault{sandbox, "tell-in-info"};
    const auto loads_in_a_run = [&] {
        const Path log = sandbox.write("calls", "");
        run({program, "list"});
        return read_bytes(log);
    };
    EXPECT_EQ(loads_in_a_run(), "helper\ngridplay\n");
    EXPECT_EQ(loads_in_a_run(), "gridplay\n");
    sandbox.copy(fixture("faulty"), fault.file());
    EXPECT_EQ(loads_in_a_run(), "helper\ngridplay\n");
}

TEST(Loader, SkipsFilesThatAreNoLibrary) {
    EXPECT_THAT(cause_for(Sandbox{}, "just some text"), HasSubstr("not a shared library"));
    EXPECT_THAT(cause_for(Sandbox{}, ""), HasSubstr("not a shared library"));
}

TEST(Loader, SkipsALibraryCutShortAnywhere) {
    const std::string whole = read_bytes(fixture("faulty"));
    for (const std::size_t length :
         {std::size_t{20}, std::size_t{4096}, whole.size() / 2, whole.size() - 1}) {
        EXPECT_THAT(cause_for(Sandbox{}, whole.substr(0, length)), HasSubstr("cut short")) << length;
    }
}

TEST(Loader, SkipsAPluginThatThrowsOrHangsWhileDescribingItself) {
    const Sandbox sandbox;
    EXPECT_THAT(core::probe({Fault{sandbox, "throw-in-info"}.file()}).front().value_or(""),
                HasSubstr("trouble in info"));
    EXPECT_THAT(core::probe({Fault{sandbox, "hang-in-info"}.file()}).front().value_or(""),
                HasSubstr("hung for 5 s"));
}

TEST(Loader, TheFirstWithAnIdWins) {
    const Sandbox sandbox;
    const Path first = sandbox.copy(shipped_plugins / "fifteen.so", "mine/renamed.so");
    const core::Catalog catalog{{sandbox / "missing", sandbox / "mine", shipped_plugins}};
    EXPECT_EQ(catalog.require("fifteen")->path(), first);
    EXPECT_EQ(catalog.puzzles().size(), shipped_catalog().puzzles().size());
    EXPECT_TRUE(catalog.skipped().empty());
}

TEST(Loader, AKnownPluginIsListedWithoutLoadingAndSaysWhyIfItNoLongerLoads) {
    const Sandbox sandbox;
    const Path file = sandbox.copy(shipped_plugins / "hitori.so", "mine/hitori.so");
    ASSERT_TRUE(core::Catalog{{sandbox / "mine"}}.find("hitori"));
    const core::Catalog catalog{{sandbox / "mine"}};
    std::filesystem::remove(file);
    ASSERT_EQ(catalog.listings().size(), 1U);
    EXPECT_EQ(catalog.listings().front().family, "shading");
    EXPECT_EQ(catalog.find("hitori"), nullptr);
    EXPECT_THAT(failure_of([&] { catalog.require("hitori"); }), HasSubstr("hitori.so: it can't be read"));
}

TEST(Loader, SearchesInTheDocumentedOrderAndNeverTheCurrentFolder) {
    const Sandbox sandbox;
    setenv("GRIDPLAY_PLUGIN_PATH", ":/one::/two:", 1);
    EXPECT_THAT(core::plugin_folders({"/named"}),
                ElementsAre("/named", "/one", "/two", sandbox.data() / "plugins", shipped_plugins));
}

TEST(Loader, AnExceptionInAPluginBecomesAMessage) {
    const Sandbox sandbox;
    const TextPuzzle walk{core::load_plugin(fixture("faulty"))};
    const auto failure_with = [&](const char* name, const std::function<void()>& work) {
        const Fault fault{sandbox, name};
        return failure_of(work);
    };
    EXPECT_EQ(failure_with("throw-in-deal", [&] { walk.deal({5, 1}, 1); }), "Faulty failed: trouble in deal");
    EXPECT_EQ(failure_with("throw-in-move", [&] { walk.after("5 1", "R"); }),
              "Faulty failed: trouble in move");
    EXPECT_EQ(failure_with("throw-in-input", [&] { walk.react("5 1", {key(Key::left)}); }),
              "Faulty failed: trouble in input");
    const Fault fault{sandbox, "throw-in-solve"};
    EXPECT_EQ(walk.solve("5 1").message, "Faulty failed: trouble in solve");
}

TEST(Solving, NeverPassesOnASolutionThatDoesNotWin) {
    const Sandbox sandbox;
    const Fault fault{sandbox, "wrong-solution"};
    const core::Answer answer = TextPuzzle{core::load_plugin(fault.file())}.solve("5 1");
    EXPECT_EQ(answer.status, core::Answer::Status::gave_up);
    EXPECT_THAT(answer.message, HasSubstr("wrong solution"));
    EXPECT_EQ(answer.moves, "");
}

TEST(Solving, AnUnprovenAnswerIsGivenUnlessProofIsAskedFor) {
    const Sandbox sandbox;
    const Fault fault{sandbox, "detour"};
    const TextPuzzle walk{core::load_plugin(fault.file())};
    EXPECT_EQ(walk.solve("5 3", {}).moves, "L R R");
    EXPECT_FALSE(walk.solve("5 3", {}).optimal);
    EXPECT_THAT(walk.solve("5 3", {.optimal = true}).message, HasSubstr("3 moves, is not proven"));
}

} // namespace
} // namespace gridplay::test

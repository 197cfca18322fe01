#include "core/text/wording.hpp"
#include "tests/support/puzzles.hpp"

#include <gtest/gtest.h>

#include <set>

namespace gridplay::test {
namespace {

using Words = std::vector<std::string>;

/// In lower case. "Lights Out", "lights_out" and "LightsOut" all give the same two.
Words words_in(std::string_view text) {
    Words words;
    char last = ' ';
    for (const char c : text) {
        const bool goes_on =
            is_digit(c) ? is_digit(last) : is_letter(last) && (c == to_lower(c) || last != to_lower(last));
        if (is_letter(c) || is_digit(c)) (goes_on ? words.back() : words.emplace_back()) += to_lower(c);
        last = c;
    }
    return words;
}

/// Only whole words count, though a name's own may be run together, as in "lightsout".
bool names(const Words& text, std::string_view name) {
    const std::string wanted = core::join(words_in(name), "");
    for (auto first = text.begin(); first != text.end(); ++first) {
        std::string run;
        for (auto word = first; word != text.end() && run.size() < wanted.size(); ++word) run += *word;
        if (run == wanted) return true;
    }
    return false;
}

TEST(Independence, ANameIsFoundAsWholeWordsOnly) {
    for (const char* text : {"lights_out", "isLightsOut()", "LIGHTS-OUT", "lightsout.so"})
        EXPECT_TRUE(names(words_in(text), "Lights Out")) << text;
    EXPECT_TRUE(names(words_in("the 15puzzle"), "15-puzzle"));
    EXPECT_TRUE(names(words_in("draw_tents"), "Tents"));
    EXPECT_FALSE(names(words_in("store.contents(), intent s"), "Tents"));
    EXPECT_FALSE(names(words_in("it splits all its rows"), "LITS"));
}

TEST(Independence, TheHostNamesNoPuzzle) {
    ASSERT_FALSE(shipped_catalog().puzzles().empty());
    for (const char* folder : {"core", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{source_folder / folder}) {
            const Words text = words_in(concat(entry.path().filename().string(), ' ',
                                               entry.is_regular_file() ? read_bytes(entry.path()) : ""));
            for (const core::PuzzlePtr& puzzle : shipped_catalog().puzzles()) {
                for (const std::string& name : {puzzle->info().id, puzzle->info().name})
                    EXPECT_FALSE(names(text, name)) << entry.path() << " names " << name;
            }
        }
    }
}

using IncludeGraph = std::map<Path, std::set<Path>>;

/// For each folder of the host, the others that it includes from.
IncludeGraph host_includes() {
    constexpr std::string_view opening = "#include \"";
    IncludeGraph graph;
    for (const char* top : {"core", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{source_folder / top}) {
            if (!entry.is_regular_file()) continue;
            const Path folder = entry.path().parent_path().lexically_relative(source_folder);
            const std::string text = read_bytes(entry.path());
            for (std::string_view line : split(text, '\n')) {
                if (!line.starts_with(opening)) continue;
                line.remove_prefix(opening.size());
                const Path included = take_until(line, '"');
                EXPECT_TRUE(exists(source_folder / included))
                    << entry.path() << " must include by the whole path";
                if (included.parent_path() != folder) graph[folder].insert(included.parent_path());
            }
        }
    }
    return graph;
}

/// What is left once folders that include none of the rest have been taken away, again and again.
IncludeGraph cycles_in(IncludeGraph graph) {
    const auto is_leaf = [&](const auto& entry) {
        return std::none_of(entry.second.begin(), entry.second.end(),
                            [&](const Path& other) { return graph.contains(other); });
    };
    while (std::erase_if(graph, is_leaf) > 0) {
    }
    return graph;
}

TEST(Independence, NoFoldersIncludeEachOtherEvenByWayOfOthers) {
    IncludeGraph graph = host_includes();
    EXPECT_EQ(cycles_in(graph), IncludeGraph{});
    graph["core/plugin"].insert("core/scene");
    EXPECT_TRUE(cycles_in(graph).contains("core/plugin"));
}

TEST(Independence, CoreIncludesNothingFromTheApp) {
    for (const auto& [folder, included] : host_includes()) {
        for (const Path& other : included)
            EXPECT_FALSE(*folder.begin() == "core" && *other.begin() != "core") << folder;
    }
}

} // namespace
} // namespace gridplay::test

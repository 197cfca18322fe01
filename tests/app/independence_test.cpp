#include "tests/support/puzzles.hpp"

#include <gtest/gtest.h>

#include <set>

namespace gridplay::test {
namespace {

/// "Lights Out", "lights_out" and "LightsOut" all come to the same.
std::string letters_and_digits(std::string text) {
    std::erase_if(text, [](char c) { return !is_letter(c) && !is_digit(c); });
    std::transform(text.begin(), text.end(), text.begin(), to_lower);
    return text;
}

TEST(Independence, TheHostNamesNoPuzzle) {
    ASSERT_FALSE(shipped_catalog().puzzles().empty());
    for (const char* folder : {"core", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator{source_folder / folder}) {
            const std::string text = letters_and_digits(
                entry.path().filename().string() + (entry.is_regular_file() ? read_bytes(entry.path()) : ""));
            for (const core::PuzzlePtr& puzzle : shipped_catalog().puzzles()) {
                for (const std::string& name : {puzzle->info().id, puzzle->info().name}) {
                    EXPECT_EQ(text.find(letters_and_digits(name)), std::string::npos)
                        << entry.path() << " names " << name;
                }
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

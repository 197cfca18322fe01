#include "tests/support/puzzles.hpp"

#include <gtest/gtest.h>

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

} // namespace
} // namespace gridplay::test

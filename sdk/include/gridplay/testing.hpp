#pragma once

#include <gtest/gtest.h>

#include <cstdio>
#include <string>

// For a test that is built with gridplay_add_plugin_test(), which defines the two paths.
namespace gridplay {

/// Runs `gridplay plugin check` on the plugin: `EXPECT_TRUE(gridplay::passes_checks());`
inline ::testing::AssertionResult passes_checks(const std::string& plugin = GRIDPLAY_PLUGIN_FILE) {
    const auto shell_word = [](const std::string& text) {
        std::string word = "'";
        for (const char c : text) word += c == '\'' ? std::string{"'\\''"} : std::string{c};
        return word + "'";
    };
    // NOLINTNEXTLINE(bugprone-command-processor): both paths are quoted for the shell
    FILE* output = popen(
        (shell_word(GRIDPLAY_PROGRAM) + " plugin check -- " + shell_word(plugin) + " 2>&1").c_str(), "r");
    if (output == nullptr) return ::testing::AssertionFailure() << "can't run " << GRIDPLAY_PROGRAM;
    std::string report = "\n";
    for (int c = std::fgetc(output); c != EOF; c = std::fgetc(output)) report += static_cast<char>(c);
    return (pclose(output) == 0 ? ::testing::AssertionSuccess() : ::testing::AssertionFailure()) << report;
}

} // namespace gridplay

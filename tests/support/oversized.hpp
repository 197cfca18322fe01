#pragma once

#include "tests/support/process.hpp"
#include "tests/support/sandbox.hpp"

namespace gridplay::test {

/// A command that is past a limit, and a part of the message that it must get.
struct Oversized {
    std::vector<std::string> words;
    std::string message;
};

/// Writes their files into the sandbox.
std::vector<Oversized> oversized_commands(const Sandbox& sandbox);

/// Runs the program with 512 MiB of address space.
Finished run_capped(std::vector<std::string> words, std::string_view input = "");

} // namespace gridplay::test

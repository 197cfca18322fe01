#pragma once

#include "core/system/files.hpp"

#include <functional>
#include <span>

namespace gridplay::core {

struct CheckResult {
    enum class Outcome : std::uint8_t { passed, failed, skipped, warned };

    std::string name;
    Outcome outcome = Outcome::passed;
    std::string detail{};
    /// The deal and the moves that lead to a failure, as flags and text for the command line.
    std::string reproduction{};
};

/// Holds a plugin to its contract. Each check runs in a child process, and fails if that crashes or makes no
/// headway for `seconds`. Returns whether none failed.
bool check_plugin(const Path& file, double seconds, const std::function<void(const CheckResult&)>& report);

/// The helper's side of `check_plugin`: runs the one check with that name. `deals` are those
/// that earlier checks passed on.
void report_on_check(const Path& file, std::string_view name, std::span<const std::string> deals);

} // namespace gridplay::core

#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace gridplay::core {

using Day = std::chrono::sys_days;

/// By the local calendar.
Day day_at(std::int64_t unix_seconds);
Day today();

/// "2026-12-25"
std::string day_text(Day day);
std::optional<Day> to_day(std::string_view text);

/// The same on every machine and in every release.
std::uint64_t daily_seed(std::string_view puzzle, Day day);

} // namespace gridplay::core

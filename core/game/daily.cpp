#include "core/game/daily.hpp"

#include <fmt/chrono.h>
#include <xxhash.h>

#include <ctime>

namespace gridplay::core {

namespace {

Day day_of(const std::tm& date) {
    return std::chrono::year{date.tm_year + 1900} / (date.tm_mon + 1) / date.tm_mday;
}

} // namespace

Day day_at(std::int64_t unix_seconds) {
    const std::time_t time = unix_seconds;
    std::tm date{};
    localtime_r(&time, &date);
    return day_of(date);
}

Day today() {
    return day_at(std::time(nullptr));
}

std::string day_text(Day day) {
    return fmt::format("{:%Y-%m-%d}", fmt::gmtime(std::chrono::sys_seconds{day}.time_since_epoch().count()));
}

std::optional<Day> to_day(std::string_view text) {
    std::tm date{};
    if (strptime(std::string{text}.c_str(), "%Y-%m-%d", &date) == nullptr) return std::nullopt;
    // A day that the month doesn't have, or anything after the date, comes back different.
    return day_text(day_of(date)) == text ? std::optional{day_of(date)} : std::nullopt;
}

std::uint64_t daily_seed(std::string_view puzzle, Day day) {
    const std::string name = fmt::format("{} {}", puzzle, day_text(day));
    return XXH64(name.data(), name.size(), 0);
}

} // namespace gridplay::core

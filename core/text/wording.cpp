#include "core/text/wording.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace gridplay::core {

namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            const std::size_t replaced = diagonal + (to_lower(letter) == to_lower(b[index - 1]) ? 0 : 1);
            diagonal = row[index];
            row[index] = std::min({replaced, row[index] + 1, row[index - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string unknown_name(std::string_view what, std::string_view typed,
                         const std::vector<std::string>& known) {
    if (known.empty()) return concat("unknown ", what, ' ', quote(typed), "; there are none");
    const std::string_view start = typed.substr(0, 64);
    // The start of a long name is a better guess than a short name that happens to be close.
    const auto distance_to = [start](const std::string& name) {
        return start.size() > 2 && name.starts_with(start) ? 1 : edit_distance(start, name);
    };
    const std::string& nearest =
        *std::min_element(known.begin(), known.end(),
                          [&](const auto& a, const auto& b) { return distance_to(a) < distance_to(b); });
    std::string message = concat("unknown ", what, ' ', quote(typed), "; did you mean '", nearest, "'?");
    if (2 * distance_to(nearest) > start.size() && known.size() > 1)
        message += concat(" The choices are ", join(known, ", "), '.');
    return message;
}

std::string join(const std::vector<std::string>& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) text.append(&part == parts.data() ? "" : between).append(part);
    return text;
}

bool has_part(std::string_view text, std::string_view part) {
    const auto is_same = [](char a, char b) { return to_lower(a) == to_lower(b); };
    return part.empty() ||
           std::search(text.begin(), text.end(), part.begin(), part.end(), is_same) != text.end();
}

std::string capitalized(std::string_view text) {
    return text.empty() ? "" : concat(to_upper(text.front()), text.substr(1));
}

std::string as_sentence(std::string_view text) {
    const bool ended = text.empty() || std::string_view{".?!"}.find(text.back()) != std::string_view::npos;
    return concat(capitalized(text), ended ? "" : ".");
}

std::string on_one_line(std::string text) {
    std::replace(text.begin(), text.end(), '\n', ' ');
    return text;
}

std::string counted(std::int64_t count, const Noun& noun) {
    return concat(with_commas(count), ' ', count == 1 ? noun.one : noun.many);
}

std::string with_commas(std::int64_t number) {
    return fmt::format("{}{}", number < 0 ? "-" : "", fmt::group_digits(std::abs(number)));
}

std::string with_decimals(double value, int decimals) {
    return fmt::format("{:.{}f}", value, decimals);
}

std::string clock_text(double seconds, int decimals) {
    const std::int64_t per_second = std::llround(std::pow(10, decimals));
    const auto ticks =
        static_cast<std::int64_t>(std::clamp(seconds, 0.0, 1e9) * static_cast<double>(per_second) + 1e-6);
    const std::int64_t whole = ticks / per_second;
    const std::string clock = whole < 3600
                                  ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                                  : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
    return decimals > 0 ? fmt::format("{}.{:0{}}", clock, ticks % per_second, decimals) : clock;
}

std::string date_text(std::int64_t unix_seconds) {
    // A damaged file can hold a time past the year 9999.
    constexpr std::int64_t latest = 253'402'200'000;
    return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::clamp<std::time_t>(unix_seconds, 0, latest)));
}

std::string size_label(Size size) {
    return concat(size.width, " × ", size.height);
}

} // namespace gridplay::core

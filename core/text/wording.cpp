#include "core/text/wording.hpp"

#include <array>
#include <cmath>
#include <ctime>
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

std::string capitalized(std::string_view text) {
    return text.empty() ? "" : concat(to_upper(text.front()), text.substr(1));
}

std::string as_sentence(std::string_view text) {
    const bool ended = text.empty() || std::string_view{".?!"}.find(text.back()) != std::string_view::npos;
    return concat(capitalized(text), ended ? "" : ".");
}

std::string counted(std::int64_t count, const Noun& noun) {
    return concat(with_commas(concat(count)), ' ', count == 1 ? noun.one : noun.many);
}

std::string with_commas(std::string digits) {
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    for (std::size_t end = digits.size(); end > first + 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

std::string with_decimals(double value, int decimals) {
    std::array<char, 400> digits{};
    return {digits.data(),
            std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, decimals).ptr};
}

std::string clock_text(double seconds, int decimals) {
    const auto padded = [](std::int64_t value, int digits) {
        const std::string text = concat(value);
        return std::string(static_cast<std::size_t>(digits) - text.size(), '0') + text;
    };
    const std::int64_t per_second = std::llround(std::pow(10, decimals));
    const auto ticks =
        static_cast<std::int64_t>(std::clamp(seconds, 0.0, 1e9) * static_cast<double>(per_second) + 1e-6);
    const std::int64_t whole = ticks / per_second;
    const std::string minutes =
        whole < 3600 ? concat(whole / 60) : concat(whole / 3600, ':', padded(whole / 60 % 60, 2));
    return concat(minutes, ':', padded(whole % 60, 2),
                  decimals > 0 ? '.' + padded(ticks % per_second, decimals) : "");
}

std::string date_text(std::int64_t unix_seconds) {
    const std::time_t time = unix_seconds;
    std::tm local{};
    if (localtime_r(&time, &local) == nullptr) return "";
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local)};
}

std::string size_label(Size size) {
    return concat(size.width, " × ", size.height);
}

} // namespace gridplay::core

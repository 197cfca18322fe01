#pragma once

#include <gridplay/puzzle/info.hpp>

// Small pieces of the sentences that the window and the command line share.
namespace gridplay::core {

/// "unknown command 'slove'; did you mean 'solve'?"
std::string unknown_name(std::string_view what, std::string_view typed,
                         const std::vector<std::string>& known);

std::string join(const std::vector<std::string>& parts, std::string_view between);
/// Whatever the case of its plain letters.
bool has_part(std::string_view text, std::string_view part);
std::string capitalized(std::string_view text);

/// Capitalised, and ending with a full stop.
std::string as_sentence(std::string_view text);

std::string on_one_line(std::string text);

/// "1 press", "1,200 presses"
std::string counted(std::int64_t count, const Noun& noun);
std::string with_commas(std::int64_t number);
std::string with_decimals(double value, int decimals);

/// "0:41.3" or "1:02:03.0". It rounds down, as a stopwatch does.
std::string clock_text(double seconds, int decimals = 1);

/// "2026-12-25 14:03", in local time.
std::string date_text(std::int64_t unix_seconds);

/// "5 × 4"
std::string size_label(Size size);

} // namespace gridplay::core

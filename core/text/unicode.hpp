#pragma once

#include <string>
#include <string_view>
#include <vector>

// UTF-8 text, through libunistring. A "letter" is what a reader takes for one, accents and all.
namespace gridplay::core {

bool is_ascii(std::string_view text);
std::string utf8_of(char32_t code);

/// Removes and returns the first code point of a text that isn't empty. A broken byte is U+FFFD.
char32_t take_code_point(std::string_view& text);

/// Where each of the first `most` letters ends.
std::vector<std::size_t> letter_ends(std::string_view text, std::size_t most = std::string_view::npos);
std::string_view without_last_letter(std::string_view text);

/// How many columns of a terminal it takes.
std::size_t columns_of(std::string_view text);

} // namespace gridplay::core

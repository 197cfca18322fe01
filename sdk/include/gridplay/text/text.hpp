#pragma once

#include <gridplay/abi.h>

#include <algorithm>
#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace gridplay {

inline gp_text to_abi(std::string_view text) {
    return {text.data(), text.size()};
}
inline std::string_view from_abi(gp_text text) {
    return {text.data, text.data != nullptr ? text.size : 0};
}

// The <cctype> versions depend on the locale, and a board must read the same everywhere.
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr char to_upper(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
constexpr bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return to_lower(x) == to_lower(y); });
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

/// Removes and returns everything before the first separator, which goes too.
constexpr std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// Keeps empty parts: "a//b" has three.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts(
        static_cast<std::size_t>(std::count(text.begin(), text.end(), separator)) + 1);
    for (std::string_view& part : parts) part = take_until(text, separator);
    return parts;
}

constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

constexpr std::size_t character_count(std::string_view text) {
    return text.size() -
           static_cast<std::size_t>(std::count_if(text.begin(), text.end(), continues_character));
}

/// The first UTF-8 character of a text that isn't empty.
constexpr std::string_view first_character(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && continues_character(text[length])) ++length;
    return text.substr(0, length);
}

inline void append_utf8(std::string& text, char32_t code) {
    const auto add = [&](char32_t byte) { text += static_cast<char>(byte); };
    if (code < 0x80) return add(code);
    const unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    add((0xFF80U >> trailing) | (code >> (6 * trailing)));
    for (unsigned left = trailing; left-- > 0;) add(0x80U | ((code >> (6 * left)) & 0x3FU));
}

/// The code point of one UTF-8 character.
constexpr char32_t code_point(std::string_view character) {
    char32_t code = static_cast<unsigned char>(character.front());
    if (character.size() == 1) return code;
    code &= 0x7FU >> std::min<std::size_t>(character.size(), 7);
    for (const char byte : character.substr(1))
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    return code;
}

/// The whole text as a number, or nothing if it has anything else or doesn't fit.
template <typename Number = int>
std::optional<Number> to_number(std::string_view text) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return number;
}

namespace detail {

template <typename Part>
void append_part(std::string& text, const Part& part) {
    if constexpr (std::same_as<Part, char> || std::convertible_to<const Part&, std::string_view>) {
        text += part;
    } else if constexpr (std::is_arithmetic_v<Part>) {
        text += std::to_string(part);
    } else {
        text += to_text(part);
    }
}

} // namespace detail

/// Joins strings, numbers and anything with a `to_text`: `concat("row ", 3, " is short")`.
template <typename... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    (detail::append_part(text, parts), ...);
    return text;
}

/// A piece of the user's input for a message: in quotes, and cut short if it is long.
inline std::string quote(std::string_view text) {
    constexpr std::size_t longest = 32;
    std::string shown;
    while (!text.empty() && shown.size() < longest) {
        const std::string_view character = first_character(text).substr(0, 4);
        shown += static_cast<unsigned char>(character.front()) < ' ' ? "?" : character;
        text.remove_prefix(character.size());
    }
    return concat('\'', shown, text.empty() ? "" : "...", '\'');
}

} // namespace gridplay

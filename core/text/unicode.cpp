#include "core/text/unicode.hpp"

#include <unigbrk.h>
#include <unistr.h>
#include <uniwidth.h>

#include <algorithm>
#include <array>

namespace gridplay::core {

namespace {

const std::uint8_t* units_of(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

} // namespace

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; });
}

std::string utf8_of(char32_t code) {
    std::array<std::uint8_t, 4> units{};
    const int length = u8_uctomb(units.data(), code, units.size());
    return {units.begin(), units.begin() + std::max(length, 0)};
}

char32_t take_code_point(std::string_view& text) {
    ucs4_t code = 0;
    text.remove_prefix(static_cast<std::size_t>(u8_mbtouc(&code, units_of(text), text.size())));
    return code;
}

std::vector<std::size_t> letter_ends(std::string_view text, std::size_t most) {
    std::vector<std::size_t> ends;
    const std::uint8_t* const end = units_of(text) + text.size();
    for (const std::uint8_t* at = units_of(text); at != end && ends.size() < most;) {
        at = u8_grapheme_next(at, end);
        ends.push_back(static_cast<std::size_t>(at - units_of(text)));
    }
    return ends;
}

std::string_view without_last_letter(std::string_view text) {
    if (text.empty()) return text;
    const std::uint8_t* const last = u8_grapheme_prev(units_of(text) + text.size(), units_of(text));
    return text.substr(0, static_cast<std::size_t>(last - units_of(text)));
}

std::size_t columns_of(std::string_view text) {
    return static_cast<std::size_t>(u8_width(units_of(text), text.size(), "UTF-8"));
}

} // namespace gridplay::core

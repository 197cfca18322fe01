#pragma once

#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

/// A button for each character, with that as its label.
inline std::vector<EditKey> keys_for(std::string_view characters) {
    std::vector<EditKey> keys;
    for (const char key : characters) keys.push_back({key, {key}});
    return keys;
}

inline constexpr std::string_view decimal_keys = "1234567890";

/// The number with one more digit, or that digit alone if it would then be too high.
constexpr int lengthened(int number, char digit, int highest) {
    const int longer = 10 * std::max(number, 0) + (digit - '0');
    return longer <= highest ? longer : digit - '0';
}

} // namespace gridplay::logic

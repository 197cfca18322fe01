#include "core/text/escape.hpp"

#include "core/text/unicode.hpp"

#include <gridplay/text/text.hpp>

namespace gridplay::core {

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) {
        // A solution can run to many megabytes, all of it plain.
        const std::string_view plain{text.begin(),
                                     std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; })};
        shown += plain;
        text.remove_prefix(plain.size());
        if (text.empty()) break;
        const char32_t code = take_code_point(text);
        const bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        const bool is_control =
            code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF || reorders_text;
        if (code == '\t') shown += ' ';
        if (code == '\n' || !is_control) shown += utf8_of(code);
    }
    return shown;
}

std::string xml_escaped(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        if (std::string_view{"<>&\"'"}.find(c) == std::string_view::npos) {
            escaped += c;
        } else {
            escaped += concat("&#", int{c}, ';');
        }
    }
    return escaped;
}

std::string csv_field(std::string_view text) {
    std::string plain = printable(text);
    if (trim(plain).find_first_of("=+-@") == 0) plain.insert(0, "'");
    if (plain.find_first_of(",;\"\n") == std::string::npos) return plain;
    std::string quoted = "\"";
    for (const char c : plain) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

} // namespace gridplay::core

#include "core/text/escape.hpp"

#include "core/text/decode.hpp"

#include <gridplay/text.hpp>

namespace gridplay::core {

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = utf8_length(text);
        const char32_t code = length == 0 ? '?' : code_point(text.substr(0, length));
        const bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        const bool is_control =
            code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF || reorders_text;
        if (code == '\t') shown += ' ';
        if (code == '\n' || !is_control) append_utf8(shown, code);
        text.remove_prefix(std::max<std::size_t>(length, 1));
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

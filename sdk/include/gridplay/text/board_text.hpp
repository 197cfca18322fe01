#pragma once

#include <gridplay/text/error.hpp>
#include <gridplay/values/cell.hpp>

namespace gridplay {

/// A board as the user gave it, already tidied by `tidy_text`.
struct BoardText {
    std::string_view text;
    Size size{}; ///< The shape of a flat list, or zero.
    /// Before it was tidied, for what that loses, such as which lines of a drawing are heavy.
    std::string_view untidied{};
};

namespace detail {

/// The plain twin of a character that word processors, East Asian keyboards and table printers use. NUL drops
/// it.
constexpr std::optional<char> plain_form(char32_t code) {
    if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFF01 + '!');
    if (code == 0xA0 || code == 0x202F || code == 0x3000 || (code >= 0x2000 && code <= 0x200A)) return ' ';
    if (code == 0xFEFF || code == 0xFE0F || code == 0x2060 || (code >= 0x200B && code <= 0x200F)) return '\0';
    if (code == 0x85 || code == 0x2028 || code == 0x2029) return '\n';
    if (code == 0x2212 || (code >= 0x2010 && code <= 0x2015)) return '-';
    if (code == 0x2018 || code == 0x2019) return '\'';
    if (code == 0x201C || code == 0x201D) return '"';
    if (code == 0x3001) return ',';
    if (code == 0xD7) return 'x';
    if (code == 0x2502 || code == 0x2503 || code == 0x2506 || code == 0x2551) return '|';
    if (code >= 0x2500 && code <= 0x257F) return '=';
    return std::nullopt;
}

/// The length of a terminal colour code at the start of the text, or 0.
constexpr std::size_t color_code_length(std::string_view text) {
    if (!text.starts_with("\x1B[")) return 0;
    const std::size_t end = text.find_first_not_of("0123456789;", 2);
    return end != std::string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

} // namespace detail

/// Makes line ends '\n', turns look-alike characters into plain ones, and drops invisible ones.
inline std::string tidy_text(std::string_view text) {
    const auto is_plain = [](char c) {
        return static_cast<unsigned char>(c) < 0x80 && c != '\r' && c != '\x1A' && c != '\x1B';
    };
    std::string tidy;
    tidy.reserve(text.size());
    while (!text.empty()) {
        auto length =
            static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_plain) - text.begin());
        if (length > 0) {
            tidy += text.substr(0, length);
        } else if (text.front() == '\r') {
            length = text.starts_with("\r\n") ? 2 : 1;
            tidy += '\n';
        } else if (text.front() == '\x1A' || text.front() == '\x1B') {
            length = std::max<std::size_t>(1, detail::color_code_length(text));
        } else {
            const std::string_view character = first_character(text);
            const std::optional<char> plain = detail::plain_form(code_point(character));
            if (!plain) tidy += character;
            if (plain && *plain != '\0') tidy += *plain;
            length = character.size();
        }
        text.remove_prefix(length);
    }
    return tidy;
}

/// A game ID from Simon Tatham's puzzle collection, such as "3x2:1,2,3,4,0,5".
struct GameId {
    Size size;
    std::string_view body; ///< What follows the colon.
};

namespace detail {

inline std::optional<GameId> game_id_in_line(std::string_view line, bool alone) {
    if (line.size() >= 2 && line.front() == '"' && line.back() == '"') line = line.substr(1, line.size() - 2);
    // A second 'x' is one of the letters that follow the size.
    const std::size_t size_end = std::min(line.find_first_not_of("0123456789xX"),
                                          line.find_first_of("xX", line.find_first_of("xX") + 1));
    const std::size_t mark = line.substr(0, 32).find_first_of(":#");
    if (mark == std::string_view::npos ||
        line.substr(0, size_end).find_first_of("xX") == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<Size> size = to_size(line.substr(0, size_end));
    const std::string_view body = trim(line.substr(mark + 1));
    // "4x4: my best" above a grid is a title.
    if (!size || (!alone && (body.empty() || line.find(' ') != std::string_view::npos))) return std::nullopt;
    if (line[mark] == '#') {
        throw Error(concat(quote(line), " is a random seed, which only Simon Tatham's own program can deal; "
                                        "copy its game ID, the form with ':', from Game > Specific"));
    }
    return GameId{*size, body};
}

} // namespace detail

/// Finds a game ID, also under a title. Throws for the '#' form, which holds a seed and no board.
inline std::optional<GameId> find_game_id(std::string_view text) {
    text = trim(text);
    const bool alone = text.find('\n') == std::string_view::npos;
    std::optional<GameId> found;
    while (!text.empty()) {
        const std::optional<GameId> id = detail::game_id_in_line(trim(take_until(text, '\n')), alone);
        if (id && found) throw Error("there are several game IDs here; give one, or use --batch");
        if (id) found = id;
    }
    return found;
}

inline void require_size(Size size, Size min, Size max) {
    if (!min.fits_in(size) || !size.fits_in(max)) {
        throw Error(concat("the board is ", size, ", but its size must be from ", min, " to ", max));
    }
}

} // namespace gridplay

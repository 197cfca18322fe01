#pragma once

#include <gridplay/text/board_text.hpp>

// The ways that Simon Tatham's Portable Puzzle Collection hands a board out: a game ID, a link and a saved
// game.
namespace gridplay {

struct TathamGame {
    std::string_view name{};       ///< As his program gives it: "Light Up".
    std::string_view parameters{}; ///< The letters that may follow the size in an ID.
};

/// "4x4m5:1,2,3"
struct TathamId {
    Size size;
    std::string parameters; ///< What follows the size.
    std::string body;       ///< What follows the colon.
};

namespace detail {

inline void require_tatham_game(std::string_view found, const TathamGame& game, std::string_view what) {
    const auto plain = [](std::string_view name) {
        std::string letters;
        for (const char c : name) letters += c == ' ' ? "" : std::string{to_lower(c)};
        return letters;
    };
    if (plain(found) != plain(game.name))
        throw Error(
            concat("this is ", what, " of Simon Tatham's ", quote(found), ", not of his ", game.name));
}

/// Its lines are "KEY     :LENGTH:VALUE". The description is of the board before any move.
inline std::string id_in_saved_game(std::string_view text, const TathamGame& game) {
    const auto value_of = [text](std::string_view key) {
        const std::size_t start = text.find(concat('\n', key));
        if (start == std::string_view::npos)
            throw Error(concat("the saved game has no ", trim(key), " line"));
        std::string_view rest = text.substr(start + 1);
        std::string_view line = trim(take_until(rest, '\n'));
        take_until(line, ':');
        const std::optional<std::size_t> length = to_number<std::size_t>(take_until(line, ':'));
        if (length != line.size()) throw Error(concat("the saved game's ", trim(key), " line is damaged"));
        return line;
    };
    require_tatham_game(value_of("GAME "), game, "a saved game");
    return concat(value_of("CPARAMS "), ':', value_of("DESC "));
}

/// ".../js/fifteen.html#4x4:1,2,3", where any character may be written as '%' and its code.
inline std::optional<std::string> id_in_link(std::string_view text, const TathamGame& game) {
    const std::size_t page_end = text.find(".html");
    const std::size_t folder = text.substr(0, page_end).rfind("/js/");
    if (page_end == std::string_view::npos || folder == std::string_view::npos) return std::nullopt;
    if (text.find("/js/", page_end) != std::string_view::npos)
        throw Error("there are several links here; give one, or use --batch");
    require_tatham_game(text.substr(folder + 4, page_end - folder - 4), game, "a link to a game");
    std::string_view link = text.substr(page_end);
    link = link.substr(0, link.find_first_of(" \t\n\"<>)"));
    take_until(link, '#');
    if (link.empty()) throw Error("the link has no board in it; use the page's link 'by game ID'");
    std::string id{take_until(link, '%')};
    while (link.size() >= 2) {
        unsigned code = '?';
        std::from_chars(link.data(), link.data() + 2, code, 16);
        link.remove_prefix(2);
        id += concat(static_cast<char>(code), take_until(link, '%'));
    }
    return id;
}

/// A square's size may be one number. Only one such line is an ID, as several are numbered rows.
inline std::optional<std::string> id_of_a_square(std::string_view text) {
    std::optional<std::string> found;
    while (!text.empty()) {
        const std::string_view line = trim(take_until(text, '\n'));
        const std::size_t mark = line.substr(0, 32).find_first_of(":#");
        if (mark == std::string_view::npos || !is_digit(line.front()) || mark + 1 == line.size() ||
            line.find(' ') != std::string_view::npos)
            continue;
        const std::string_view side = line.substr(0, line.find_first_not_of("0123456789"));
        const bool is_time_of_day = line.find_first_not_of("0123456789:.") == std::string_view::npos;
        const bool follows_cells = line.substr(0, mark).find_first_of("./,") != std::string_view::npos;
        if (to_lower(line[side.size()]) == 'x' || is_time_of_day || follows_cells) continue;
        if (found) return std::nullopt;
        found = concat(side, 'x', line);
    }
    return found;
}

} // namespace detail

/// The ID in a text that is, or holds, a game ID, a link or a saved game. Throws an `Error` for another
/// game's, and for a random seed, which holds no board.
inline std::optional<TathamId> find_tatham_id(std::string_view text, const TathamGame& game) {
    std::optional<std::string> found = trim(text).starts_with("SAVEFILE:")
                                           ? detail::id_in_saved_game(text, game)
                                           : detail::id_in_link(text, game);
    if (std::optional<std::string> square = detail::id_of_a_square(found ? *found : text))
        found = std::move(square);
    if (found) text = *found;
    const std::optional<GameId> id = find_game_id(text);
    if (!id && found) throw Error(concat(quote(*found), " is not a game ID of ", game.name));
    if (!id) return std::nullopt;

    std::string_view before = text.substr(0, static_cast<std::size_t>(id->body.data() - text.data()));
    before = trim(before.substr(before.rfind('\n') + 1));
    const std::string_view parameters =
        before.substr(0, before.size() - 1)
            .substr(before.find_first_not_of("0123456789", before.find_first_of("xX") + 1));
    if (parameters.find_first_not_of(concat(game.parameters, "0123456789")) != std::string_view::npos)
        throw Error(
            concat(quote(before), " starts the ID of another of Simon Tatham's games than ", game.name));
    return TathamId{id->size, std::string{parameters}, std::string{id->body}};
}

} // namespace gridplay

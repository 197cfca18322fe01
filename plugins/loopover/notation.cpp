#include "notation.hpp"

namespace loopover {

namespace {

/// A is 1.
std::optional<int> read_letter(std::string_view text) {
    if (text.size() != 1 || !is_letter(text.front())) return std::nullopt;
    return to_lower(text.front()) - 'a' + 1;
}

Board read_letters(BoardText text) {
    const Grid<int> numbers = read_grid(
        text, {.cell = "a tile's letter", .compact = true, .min = smallest, .distinct = true}, read_letter);
    const auto letter = [](int number) { return static_cast<char>('A' + number - 1); };
    for (const Cell cell : numbers.cells()) {
        const int number = numbers[cell];
        if (number > numbers.size().area())
            throw Error(concat(name_of(cell), ": there is no tile ", letter(number), " on a ", numbers.size(),
                               " board"));
        if (const Cell first = numbers.find(number).value(); first != cell)
            throw Error(concat(name_of(cell), ": tile ", letter(number), " is already at ", name_of(first)));
    }
    return each_tile_once(numbers, 1);
}

/// The text without its titles, if it is in letters. A title's letters would read as tiles, so it is known by
/// having both capitals and small letters.
std::optional<std::string> lines_of_letters(std::string_view text) {
    constexpr std::size_t longest_text = 4096;
    if (text.size() > longest_text || text.find("://") != std::string_view::npos) return std::nullopt;
    std::string kept;
    for (const std::string_view line : split(text, '\n')) {
        const bool has_capital =
            std::any_of(line.begin(), line.end(), [](char c) { return c != to_lower(c); });
        const bool has_small = std::any_of(line.begin(), line.end(), [](char c) { return c != to_upper(c); });
        const bool is_title = has_capital && has_small && trim(kept).empty();
        kept += concat(is_title || trim(line).starts_with('#') ? "" : line, '\n');
    }
    const auto digits = std::count_if(kept.begin(), kept.end(), is_digit);
    const bool in_letters = digits < 4 && std::count_if(kept.begin(), kept.end(), is_letter) > digits;
    return in_letters ? std::optional{kept} : std::nullopt;
}

/// "1R0" or "-2C1": that many steps of a row or column counted from 0, to the right or down if positive.
Repeated<Move> read_programmers_move(MoveReader& reader) {
    const bool backwards = reader.accept('-');
    const int steps = reader.count();
    const bool column = reader.accept('c');
    if (!column && !reader.accept('r')) throw Error("expected a move such as 1R0 or -1C2");
    const Direction forwards = column ? Direction::down : Direction::right;
    return {{reader.number(), backwards ? opposite(forwards) : forwards}, steps};
}

} // namespace

Board read_board(BoardText text) {
    try {
        return each_tile_once(
            read_tiles(text, smallest, largest, {.name = "Sixteen", .parameters = "m"}, to_number<int>), 1);
    } catch (const Error&) {
        const std::optional<std::string> letters = lines_of_letters(text.text);
        if (!letters) throw;
        return read_letters({*letters, text.size});
    }
}

Repeated<Move> read_move(MoveReader& reader) {
    if (reader.peek() == '-' || is_digit(reader.peek())) return read_programmers_move(reader);
    const bool column = reader.accept('c');
    if (!column && !reader.accept('r')) throw Error("expected a move such as r1R or c2U");
    const Move move{reader.number() - 1, reader.direction()};
    if (is_vertical(move.way) != column) throw Error(column ? "a column moves U or D" : "a row moves L or R");
    return {move, reader.count()};
}

std::string write_move(Move move) {
    return concat(is_vertical(move.way) ? 'c' : 'r', move.line + 1, move.way);
}

} // namespace loopover

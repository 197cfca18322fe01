#include "notation.hpp"

#include <gridplay/text/move_reader.hpp>

namespace fifteen {

namespace {

/// In the order of the option's choices.
enum class Notation : std::uint8_t { tile, gap, numbers };

Notation notation_in(const GivenOptions& given) {
    return static_cast<Notation>(given.number("notation").value_or(0));
}

Direction way_of_tile(const Board& board, int tile) {
    for (const Direction way : directions) {
        if (board.allows(way) && board.tiles[board.source_of(way)] == tile) return way;
    }
    throw Error(concat("tile ", tile, " is not beside the gap"));
}

/// The same moves as the tile's way. Throws an `Error` at the first that can't be read or played.
std::string translated(Board board, std::string_view text, Notation notation) {
    std::string moves;
    for (MoveReader reader{text}; reader.next_move();) {
        try {
            const Direction typed =
                notation == Notation::numbers ? way_of_tile(board, reader.number()) : reader.direction();
            const Direction way = notation == Notation::gap ? opposite(typed) : typed;
            for (int count = notation == Notation::numbers ? 1 : reader.count(); count > 0; --count) {
                if (notation == Notation::gap && !board.allows(way))
                    throw Error(concat("the gap can't go ", name_of(typed), " from ", name_of(board.gap)));
                slide(board, way);
                moves += to_text(way);
            }
        } catch (const Error& error) {
            const std::string_view move = reader.taken().empty() ? reader.word() : reader.taken();
            throw Error(concat("move ", moves.size() + 1, ", ", quote(move), ": ", error.what()));
        }
    }
    return moves;
}

std::string advice_on_notation(const Board& board, std::string_view text) {
    constexpr std::array options{"notation=tile, where a letter says which way the tile goes",
                                 "notation=gap, where a letter says which way the gap goes",
                                 "notation=numbers, where each is the tile that moves"};
    for (const Notation other : {Notation::tile, Notation::gap, Notation::numbers}) {
        try {
            translated(board, text, other);
            return concat("; the moves are legal with ", options[static_cast<std::size_t>(other)]);
        } catch (const Error&) {
            continue;
        }
    }
    return "";
}

} // namespace

std::string read_typed_moves(const Board& board, std::string_view text, const GivenOptions& given) {
    try {
        return translated(board, text, notation_in(given));
    } catch (const Error& error) {
        const std::string advice = advice_on_notation(board, text);
        // With nothing to add, the host's own account of the illegal move is the better one.
        if (advice.empty() && notation_in(given) == Notation::tile) return std::string{text};
        throw Error(error.what() + advice);
    }
}

std::string write_typed_moves(const Board& board, const Moves& moves, const GivenOptions& given) {
    const Notation notation = notation_in(given);
    Board now = board;
    std::string text;
    for (const Direction move : moves) {
        if (!text.empty()) text += ' ';
        text += notation == Notation::numbers ? concat(now.tiles[now.source_of(move)])
                                              : to_text(notation == Notation::gap ? opposite(move) : move);
        slide(now, move);
    }
    return text;
}

} // namespace fifteen

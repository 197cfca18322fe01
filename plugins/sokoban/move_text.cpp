#include "notation.hpp"

namespace sokoban {

namespace {

/// Removes and spells out moves up to a closing bracket or the end.
std::string take_group(std::string_view& text, std::size_t moves_before, int depth) {
    constexpr int deepest = 64;
    std::string moves;
    const auto refuse = [&](std::string_view cause) {
        return Error(concat("move ", moves_before + moves.size() + 1, ": ", cause));
    };
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,;*"), text.size()));
        if (text.empty() || text.front() == ')') return moves;
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        const std::size_t count = digits.empty() ? 1 : to_number<std::uint32_t>(digits).value_or(UINT32_MAX);
        text = trim(text.substr(digits.size()));
        if (text.empty() || count == 0) throw refuse(concat("the count ", quote(digits), " repeats nothing"));

        std::string part{first_character(text)};
        text.remove_prefix(part.size());
        if (part == "[") throw refuse("'[' starts a jump, and solutions in reverse mode aren't read");
        if (part == "{") throw refuse("'{' changes to another player, and Multiban isn't played");
        if (part == "(") {
            if (depth == deepest) throw refuse("the brackets are nested too deeply");
            part = take_group(text, moves_before + moves.size(), depth + 1);
            if (text.empty()) throw refuse("a bracket is not closed");
            text.remove_prefix(1);
        } else if (part.find_first_not_of("lurdLURD") != std::string::npos) {
            throw refuse(concat(quote(part), " is not one of l, u, r and d"));
        }
        if (moves_before + moves.size() + count * part.size() > GP_MAX_MOVES)
            throw refuse(concat("a sequence may have at most ", int{GP_MAX_MOVES}, " moves"));
        for (std::size_t time = 0; time < count && !part.empty(); ++time) moves += part;
    }
}

} // namespace

std::string read_typed_moves(const Board& /*board*/, std::string_view text, const GivenOptions& /*given*/) {
    std::string moves = take_group(text, 0, 0);
    if (!text.empty())
        throw Error(concat("move ", moves.size() + 1, ": a bracket is closed that was never opened"));
    return moves;
}

Repeated<Move> read_move(MoveReader& reader) {
    const int count = reader.count();
    const bool capital = reader.peek() != to_lower(reader.peek());
    return {{reader.direction(), capital}, count};
}

std::string write_move(Move move) {
    const char letter = name_of(move.way).front();
    return {move.pushes ? to_upper(letter) : letter};
}

} // namespace sokoban

#pragma once

#include <gridplay/puzzle/puzzle.hpp>

// Move lists to and from text, for any puzzle.
namespace gridplay::detail {

template <typename P>
Repeated<MoveOf<P>> read_one_move(MoveReader& reader) {
    if constexpr (HasReadMove<P>) {
        return Repeated<MoveOf<P>>{P::read_move(reader)};
    } else if constexpr (std::same_as<MoveOf<P>, Cell>) {
        return {reader.cell()};
    } else {
        return {reader.direction(), reader.count()};
    }
}

template <typename P>
std::string write_one_move(const MoveOf<P>& move) {
    if constexpr (HasWriteMove<P>) {
        return P::write_move(move);
    } else {
        return to_text(move);
    }
}

/// Visits each single move until `visit` returns false. An `Error` gains the text that caused it.
template <typename P, typename Visit>
void for_each_move(std::string_view text, Visit visit) {
    MoveReader reader{text};
    std::int64_t total = 0;
    while (reader.next_move()) {
        bool was_read = false;
        try {
            const Repeated<MoveOf<P>> repeated = read_one_move<P>(reader);
            if (reader.taken().empty()) throw Error("this is not a move");
            was_read = true;
            total += repeated.count;
            if (total > GP_MAX_MOVES)
                throw Error(concat("a sequence may have at most ", int{GP_MAX_MOVES}, " moves"));
            for (int time = 0; time < repeated.count; ++time) {
                if (!visit(repeated.move)) return;
            }
        } catch (const Error& error) {
            throw Error(concat(quote(was_read ? reader.taken() : reader.word()), ": ", error.what()));
        }
    }
}

template <typename P>
std::vector<MoveOf<P>> read_moves(std::string_view text, std::size_t most = GP_MAX_MOVES) {
    std::vector<MoveOf<P>> moves;
    if (most == 0) return moves;
    for_each_move<P>(text, [&](const MoveOf<P>& move) {
        moves.push_back(move);
        return moves.size() < most;
    });
    return moves;
}

template <typename P>
std::string write_moves(std::span<const MoveOf<P>> moves) {
    std::string text;
    for (const MoveOf<P>& move : moves) {
        if (!text.empty()) text += ' ';
        text += write_one_move<P>(move);
    }
    return text;
}

struct CellNotation {
    using Move = Cell;
};

inline constexpr float mark_steps_per_unit = 1024;

/// A hint's marks cross the ABI as a line of cells, and then a line for each area.
inline std::string write_marks(const std::vector<Cell>& cells, const std::vector<MarkedArea>& areas) {
    std::string text = write_moves<CellNotation>(cells);
    for (const MarkedArea& area : areas) {
        text += '\n';
        for (const float number : {area.box.x, area.box.y, area.box.width, area.box.height})
            text += concat(std::lround(number * mark_steps_per_unit), ' ');
        text += concat(static_cast<int>(area.role), ' ', area.label);
    }
    return text;
}

inline std::vector<MarkedArea> read_marked_areas(std::string_view text) {
    std::vector<MarkedArea> areas;
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        const auto number = [&line] { return to_number(take_until(line, ' ')).value_or(0); };
        const auto length = [&number] { return static_cast<float>(number()) / mark_steps_per_unit; };
        areas.push_back({{length(), length(), length(), length()},
                         static_cast<MarkedArea::Role>(number()),
                         std::string{line}});
    }
    return areas;
}

} // namespace gridplay::detail

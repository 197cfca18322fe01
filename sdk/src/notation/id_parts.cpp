// The parts that several of Simon Tatham's game IDs share.

#include "geometry/arrays.hpp"

#include <gridplay/logic/puzzle/text.hpp>

namespace gridplay::logic {

namespace {

/// 'z' is this many open sides, with no wall after them.
constexpr int most_open_in_a_letter = 25;

/// The upright sides row by row, and then the level ones column by column.
Array<Place> sides_in_id_order(Size size) {
    Array<Place> sides;
    for (const Cell cell : Size{size.width - 1, size.height}.cells())
        sides.push_back({cell, Direction::right});
    for (const Cell turned : Size{size.height - 1, size.width}.cells())
        sides.push_back({{turned.column, turned.row}, Direction::down});
    return sides;
}

std::string with_repeats(std::string_view letters) {
    std::string text;
    while (!letters.empty()) {
        const std::size_t times = std::min(letters.find_first_not_of(letters.front()), letters.size());
        text += times > 2 ? concat(letters.front(), times) : std::string{letters.substr(0, times)};
        letters.remove_prefix(times);
    }
    return text;
}

} // namespace

void read_id_walls(Board& board, const ClueLayer& walls, std::string_view text) {
    const Array<Place> sides = sides_in_id_order(board.size());
    // One more wall, past the last side, ends the list.
    const int end = sides.count() + 1;
    int next = 0;
    while (!text.empty() && next <= end) {
        const char letter = text.front();
        if (letter != '_' && (letter < 'a' || letter > 'z'))
            throw Error(concat("the ID has ", quote(first_character(text)), " among its walls"));
        const std::size_t length = std::min(text.find_first_not_of("0123456789", 1), text.size());
        const int times = length == 1 ? 1 : to_number(text.substr(1, length - 1)).value_or(end + 1);
        for (int done = 0; done < times && next <= end; ++done) {
            next += letter == '_' ? 0 : std::min(letter - 'a' + 1, most_open_in_a_letter);
            if (letter == 'z') continue;
            if (next < sides.count()) walls.set(board, sides[next], walls.clue_of("#").value());
            ++next;
        }
        text.remove_prefix(length);
    }
    if (next != end)
        throw Error(
            concat("the ID's walls ", next < end ? "stop short of" : "run past", " the end of its grid"));
}

std::string write_id_walls(const Board& board, const ClueLayer& walls, bool may_repeat) {
    std::string letters;
    int open = 0;
    const auto add_wall = [&] {
        for (; open > most_open_in_a_letter; open -= most_open_in_a_letter) letters += 'z';
        letters += open == 0 ? '_' : static_cast<char>('a' + open - 1);
        open = 0;
    };
    for (const Place& side : sides_in_id_order(board.size())) {
        if (walls.at(board, side) == blank) {
            ++open;
        } else {
            add_wall();
        }
    }
    add_wall();
    return may_repeat ? with_repeats(letters) : letters;
}

void read_id_numbers(Board& board, const ClueLayer& layer, std::string_view text, char separator) {
    const Array<Place> places = layer.places(board.size());
    const Array<std::string_view> numbers = split(text, separator);
    if (numbers.size() != places.size())
        throw Error(concat("the ID has ", numbers.size(), " clues, where a ", board.size(), " board has ",
                           places.size()));
    for (int index = 0; index < places.count(); ++index) {
        const std::optional<int> clue = numbers[index].empty() ? blank : layer.clue_of(numbers[index]);
        if (!clue)
            throw Error(concat("the ID's clue ", index + 1, ", ", quote(numbers[index]), ", is not ",
                               layer.what_a_clue_is()));
        layer.set(board, places[index], *clue);
    }
}

} // namespace gridplay::logic

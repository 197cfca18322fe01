#include "tests/support/logic_play.hpp"

#include <gridplay/text/move_reader.hpp>

namespace gridplay::test {

std::vector<Gesture> gestures_for(std::string_view id, std::string_view moves, bool by_taps_alone) {
    std::vector<Gesture> gestures;
    for (MoveReader reader{moves}; reader.next_move();) {
        const Point center = center_of(reader.cell());
        const bool goes_right = reader.accept('R');
        const bool is_on_a_side = goes_right || reader.accept('B');
        const int value = reader.accept('=') ? reader.number() : 0;
        if (id == "slant") {
            gestures.insert(gestures.end(), value == 1 ? 2 : 1, {center, center});
            continue;
        }
        if (!is_on_a_side) {
            gestures.push_back({center, center, value > 0 ? static_cast<char>('0' + value) : '\0'});
            continue;
        }
        // A line is tapped on the side that it crosses, and a bridge just past that, on the water.
        const Point ahead = unit_vector(goes_right ? Direction::right : Direction::down);
        const Point tap = center + ahead * 0.55F;
        for (int times = 0; times < std::max(value, 1); ++times)
            gestures.push_back(by_taps_alone || id == "shikaku" ? Gesture{tap, tap}
                                                                : Gesture{center, center + ahead});
    }
    return gestures;
}

void Table::send(const Event& event) {
    if (is_editing) {
        if (const core::State edited = puzzle_->edit(state_, ui_, event, options_)) state_ = edited;
    } else if (const core::Reaction reaction = puzzle_->input(state_, ui_, event, options_);
               reaction.kind == GP_MOVED) {
        state_ = puzzle_->apply(state_, reaction.text).state;
    }
}

void Table::drag(Point from, Point to) {
    constexpr auto button = static_cast<std::uint32_t>(Mouse::primary);
    send({Event::Kind::pointer_down, button, from, button});
    if (from != to) send({Event::Kind::pointer_move, 0, to, button});
    send({Event::Kind::pointer_up, button, to, 0});
}

void Table::type(std::string_view keys) {
    constexpr std::string_view named = "^v<>\n ";
    for (char before = '\0'; const char typed : keys) {
        const std::size_t place =
            std::exchange(before, typed) == '`' ? std::string_view::npos : named.find(typed);
        if (typed == '`') continue;
        send(place == std::string_view::npos
                 ? Event{Event::Kind::character, static_cast<std::uint32_t>(typed)}
                 : key(static_cast<Key>(place + 1)));
    }
}

} // namespace gridplay::test

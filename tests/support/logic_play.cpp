#include "tests/support/logic_play.hpp"

#include <gridplay/text/move_reader.hpp>

namespace gridplay::test {

std::vector<Gesture> gestures_for(std::string_view moves, bool by_taps_alone) {
    std::vector<Gesture> gestures;
    for (MoveReader reader{moves}; reader.next_move();) {
        const Point center = center_of(reader.cell());
        const bool goes_right = reader.accept('R');
        const bool is_on_a_side = goes_right || reader.accept('B');
        const int value = reader.accept('=') ? reader.number() : 0;
        if (!is_on_a_side) {
            gestures.push_back({center, center, value > 0 ? static_cast<char>('0' + value) : '\0'});
            continue;
        }
        // A line is tapped on the side that it crosses, and a bridge just past that, on the water.
        const Point ahead = unit_vector(goes_right ? Direction::right : Direction::down);
        const Point tap = center + ahead * 0.55F;
        for (int times = 0; times < std::max(value, 1); ++times)
            gestures.push_back(by_taps_alone ? Gesture{tap, tap} : Gesture{center, center + ahead});
    }
    return gestures;
}

} // namespace gridplay::test

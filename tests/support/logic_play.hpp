#pragma once

#include "tests/support/puzzles.hpp"

// A logic puzzle's solution as a player would enter it.
namespace gridplay::test {

inline constexpr std::array new_genres{"masyu",    "yajilin", "bridges",  "nurikabe",
                                       "heyawake", "kakuro",  "fillomino"};

/// A press and a release, which are a tap if they are at one point.
struct Gesture {
    Point from;
    Point to;
    char digit = 0; ///< To be typed or tapped afterwards.
};

/// The moves may have no number above 9.
std::vector<Gesture> gestures_for(std::string_view moves, bool by_taps_alone);

} // namespace gridplay::test

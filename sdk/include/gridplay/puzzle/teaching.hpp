#pragma once

#include <gridplay/drawing/marked_area.hpp>

#include <vector>

// What a puzzle tells the host so that it can be taught. The host deals the boards, follows the puzzle's
// hints on them, and keeps track of the player.
namespace gridplay::teaching {

/// Where a lesson's boards come from: the examples if there are any, and otherwise deals.
struct Boards {
    Size size{};                         ///< Zero for the usual one.
    std::string options{};               ///< "key=value key=value". They hold for the hints too.
    std::vector<std::string> examples{}; ///< In canonical text.
};

/// One technique, under the name that the puzzle's hints give it.
struct Lesson {
    std::string name;
    std::string difficulty;
    std::string description;
    Boards boards{}; ///< Those on which the hints are likely to need it.
    bool has_practice = true;
};

struct Course {
    Boards first_board{};          ///< It is played with a guide. Of several examples, it is the first.
    std::string advice{};          ///< What the guide begins with.
    std::vector<Lesson> lessons{}; ///< Easiest first.
};

/// A board that shows one of the rules.
struct RulePicture {
    enum class Shows : std::uint8_t { play, solution, mistake };

    std::string board; ///< In canonical text.
    std::string caption;
    Shows shows = Shows::play;
    std::string moves{}; ///< They are pointed out as a hint's are, and the board after them is shown too.
    std::vector<MarkedArea> areas{};
};

/// An entry that no solution has.
struct WrongEntry {
    std::string name; ///< "the 5 at r2c3". It tells one from another in the course of a game.
    Rect area;
};

} // namespace gridplay::teaching

#pragma once

#include "core/game/saved_game.hpp"
#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

/// Every position that a game was in, in the order of time, with those that were later undone.
class Timeline {
public:
    /// Throws an `Error` if its starting board can't be read.
    Timeline(PuzzlePtr puzzle, const SavedGame& game);

    /// The start is the first of the moments.
    std::size_t size() const { return moments_.size(); }
    double seconds_at(std::size_t moment) const { return moments_[moment].seconds; }
    /// How long the board stayed as it was.
    double wait_after(std::size_t moment) const;

    const State& start() const { return start_; }
    /// Those that led from the start to that position.
    std::vector<std::string> steps_to(std::size_t moment) const;
    /// These throw an `Error` if a step doesn't replay.
    State board_at(std::size_t moment) const;
    /// The same, and quicker, from the board of the moment before.
    State board_at(std::size_t moment, const State& before) const;

private:
    struct Moment {
        double seconds;
        std::size_t follows; ///< The moment whose board its moves are played on.
        std::string moves;   ///< None for an undo.
    };

    PuzzlePtr puzzle_;
    State start_;
    std::vector<Moment> moments_{{0, 0, ""}};
};

} // namespace gridplay::core

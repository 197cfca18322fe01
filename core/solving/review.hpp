#pragma once

#include "core/solving/plan.hpp"

namespace gridplay::core {

/// How far from the goal each position of a game was, as far as the solver has got.
struct Review {
    struct Position {
        /// The length of the best way known from here. Nothing if there is none, or none is known.
        std::optional<std::int64_t> remaining{};
        bool proven = false;
        /// That way, unless it begins with the move that the player made.
        std::string own_way{};
    };

    std::vector<Position> positions; ///< The start, and then one after each move.
    std::vector<std::int64_t> costs; ///< Of each move.

    std::optional<std::int64_t> par() const { return positions.front().remaining; }
    bool is_exact() const;
    /// What the move cost beyond bringing the goal nearer. It is 0 unless that is proven.
    std::int64_t lost_at(std::size_t move) const;
    /// Before it the goal could be reached, and after it that is proven impossible.
    bool is_fatal(std::size_t move) const;
    bool is_mistake(std::size_t move) const { return lost_at(move) > 0 || is_fatal(move); }
};

/// What to play in place of a mistake.
std::string better_move(const PuzzlePtr& puzzle, const Plan& game, const Review& review, std::size_t move);
/// The best way known from the position after that many moves.
std::string best_way_from(const Puzzle& puzzle, const Plan& game, const Review& review, std::size_t place);

inline constexpr double usual_review_seconds = 60;

struct ReviewRequest {
    double time_limit = usual_review_seconds;
    /// Called now and then, on the thread that does the work.
    std::function<void(const Review&)> on_progress{};
};

/// `game` has one move a step. It need not be finished.
Review review_game(const PuzzlePtr& puzzle, const Plan& game, const OptionValues& options,
                   const ReviewRequest& request, Job& job);

} // namespace gridplay::core

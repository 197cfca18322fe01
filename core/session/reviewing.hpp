#pragma once

#include "core/session/watching.hpp"
#include "core/solving/review.hpp"

namespace gridplay::core {

/// A finished game on show, a move at a time, with what the solver finds out about it in the background.
class Reviewing {
public:
    /// Throws an `Error` if the game doesn't replay.
    Reviewing(Environment& environment, PuzzlePtr puzzle, const SavedGame& past, const OptionValues& options);

    /// The player's game, with one move a step.
    const Watching& game() const { return game_; }
    const SavedGame& past() const { return *game_.past_game(); }
    /// That game, or the shortest solution while the two are being compared.
    Watching& shown() { return shortest_ ? *shortest_ : game_; }
    const Watching& shown() const { return shortest_ ? *shortest_ : game_; }
    const State& board() const { return shown().board(); }
    bool shows_shortest() const { return shortest_.has_value(); }

    /// Null until the solver has begun.
    const Review* review() const { return review_ ? &*review_ : nullptr; }
    bool is_working() const { return work_.active(); }
    const std::string& failure() const { return failure_; }

    /// The nearest after the place on show, or before it, starting again at the far end.
    std::optional<std::size_t> mistake_towards(int way) const;
    void seek_mistake(int way);
    /// What to play in place of the next move, if that is a mistake.
    const std::string& better() const { return better_; }
    void toggle_shortest();
    /// The game as far as it is on show, to be played on with no rank.
    Game game_from_here() const;

    /// The view must not outlive this.
    void apply_to(BoardView& view) const;
    /// Returns whether anything changed.
    bool update();

private:
    /// The worker's latest findings, until the window takes them.
    struct Mailbox {
        std::mutex mutex;
        std::optional<Review> review;
    };

    bool take_findings();

    Environment* environment_;
    PuzzlePtr puzzle_;
    Watching game_;
    std::optional<Watching> shortest_;
    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    Pending<Review> work_;
    std::optional<Review> review_;
    std::string failure_;
    std::string better_;
    std::size_t better_place_ = 0;
};

} // namespace gridplay::core

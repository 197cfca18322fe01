#pragma once

#include "core/game/game.hpp"
#include "core/session/environment.hpp"
#include "core/teaching/debrief.hpp"

namespace gridplay::core {

/// A finished game with no par on show, a moment at a time, with what is found out about it in the
/// background.
class Debriefing {
public:
    /// Throws an `Error` if the game doesn't replay.
    Debriefing(Environment& environment, PuzzlePtr puzzle, SavedGame past, const OptionValues& options);

    const SavedGame& past() const { return past_; }
    const Timeline& timeline() const { return timeline_; }
    std::size_t moment() const { return moment_; }
    const State& board() const { return board_; }
    void seek(std::size_t moment);

    /// Null until the work is done, or if it fails.
    const Debrief* findings() const { return findings_ ? &*findings_ : nullptr; }
    bool is_working() const { return work_.active(); }
    const std::string& failure() const { return failure_; }

    /// These are about the moment on show.
    std::vector<const Debrief::WrongEntry*> entries_just_made() const;
    const Debrief::Pause* pause() const;
    /// The nearest moment with either, starting again at the far end.
    std::optional<std::size_t> finding_towards(int way) const;

    /// The game as far as it is on show, to be played on with no rank.
    Game game_from_here() const;

    /// The view must not outlive this.
    void apply_to(BoardView& view) const;
    /// Returns whether anything changed.
    bool update();

private:
    void mark_findings();

    Environment* environment_;
    PuzzlePtr puzzle_;
    SavedGame past_;
    Timeline timeline_;
    std::size_t moment_ = 0;
    State board_;
    std::string marks_;
    Pending<Debrief> work_;
    std::optional<Debrief> findings_;
    std::string failure_;
};

} // namespace gridplay::core

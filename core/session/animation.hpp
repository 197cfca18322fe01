#pragma once

#include "core/game/game.hpp"

namespace gridplay::core {

/// The latest step and the win effect, as they run. Moves never wait for it: a new step just takes its place.
class Animation {
public:
    /// `factor` is the player's animation setting; 0 shows the end at once.
    void start(Transition transition, bool wins, double now, double factor);
    void stop();

    bool is_running(double now) const { return now < std::max(end_, win_end_); }

    /// Sets the view's transition and `win`. The view must not outlive this.
    void apply_to(BoardView& view, bool won, double now) const;

private:
    Transition transition_;
    double start_ = 0;
    double end_ = 0;
    double win_end_ = 0;
};

} // namespace gridplay::core

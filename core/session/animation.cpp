#include "core/session/animation.hpp"

namespace gridplay::core {

namespace {

constexpr double win_seconds = 0.9;
constexpr double longest_step_seconds = 3;

} // namespace

void Animation::start(Transition transition, bool wins, double now, double factor) {
    transition_ = std::move(transition);
    start_ = now;
    end_ = now + std::min<double>(transition_.effect.seconds, longest_step_seconds) * factor;
    win_end_ = wins ? end_ + win_seconds * factor : 0;
}

void Animation::stop() {
    *this = {};
}

void Animation::apply_to(BoardView& view, bool won, double now) const {
    if (now < end_) {
        // Quick off the mark, so that the board answers at once.
        const double left = 1 - (now - start_) / (end_ - start_);
        const auto eased = static_cast<float>(1 - left * left);
        view.before = transition_.before;
        view.state = transition_.after;
        view.moves = transition_.moves;
        view.t = transition_.backwards ? 1 - eased : eased;
    } else if (won) {
        view.win = now < win_end_ ? static_cast<float>((now - end_) / (win_end_ - end_)) : 1;
    }
}

} // namespace gridplay::core

#pragma once

#include "app/ui/kit/controls.hpp"

#include <deque>
#include <optional>

namespace gridplay::ui {

/// Input that has yet to be handled. A key that is pressed while a file or a game loads is meant for the
/// screen that follows, so it waits here for that screen.
class TypeAhead {
public:
    /// From the start of a load. Past it, the player can play on with what is on screen.
    static constexpr double longest_wait_seconds = 2;

    void add(Input input) { inputs_.push_back(std::move(input)); }
    /// The oldest input, unless it should wait. Ask often, so that the start of a load is seen.
    std::optional<Input> take(bool screen_is_about_to_change, double now);

private:
    bool should_wait(double now) const;

    std::deque<Input> inputs_;
    std::optional<double> load_began_;
};

} // namespace gridplay::ui

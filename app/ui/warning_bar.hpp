#pragma once

#include "app/ui/host/host.hpp"

namespace gridplay::ui {

/// The oldest warning, under the screen until it is dismissed. It is made before the screen is drawn, to
/// claim its room, and drawn after.
class WarningBar {
public:
    WarningBar(Frame& frame, std::vector<Warning>& warnings);

    /// In the smallest windows the screen has no room to give, and the bar lies over it.
    bool covers_screen() const { return card_.y < least_screen_height; }
    void draw() const;

private:
    static constexpr float least_screen_height = 480;

    Frame& frame_;
    std::vector<Warning>& warnings_;
    std::string text_;
    Rect card_{};
};

} // namespace gridplay::ui

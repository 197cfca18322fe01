#pragma once

#include "app/ui/host/host.hpp"

namespace gridplay::ui {

/// The oldest warning, under the screen until it is dismissed. It is made before the screen is drawn, to
/// claim its room, and drawn after.
class WarningBar {
public:
    WarningBar(Frame& frame, std::vector<Warning>& warnings);

    void draw() const;

private:
    Frame& frame_;
    std::vector<Warning>& warnings_;
    std::string text_;
    Rect card_{};
};

} // namespace gridplay::ui

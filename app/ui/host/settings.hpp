#pragma once

#include "core/scene/theme.hpp"
#include "core/storage/store.hpp"

namespace gridplay::ui {

/// The player's choices that hold for every puzzle.
struct Settings {
    enum class Animation : std::uint8_t { off, fast, normal, slow };

    static constexpr int least_scale = 80;
    static constexpr int most_scale = 200;

    bool dark = true;
    int scale_percent = 100;
    Animation animation = Animation::normal;
    bool sound = true;
    bool panel_folded = false;
    bool goal_beside_board = false;

    static Settings load(const core::Store& store);
    /// Stores only what differs, so that a flag such as --mute stays a matter of one run.
    void save_changes(const Settings& before, core::Store& store) const;

    const core::Theme& theme() const { return dark ? core::Theme::dark() : core::Theme::light(); }
    /// What an animation's length is multiplied by.
    double animation_factor() const;
    /// Pixels to a point. It follows the desktop's density and grows with the window, and never leaves less
    /// room than the smallest layout needs.
    float scale_for(Size window, float density) const;
};

} // namespace gridplay::ui

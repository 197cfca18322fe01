#include "app/ui/host/settings.hpp"

#include "core/scene/scene.hpp"

namespace gridplay::ui {

namespace {

constexpr std::array<std::string_view, 4> animation_names{"off", "fast", "normal", "slow"};

} // namespace

Settings Settings::load(const core::Store& store) {
    Settings settings;
    settings.dark = store.setting("theme") != "light";
    settings.scale_percent =
        std::clamp(to_number(store.setting("scale")).value_or(100), least_scale, most_scale);
    settings.sound = store.setting("sound") != "off";
    settings.panel_folded = store.setting("panel") == "folded";
    settings.goal_beside_board = store.setting("goal") == "beside";
    const auto* const name =
        std::find(animation_names.begin(), animation_names.end(), store.setting("animation"));
    if (name != animation_names.end())
        settings.animation = static_cast<Animation>(name - animation_names.begin());
    return settings;
}

void Settings::save_changes(const Settings& before, core::Store& store) const {
    if (dark != before.dark) store.set("theme", dark ? "dark" : "light");
    if (scale_percent != before.scale_percent) store.set("scale", concat(scale_percent));
    if (animation != before.animation)
        store.set("animation", std::string{animation_names[static_cast<std::size_t>(animation)]});
    if (sound != before.sound) store.set("sound", sound ? "on" : "off");
    if (panel_folded != before.panel_folded) store.set("panel", panel_folded ? "folded" : "open");
    if (goal_beside_board != before.goal_beside_board)
        store.set("goal", goal_beside_board ? "beside" : "hidden");
}

double Settings::animation_factor() const {
    return std::array{0.0, 0.5, 1.0, 2.0}[static_cast<std::size_t>(animation)];
}

float Settings::scale_for(Size window, float density) const {
    const auto times_larger_than = [&](Size layout) {
        return core::Transform::fitting(rect_of(layout), rect_of(window)).scale;
    };
    const float natural = std::max(density, times_larger_than({1200, 830}));
    return std::min(natural * static_cast<float>(scale_percent) / 100, times_larger_than({640, 480}));
}

} // namespace gridplay::ui

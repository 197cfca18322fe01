#include "app/ui/dialogs/dialog.hpp"

namespace gridplay::ui {

namespace {

class SettingsDialog : public Dialog {
public:
    explicit SettingsDialog(Host& host) : Dialog("Settings", {}), host_(host) {}

private:
    void draw_body(Frame& frame, Rect& area) override {
        constexpr int scale_step = 10;
        const Settings& now = host_.settings;
        segmented(frame, setting_row(frame, area, "Theme"), "Theme", {"Dark", "Light"}, now.dark ? 0 : 1,
                  [this](std::size_t index) { host_.change(&Settings::dark, index == 0); });
        stepper(frame, setting_row(frame, area, "Interface size", "As far as the window has room."),
                {.id = "Interface size",
                 .text = concat(now.scale_percent, '%'),
                 .step =
                     [this](int way) {
                         host_.change(&Settings::scale_percent,
                                      host_.settings.scale_percent + way * scale_step);
                     },
                 .can_lower = now.scale_percent > Settings::least_scale,
                 .can_raise = now.scale_percent < Settings::most_scale});
        segmented(frame, setting_row(frame, area, "Animation"), "Animation",
                  {"Off", "Fast", "Normal", "Slow"}, static_cast<std::size_t>(now.animation),
                  [this](std::size_t index) {
                      host_.change(&Settings::animation, static_cast<Settings::Animation>(index));
                  });
        toggle(frame, setting_row(frame, area, "Sound"), "Sound", now.sound, [this] {
            host_.change(&Settings::sound, !host_.settings.sound);
            host_.play(render::Sound::good);
        });
    }

    Host& host_;
};

} // namespace

DialogPtr settings_dialog(Host& host) {
    return std::make_unique<SettingsDialog>(host);
}

} // namespace gridplay::ui

#pragma once

#include "app/ui/host/launch.hpp"
#include "app/ui/type_ahead.hpp"
#include "core/watch/watcher.hpp"

namespace gridplay::ui {

/// The whole interface, with no window: input goes in, and a scene comes out. Times are seconds on a steady
/// clock.
class App {
public:
    App(Launch launch, Platform& platform, render::Typeface& typeface, const core::Path& data_folder,
        double now);

    /// `density` is the desktop's pixels to a point.
    void resize(Size pixels, float density = 1);
    /// The size that the window had when it was last closed.
    std::optional<Size> remembered_size() const { return to_size(host_.store.setting("window-size")); }
    void remember_size(Size pixels) { host_.store.set("window-size", to_text(pixels)); }
    void handle(const Input& input, double now);
    /// It quits once the store has had its say, unless that would lose games: then it asks first.
    void ask_to_quit();
    bool has_quit() const { return host_.has_quit; }

    /// Returns whether there is a new scene to draw.
    bool update(double now);
    const core::Scene& scene();
    std::string title() const;
    /// When the scene will change with no input, as for a clock.
    double redraw_time() const { return redraw_time_; }

    /// A deal, a file or the database has yet to answer.
    bool is_loading() const;
    /// Null on the picker.
    const core::Session* session() const { return layers_.front()->shown_session(); }
    const Controls& controls() const { return controls_; }
    float scale() const { return host_.settings.scale_for(pixels_, density_); }
    bool makes_sound() const { return host_.settings.sound; }
    const core::Theme& theme() const { return host_.settings.theme(); }

private:
    bool is_about_to_change() const;
    void act_on_due_input();
    void act_on(const Input& input);
    void arrange_layers();
    void note_position() const;
    void open(Opening opening);
    void take_in(const core::PluginWatcher::Reload& reload);
    bool take_in_store();
    void quit_if_saved();
    void regain_focus();
    bool is_waking_click(const Input& input);
    void build();
    void draw_layers();

    void guarded(const std::function<void()>& work);

    Host host_;
    render::Typeface* typeface_;
    /// The screen, and then its dialogs. They refer to those below, so they go from the top.
    struct Layers : std::vector<std::unique_ptr<Layer>> {
        ~Layers() { keep(0); }
        void keep(std::size_t count) {
            while (size() > count) pop_back();
        }
    } layers_;
    Opening opened_; ///< The puzzle on screen, and its options from the command line.
    std::optional<core::PluginWatcher> watcher_;
    TypeAhead type_ahead_;
    Controls controls_;
    core::Scene scene_;
    Size pixels_{1040, 720};
    float density_ = 1;
    bool mute_;
    std::string interrupted_puzzle_; ///< Set aside while it was on screen, so its next build opens by itself.
    bool is_saving_to_quit_ = false;
    bool has_stored_settings_ = false;
    bool warned_of_store_ = false;
    bool window_focused_ = true;
    std::optional<double> second_refresh_time_;
    double waking_click_deadline_ = 0;
    bool in_waking_click_ = false;
    double redraw_time_ = 0;
    bool scene_outdated_ = true;
    bool controls_outdated_ = true;
    bool unseen_ = true;
};

} // namespace gridplay::ui

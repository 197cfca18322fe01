#pragma once

#include "app/render/sounds.hpp"
#include "app/ui/host/settings.hpp"
#include "app/ui/kit/frame.hpp"
#include "core/session/session.hpp"

namespace gridplay::ui {

/// What only a real window can do.
class Platform {
public:
    virtual ~Platform() = default;
    /// Its owner may be slow to answer, so never wait for it on the window's thread. It throws an `Error` if
    /// the answer doesn't come.
    virtual std::shared_future<std::string> clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    virtual void play(render::Sound sound) = 0;
    virtual void toggle_full_screen() = 0;
};

/// A screen, or a dialog over one.
class Layer {
public:
    virtual ~Layer() = default;
    virtual void draw(Frame& frame) = 0;
    /// Takes in what time and background work have done. Returns whether it needs drawing again.
    virtual bool update() { return false; }
    /// False while the window has no focus, or a dialog is on top.
    virtual void set_attended(bool /*attended*/) {}
    /// It is waiting for a deal or a file, which will come without the player's doing.
    virtual bool is_loading() const { return false; }
    /// What it is loading will replace its board or close it.
    virtual bool is_about_to_change() const { return is_loading(); }
    virtual bool asks_about_quitting() const { return false; }
    /// Null unless it is a puzzle's screen.
    virtual const core::Session* shown_session() const { return nullptr; }
    virtual std::string title() const { return ""; }

    void close() { closed_ = true; }
    bool is_closed() const { return closed_; }

private:
    bool closed_ = false;
};

/// How to open a puzzle's screen.
struct Opening {
    core::PuzzlePtr puzzle;               ///< Null for the picker.
    std::optional<core::Command> first{}; ///< With none, its current game goes on.
    std::optional<core::Pack> pack{};     ///< Levels to choose from.
    core::OptionTexts options{};          ///< On top of the stored ones.
    std::string greeting{};
    bool shows_lessons = false;
};

/// Shown under every screen until it is dismissed.
struct Warning {
    std::string text;
    std::string topic{}; ///< What it is about, such as a file, so that it can be withdrawn.
    std::function<void()> try_again{};
};

/// What every screen and dialog shares.
struct Host : core::Environment {
    Host(core::Catalog puzzles, Platform& window, const core::Path& data_folder)
        : Environment(std::move(puzzles), data_folder), platform(window) {}

    Platform& platform;
    Settings settings;
    std::vector<Warning> warnings;

    // These take effect once the input at hand is dealt with, as the layer that asks may be the one to go.
    std::optional<Opening> next_screen;
    std::vector<std::unique_ptr<Layer>> new_dialogs;
    bool refocus = false; ///< Puts the focus back on the screen's default.
    bool has_quit = false;

    void play(render::Sound sound) const {
        if (settings.sound) platform.play(sound);
    }

    void use(const Settings& chosen) {
        settings = chosen;
        animation_factor = chosen.animation_factor();
    }

    template <typename Value>
    void change(Value Settings::*setting, Value value) {
        Settings changed = settings;
        changed.*setting = value;
        changed.save_changes(settings, store);
        use(changed);
    }

    void show(std::unique_ptr<Layer> dialog) { new_dialogs.push_back(std::move(dialog)); }
};

} // namespace gridplay::ui

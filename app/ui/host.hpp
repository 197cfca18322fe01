#pragma once

#include "app/render/sounds.hpp"
#include "app/ui/kit/frame.hpp"
#include "app/ui/settings.hpp"
#include "core/game/levels.hpp"
#include "core/jobs/workers.hpp"
#include "core/plugin/catalog.hpp"

namespace gridplay::ui {

/// What only a real window can do.
class Platform {
public:
    virtual ~Platform() = default;
    virtual std::string clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    virtual void play(render::Sound sound) = 0;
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
    virtual std::string title() const { return ""; }

    void close() { closed_ = true; }
    bool is_closed() const { return closed_; }

private:
    bool closed_ = false;
};

/// How to open a puzzle's screen.
struct Opening {
    core::PuzzlePtr puzzle;           ///< Null for the picker.
    std::optional<core::Game> game{}; ///< With none, the game in progress goes on.
    std::optional<core::Pack> pack{}; ///< Levels to choose from.
    core::OptionTexts options{};      ///< On top of the stored ones.
    std::string greeting{};
};

/// What every screen and dialog shares.
struct Host {
    Host(core::Catalog puzzles, Platform& window, const core::Path& data_folder)
        : catalog(std::move(puzzles)), platform(window), store(data_folder), settings(Settings::load(store)) {
    }

    core::Catalog catalog;
    Platform& platform;
    core::Store store;
    Settings settings;
    core::Workers workers;
    double now = 0;

    /// Shown over every screen until they are dismissed.
    std::vector<std::string> warnings;

    // These take effect once the input at hand is dealt with, as the layer that asks may be the one to go.
    std::optional<Opening> next_screen;
    std::vector<std::unique_ptr<Layer>> new_dialogs;
    bool refocus = false; ///< Puts the focus back on the screen's default.

    void play(render::Sound sound) const {
        if (settings.sound) platform.play(sound);
    }

    void show(std::unique_ptr<Layer> dialog) { new_dialogs.push_back(std::move(dialog)); }
};

} // namespace gridplay::ui

#include "app/sfml/window.hpp"

#include "app/sfml/painter.hpp"
#include "app/sfml/speaker.hpp"
#include "app/sfml/versions.hpp"
#include "app/sfml/x11/desktop.hpp"
#include "app/ui/app.hpp"
#include "core/activity/last_words.hpp"
#include "core/system/folders.hpp"
#include "core/system/signals.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>

#include <unistd.h>

#include <csignal>

namespace gridplay::sfml {

namespace {

constexpr double shortest_frame_seconds = 1.0 / 120;
/// How soon the end of background work is noticed.
constexpr double longest_sleep_seconds = 0.02;
constexpr Size smallest_window{640, 480};

volatile std::sig_atomic_t asked_to_quit = 0;

/// Nobody may be there to answer a question, so the window just saves and closes. If it can't, the alarm ends
/// it.
void ask_to_quit(int /*signal*/) {
    constexpr unsigned most_seconds = 10;
    asked_to_quit = 1;
    core::activity_page().is_quitting = true;
    alarm(most_seconds);
}

sf::String from_utf8(const std::string& text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

Size first_window_size(std::optional<Size> remembered) {
    const Size desktop = desktop_size();
    // A tall desktop is a dense one, whatever it says.
    const float times = std::max(desktop_density(), desktop.height >= 2000 ? 2.0F : 1.0F);
    const Size wanted =
        remembered.value_or(Size{static_cast<int>(1040 * times), static_cast<int>(720 * times)});
    return {std::min(std::max(wanted.width, smallest_window.width), desktop.width),
            std::min(std::max(wanted.height, smallest_window.height), desktop.height)};
}

class Window : public ui::Platform {
public:
    /// It gets its title with its first frame, by when no input can be missed.
    explicit Window(ui::Launch launch)
        : app_(std::in_place, std::move(launch), *this, typeface_, core::data_folder(),
               core::steady_seconds()),
          window_(video_mode_of(first_window_size(app_->remembered_size())), ""),
          desktop_(handle_of(window_), smallest_window), painter_(typeface_) {
        when_the_display_goes([this] { app_.reset(); });
        keep_on_screen();
        app_->resize(size_, density_);
    }

    /// The game is saved first, as closing the window waits on other programs.
    ~Window() override {
        when_the_display_goes({});
        app_.reset();
    }

    void run() {
        for (double painted_at = 0; asked_to_quit == 0 && !app_->has_quit();) {
            const std::vector<ui::Input> inputs = desktop_.take_input();
            // This also takes in a resize, so that a click that has come after one is for the new layout.
            const bool is_closing = is_asked_to_close(window_);
            follow_size();
            for (const ui::Input& input : inputs) app_->handle(input, core::steady_seconds());
            if (is_closing) app_->ask_to_quit();
            const double now = core::steady_seconds();
            const bool changed = app_->update(now);
            needs_paint_ = desktop_.was_uncovered() || changed || needs_paint_;
            if (needs_paint_ && now - painted_at >= shortest_frame_seconds) {
                painted_at = now;
                paint();
            } else {
                desktop_.wait(needs_paint_ ? 0.001
                                           : std::min(longest_sleep_seconds, app_->redraw_time() - now));
            }
        }
    }

    std::shared_future<std::string> clipboard() override {
        if (!desktop_.holds_clipboard()) return desktop_.read_clipboard();
        std::promise<std::string> own;
        own.set_value(copied_);
        return own.get_future();
    }

    void set_clipboard(const std::string& text) override {
        copied_ = text;
        sf::Clipboard::setString(from_utf8(text));
        desktop_.note_own_clipboard();
    }

    void play(render::Sound sound) override { speaker_.play(sound); }
    void toggle_full_screen() override { desktop_.toggle_full_screen(); }

private:
    Size size() const {
        return {static_cast<int>(window_.getSize().x), static_cast<int>(window_.getSize().y)};
    }

    /// With no window manager to place it, SFML can put part of the window off the screen.
    void keep_on_screen() {
        const sf::Vector2i room{desktop_size().width - size().width, desktop_size().height - size().height};
        const sf::Vector2i corner = window_.getPosition();
        if (corner.x > room.x || corner.y > room.y) window_.setPosition(room / 2);
    }

    void follow_size() {
        if (size() == size_) return;
        size_ = size();
        app_->resize(size_, density_);
        if (!desktop_.is_full_screen()) app_->remember_size(size_);
    }

    void paint() {
        needs_paint_ = false;
        painter_.paint(window_, app_->scene(), app_->theme().resolve(colors::background.abi()));
        window_.display();
        if (std::string title = app_->title(); title != title_)
            window_.setTitle(from_utf8(title_ = std::move(title)));
        if (app_->makes_sound()) speaker_.warm_up();
    }

    render::Typeface typeface_;
    Speaker speaker_;
    std::optional<ui::App> app_; ///< Ending it saves the game.
    sf::RenderWindow window_;
    Desktop desktop_;
    Painter painter_;
    Size size_ = size();
    float density_ = desktop_density();
    std::string title_;
    std::string copied_;
    bool needs_paint_ = true;
};

} // namespace

void open_window(ui::Launch launch) {
    require_display();
    // What matters is checked and reported here. SFML's own log is remarks such as "no vertical sync".
    sf::err().rdbuf(nullptr);
    // A write to a display that has gone must fail, and not end the program before it has saved.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGINT, ask_to_quit);
    std::signal(SIGTERM, ask_to_quit);
    if (!core::ignores_hangups()) std::signal(SIGHUP, ask_to_quit);
    core::activity_page().window_thread = gettid();
    Window window{std::move(launch)};
    core::leave_last_words_on_exit();
    window.run();
    core::activity_page().is_quitting = true;
}

} // namespace gridplay::sfml

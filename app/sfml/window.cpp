#include "app/sfml/window.hpp"

#include "app/sfml/display.hpp"
#include "app/sfml/events.hpp"
#include "app/sfml/painter.hpp"
#include "app/sfml/speaker.hpp"
#include "app/ui/app.hpp"
#include "core/system/folders.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>

#include <csignal>

namespace gridplay::sfml {

namespace {

constexpr double shortest_frame_seconds = 1.0 / 120;
constexpr Size smallest_window{640, 480};

volatile std::sig_atomic_t asked_to_quit = 0;

sf::String from_utf8(const std::string& text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

/// X11 gives no dots per inch, so a tall desktop is taken to be a dense one.
sf::VideoMode first_window_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const unsigned times = desktop.height >= 2000 ? 2 : 1;
    return {std::min(1040 * times, desktop.width), std::min(720 * times, desktop.height)};
}

class Window : public ui::Platform {
public:
    explicit Window(ui::Launch launch)
        : app_(std::move(launch), *this, typeface_, core::data_folder(), core::steady_seconds()),
          window_(first_window_size(), from_utf8(app_.title())), painter_(typeface_) {
        set_window_hints(window_.getSystemHandle(), smallest_window.width, smallest_window.height);
        const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
        // With no window manager to place it, its foot can land off the screen.
        if (window_.getPosition().y + static_cast<int>(window_.getSize().y) >
            static_cast<int>(desktop.height)) {
            window_.setPosition(
                {window_.getPosition().x, static_cast<int>(desktop.height - window_.getSize().y) / 2});
        }
        resize();
    }

    void run() {
        for (double painted_at = 0; asked_to_quit == 0;) {
            for (sf::Event event{}; window_.pollEvent(event);) handle(event);
            const double now = core::steady_seconds();
            const bool changed = app_.update(now);
            needs_paint_ = watcher_.was_uncovered() || changed || needs_paint_;
            if (needs_paint_ && now - painted_at >= shortest_frame_seconds) {
                painted_at = now;
                paint();
            } else {
                watcher_.wait(needs_paint_ ? 1 : 6);
            }
        }
    }

    std::string clipboard() override {
        const std::basic_string<sf::Uint8> bytes = sf::Clipboard::getString().toUtf8();
        return {bytes.begin(), bytes.end()};
    }

    void set_clipboard(const std::string& text) override { sf::Clipboard::setString(from_utf8(text)); }
    void play(render::Sound sound) override { speaker_.play(sound); }

private:
    void resize() {
        app_.resize({static_cast<int>(window_.getSize().x), static_cast<int>(window_.getSize().y)});
    }

    void handle(const sf::Event& event) {
        if (event.type == sf::Event::Closed) asked_to_quit = 1;
        if (event.type == sf::Event::Resized) resize();
        const std::optional<ui::Input> input = translator_.translate(event);
        if (input && input->shortcut == "Ctrl+Q") asked_to_quit = 1;
        if (input) app_.handle(*input, core::steady_seconds());
    }

    void paint() {
        needs_paint_ = false;
        painter_.paint(window_, app_.scene(), app_.theme().resolve(colors::background.abi()));
        window_.display();
        if (std::string title = app_.title(); title != title_)
            window_.setTitle(from_utf8(title_ = std::move(title)));
        if (app_.makes_sound()) speaker_.warm_up();
    }

    render::Typeface typeface_;
    Speaker speaker_;
    ui::App app_;
    sf::RenderWindow window_;
    Painter painter_;
    WindowWatcher watcher_{window_.getSystemHandle()};
    EventTranslator translator_;
    std::string title_;
    bool needs_paint_ = true;
};

} // namespace

void open_window(ui::Launch launch) {
    require_display();
    // What matters is checked and reported here. SFML's own log is remarks such as "no vertical sync".
    sf::err().rdbuf(nullptr);
    // Return normally, so that the game is saved.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, [](int) { asked_to_quit = 1; });
    Window{std::move(launch)}.run();
}

} // namespace gridplay::sfml

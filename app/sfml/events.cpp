#include "app/sfml/events.hpp"

namespace gridplay::sfml {

namespace {

using Keyboard = sf::Keyboard;
using ui::Input;

std::optional<Key> logical_key(Keyboard::Key code) {
    switch (code) {
    case Keyboard::Up: return Key::up;
    case Keyboard::Down: return Key::down;
    case Keyboard::Left: return Key::left;
    case Keyboard::Right: return Key::right;
    case Keyboard::Enter: return Key::enter;
    case Keyboard::Space: return Key::space;
    case Keyboard::Backspace: return Key::backspace;
    case Keyboard::Delete: return Key::erase;
    case Keyboard::Home: return Key::home;
    case Keyboard::End: return Key::end;
    case Keyboard::PageUp: return Key::page_up;
    case Keyboard::PageDown: return Key::page_down;
    default: return std::nullopt;
    }
}

/// Empty unless it is one of the keys that the host keeps for itself.
std::string shortcut_for(const sf::Event::KeyEvent& key) {
    const std::string shift = key.shift ? "Shift+" : "";
    if (key.code == Keyboard::Escape) return "Esc";
    if (key.code == Keyboard::Tab) return key.alt ? "" : shift + "Tab";
    if (key.code >= Keyboard::F1 && key.code <= Keyboard::F12)
        return concat(shift, 'F', key.code - Keyboard::F1 + 1);
    if (!key.control) return "";
    if (key.code >= Keyboard::A && key.code <= Keyboard::Z)
        return concat("Ctrl+", shift, static_cast<char>('A' + key.code - Keyboard::A));
    return key.code == Keyboard::Comma ? "Ctrl+," : "";
}

Point point_of(int x, int y) {
    return center_of(Cell{y, x});
}

} // namespace

Input EventTranslator::input_of(Event::Kind kind, std::uint32_t code) const {
    return {.event = {kind, code, pointer_, held_, modifiers_}};
}

void EventTranslator::track_modifiers(const sf::Event::KeyEvent& key, bool down) {
    // A modifier's own event gives the state from before it.
    const auto bit = [&](bool was_down, Keyboard::Key left, Keyboard::Key right, std::uint32_t flag) {
        return (key.code == left || key.code == right ? down : was_down) ? flag : 0;
    };
    modifiers_ = bit(key.shift, Keyboard::LShift, Keyboard::RShift, GP_SHIFT) |
                 bit(key.control, Keyboard::LControl, Keyboard::RControl, GP_CONTROL) |
                 bit(key.alt, Keyboard::LAlt, Keyboard::RAlt, GP_ALT);
}

std::optional<Input> EventTranslator::key_pressed(const sf::Event::KeyEvent& key) const {
    if (std::string shortcut = shortcut_for(key); !shortcut.empty())
        return Input{.kind = Input::Kind::shortcut, .shortcut = std::move(shortcut)};
    const std::optional<Key> logical = logical_key(key.code);
    if (!logical || key.control) return std::nullopt;
    return input_of(Event::Kind::key, static_cast<std::uint32_t>(*logical));
}

std::optional<Input> EventTranslator::mouse_button(const sf::Event::MouseButtonEvent& mouse, bool down) {
    if (mouse.button > sf::Mouse::Middle) return std::nullopt;
    const std::uint32_t button = 1U << static_cast<unsigned>(mouse.button);
    held_ = down ? held_ | button : held_ & ~button;
    pointer_ = point_of(mouse.x, mouse.y);
    return input_of(down ? Event::Kind::pointer_down : Event::Kind::pointer_up, button);
}

std::optional<Input> EventTranslator::translate(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::KeyPressed: track_modifiers(event.key, true); return key_pressed(event.key);
    case sf::Event::KeyReleased: track_modifiers(event.key, false); return std::nullopt;
    case sf::Event::TextEntered:
        // Space and the control characters have already come as keys.
        if (event.text.unicode <= ' ' || event.text.unicode == 0x7F || (modifiers_ & GP_CONTROL) != 0)
            return std::nullopt;
        return input_of(Event::Kind::character, event.text.unicode);
    case sf::Event::MouseButtonPressed: return mouse_button(event.mouseButton, true);
    case sf::Event::MouseButtonReleased: return mouse_button(event.mouseButton, false);
    case sf::Event::MouseMoved:
        pointer_ = point_of(event.mouseMove.x, event.mouseMove.y);
        return input_of(Event::Kind::pointer_move);
    case sf::Event::MouseLeft: return input_of(Event::Kind::pointer_leave);
    case sf::Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return std::nullopt;
        return Input{.kind = Input::Kind::wheel,
                     .event = {.position = point_of(event.mouseWheelScroll.x, event.mouseWheelScroll.y)},
                     .wheel = event.mouseWheelScroll.delta};
    case sf::Event::LostFocus: held_ = modifiers_ = 0; return Input{.kind = Input::Kind::focus_lost};
    case sf::Event::GainedFocus: return Input{.kind = Input::Kind::focus_gained};
    default: return std::nullopt;
    }
}

} // namespace gridplay::sfml

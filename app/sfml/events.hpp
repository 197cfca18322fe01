#pragma once

#include "app/ui/kit/controls.hpp"

#include <SFML/Window/Event.hpp>

namespace gridplay::sfml {

/// Turns SFML's events into the interface's. It keeps track of the buttons and modifiers that are down.
class EventTranslator {
public:
    std::optional<ui::Input> translate(const sf::Event& event);

private:
    std::optional<ui::Input> key_pressed(const sf::Event::KeyEvent& key) const;
    std::optional<ui::Input> mouse_button(const sf::Event::MouseButtonEvent& mouse, bool down);
    void track_modifiers(const sf::Event::KeyEvent& key, bool down);
    ui::Input input_of(Event::Kind kind, std::uint32_t code = 0) const;

    Point pointer_;
    std::uint32_t held_ = 0;
    std::uint32_t modifiers_ = 0;
};

} // namespace gridplay::sfml

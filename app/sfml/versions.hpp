#pragma once

#include <gridplay/values/geometry.hpp>

#include <SFML/Graphics.hpp>

// The calls that differ between SFML 2 and 3.
namespace gridplay::sfml {

inline sf::Vector2u vector_of(Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

inline sf::FloatRect float_rect_of(Rect rect) {
    return {sf::Vector2f{rect.x, rect.y}, sf::Vector2f{rect.width, rect.height}};
}

#if SFML_VERSION_MAJOR >= 3

inline sf::VideoMode video_mode_of(Size size) {
    return sf::VideoMode{vector_of(size)};
}
inline unsigned long handle_of(const sf::Window& window) {
    return window.getNativeHandle();
}
inline bool give_size(sf::Texture& texture, Size size) {
    return texture.resize(vector_of(size));
}

inline void update_part(sf::Texture& texture, const std::uint8_t* rgba, Size size, Cell corner) {
    texture.update(rgba, vector_of(size), vector_of({corner.column, corner.row}));
}

/// Lets SFML see to its events, and returns whether one of them closes the window.
inline bool is_asked_to_close(sf::Window& window) {
    bool closed = false;
    while (const std::optional<sf::Event> event = window.pollEvent())
        closed = closed || event->is<sf::Event::Closed>();
    return closed;
}

#else

inline sf::VideoMode video_mode_of(Size size) {
    return {vector_of(size).x, vector_of(size).y};
}
inline unsigned long handle_of(const sf::Window& window) {
    return window.getSystemHandle();
}
inline bool give_size(sf::Texture& texture, Size size) {
    return texture.create(vector_of(size).x, vector_of(size).y);
}

inline void update_part(sf::Texture& texture, const std::uint8_t* rgba, Size size, Cell corner) {
    texture.update(rgba, vector_of(size).x, vector_of(size).y, static_cast<unsigned>(corner.column),
                   static_cast<unsigned>(corner.row));
}

/// Lets SFML see to its events, and returns whether one of them closes the window.
inline bool is_asked_to_close(sf::Window& window) {
    bool closed = false;
    for (sf::Event event{}; window.pollEvent(event);) closed = closed || event.type == sf::Event::Closed;
    return closed;
}

#endif

} // namespace gridplay::sfml

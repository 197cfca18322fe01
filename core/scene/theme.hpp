#pragma once

#include <gridplay/drawing/canvas.hpp>

namespace gridplay::core {

struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Rgba&) const = default;
};

struct Theme {
    std::array<std::uint32_t, GP_ROLE_BADGE + 1> roles; ///< 0xRRGGBB, in the order of the GP_ROLE constants.
    std::array<std::uint32_t, GP_PALETTE_SIZE> palette;

    Rgba resolve(gp_color color) const;

    static const Theme& dark();
    static const Theme& light();
    /// Black and greys on white.
    static const Theme& paper();
};

} // namespace gridplay::core

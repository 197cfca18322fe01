#include "core/scene/theme.hpp"

namespace gridplay::core {

Rgba Theme::resolve(gp_color color) const {
    std::uint32_t hex = color.value;
    if (color.kind == GP_COLOR_PALETTE) {
        hex = palette[color.value % palette.size()];
    } else if (color.kind != GP_COLOR_RGB) {
        hex = roles[color.value < roles.size() ? color.value : 0];
    }
    const float opacity = color.transparency > 0 ? std::max(0.0F, 1 - color.transparency) : 1;
    const auto byte = [hex](unsigned shift) { return static_cast<std::uint8_t>(hex >> shift); };
    return {byte(16), byte(8), byte(0), static_cast<std::uint8_t>(opacity * 255.5F)};
}

const Theme& Theme::dark() {
    static constexpr Theme theme{
        {
            0xF2F3F7, // text
            0xA6ABBE, // muted text
            0x15161C, // background
            0x1E2029, // surface
            0x2B2E3B, // cell
            0x3A3F52, // wall
            0x6EA8FF, // accent
            0x10131C, // on accent
            0x56D68A, // good
            0xFF8F87, // bad
            0xFFC857, // lit
            0x1C1E26, // ink
            0x157F44, // badge
        },
        {0xF4978E, 0xF9C784, 0xA8DADC, 0xC3AEF5, 0xB5E08F, 0x92BDF7, 0xF5A9D0, 0xF1E58A, 0x7FD6B8, 0xD3C4B2}};
    return theme;
}

const Theme& Theme::light() {
    static constexpr Theme theme{
        {
            0x1C1E26, // text
            0x555A68, // muted text
            0xF3F2EE, // background
            0xFFFFFF, // surface
            0xE7E5DE, // cell
            0xD5D1C6, // wall
            0x1F5CD1, // accent
            0xFFFFFF, // on accent
            0x12733C, // good
            0xB8281F, // bad
            0xFFB92E, // lit
            0x1C1E26, // ink
            0x157F44, // badge
        },
        {0xF4978E, 0xF8C174, 0x9AD4D7, 0xC3AEF5, 0xA9DA7E, 0x92BDF7, 0xF5A9D0, 0xEBDC6C, 0x7FD6B8, 0xD3C4B2}};
    return theme;
}

} // namespace gridplay::core

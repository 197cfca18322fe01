#include "core/scene/theme.hpp"

namespace gridplay::core {

namespace {

/// Any two stay apart for eyes that lack red or green cones.
constexpr std::array<std::uint32_t, GP_PALETTE_SIZE> shared_palette{
    0xED8F7F, 0xE7B46E, 0xB1E1E3, 0xB3A3EE, 0xBAEDA1, 0xB9D5FF, 0xD192C3, 0xEFE16E, 0xA6EFC6, 0xBCAEAB};

} // namespace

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
    static constexpr Theme theme{{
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
                                 shared_palette};
    return theme;
}

const Theme& Theme::light() {
    static constexpr Theme theme{{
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
                                 shared_palette};
    return theme;
}

const Theme& Theme::paper() {
    constexpr std::uint32_t pale = 0xE4E4E4;
    static constexpr Theme theme{{
                                     0x000000, // text
                                     0x555555, // muted text
                                     0xFFFFFF, // background
                                     0xFFFFFF, // surface
                                     0xF2F2F2, // cell
                                     0xA0A0A0, // wall
                                     0x404040, // accent
                                     0xFFFFFF, // on accent
                                     0x404040, // good
                                     0x000000, // bad
                                     0x909090, // lit
                                     0x000000, // ink
                                     0x404040, // badge
                                 },
                                 {pale, pale, pale, pale, pale, pale, pale, pale, pale, pale}};
    return theme;
}

} // namespace gridplay::core

#pragma once

#include "app/render/typeface.hpp"

#include <unordered_map>
#include <utility>

namespace gridplay::render {

/// Packs glyphs, each at its final size, into one texture. Its corner is solid, so plain shapes use it too
/// and a whole frame is a few draw calls.
class GlyphAtlas {
public:
    static constexpr int side = 2048;
    static constexpr Point solid{2, 2};
    /// Larger text is scaled up from this size.
    static constexpr float largest_pixels = 360;

    struct Placed {
        Rect texels;
        Point offset; ///< From the pen to the glyph's corner.
    };

    struct Upload {
        Cell corner;
        Size size;
        std::vector<std::uint8_t> rgba;
    };

    explicit GlyphAtlas(Typeface& typeface);

    /// Sizes and shifts are in quarters of a pixel.
    const Placed& find(GlyphId glyph, int size, int shift);

    /// Some glyph found no room, and is missing until `clear`.
    bool overflowed() const { return overflowed_; }
    void clear();

    /// What the texture doesn't have yet.
    std::vector<Upload> take_uploads() { return std::exchange(uploads_, {}); }

private:
    Placed place(const GlyphBitmap& bitmap);

    Typeface* typeface_;
    std::unordered_map<std::uint64_t, Placed> placed_;
    std::vector<Upload> uploads_;
    Cell pen_;
    int shelf_height_ = 0;
    bool overflowed_ = false;
};

} // namespace gridplay::render

#pragma once

#include <gridplay/canvas.hpp>

#include <memory>

namespace gridplay::render {

std::string_view embedded_font(Weight weight);

/// A line of text as glyphs. Lengths are in units of the font's size.
struct TextRun {
    struct Glyph {
        std::uint32_t index;
        float x;
    };

    std::vector<Glyph> glyphs;
    float width = 0;
};

struct GlyphBitmap {
    Size size;
    int left = 0; ///< From the pen to the bitmap's corner; `top` is upwards.
    int top = 0;
    std::vector<std::uint8_t> coverage;
};

/// The embedded font. SFML's own text needs a display even to be measured, and has neither this font's
/// kerning nor the even-width digits that keep a clock from shaking.
class Typeface {
public:
    Typeface();
    ~Typeface();

    /// Valid until the next call.
    const TextRun& run_of(std::string_view text, Weight weight);
    float width_of(std::string_view text, const TextStyle& style) {
        return run_of(text, style.weight).width * style.size;
    }
    float capital_height() const;

    /// `shift` moves it right by part of a pixel.
    GlyphBitmap rasterize(std::uint32_t glyph, Weight weight, float pixels, float shift);

private:
    struct Faces;
    std::unique_ptr<Faces> faces_;
};

} // namespace gridplay::render

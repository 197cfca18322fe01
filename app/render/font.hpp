#pragma once

#include <gridplay/drawing/canvas.hpp>

#include <memory>

struct FT_LibraryRec_;
struct FT_FaceRec_;
struct hb_font_t;

namespace gridplay::render {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

struct GlyphBitmap {
    Size size;
    int left = 0; ///< From the pen to the bitmap's corner; `top` is upwards.
    int top = 0;
    std::vector<std::uint8_t> coverage;
};

/// One font, as HarfBuzz shapes it and FreeType draws it.
class Font {
public:
    /// The bytes must outlive it. Both throw `MachineError`.
    Font(FT_LibraryRec_* library, std::string_view bytes);
    Font(FT_LibraryRec_* library, const std::string& file, int index);

    hb_font_t* shaper() const { return shaper_.get(); }
    float em() const;
    bool has(char32_t code) const;
    float capital_height() const;
    /// `shift` moves it right by part of a pixel.
    GlyphBitmap rasterize(std::uint32_t glyph, float pixels, float shift) const;

private:
    Owned<FT_FaceRec_> outlines_;
    Owned<hb_font_t> shaper_;
};

} // namespace gridplay::render

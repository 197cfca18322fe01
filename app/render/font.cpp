#include "app/render/font.hpp"

#include "core/errors.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include <hb.h>

namespace gridplay::render {

namespace {

Owned<FT_FaceRec_> open_outlines(FT_Library library, std::string_view bytes, const char* file, int index) {
    FT_Face face = nullptr;
    const FT_Error error = file != nullptr
                               ? FT_New_Face(library, file, index, &face)
                               : FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                                    static_cast<FT_Long>(bytes.size()), index, &face);
    if (error != 0) throw core::MachineError("a font can't be read");
    return {face, [](FT_Face done) { FT_Done_Face(done); }};
}

Owned<hb_font_t> open_shaper(hb_blob_t* bytes, int index) {
    const Owned<hb_blob_t> blob{bytes, hb_blob_destroy};
    // The high bits choose a variation.
    const Owned<hb_face_t> face{hb_face_create(blob.get(), static_cast<unsigned>(index) & 0xFFFFU),
                                hb_face_destroy};
    return {hb_font_create(face.get()), hb_font_destroy};
}

} // namespace

Font::Font(FT_Library library, std::string_view bytes)
    : outlines_(open_outlines(library, bytes, nullptr, 0)),
      shaper_(open_shaper(hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                                         HB_MEMORY_MODE_READONLY, nullptr, nullptr),
                          0)) {}

Font::Font(FT_Library library, const std::string& file, int index)
    : outlines_(open_outlines(library, "", file.c_str(), index)),
      shaper_(open_shaper(hb_blob_create_from_file(file.c_str()), index)) {}

float Font::em() const {
    return outlines_->units_per_EM;
}

bool Font::has(char32_t code) const {
    return FT_Get_Char_Index(outlines_.get(), code) != 0;
}

float Font::capital_height() const {
    constexpr float usual_height = 0.72F;
    if (FT_Load_Char(outlines_.get(), 'H', FT_LOAD_NO_SCALE) != 0) return usual_height;
    return static_cast<float>(outlines_->glyph->metrics.height) / em();
}

GlyphBitmap Font::rasterize(std::uint32_t glyph, float pixels, float shift) const {
    FT_Face face = outlines_.get();
    constexpr float subpixels = 64;
    // Light hinting sharpens only up and down, so the spacing stays as it was measured.
    if (FT_Set_Char_Size(face, 0, std::lround(pixels * subpixels), 72, 72) != 0 ||
        FT_Load_Glyph(face, glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
        return {};
    FT_Outline_Translate(&face->glyph->outline, std::lround(shift * subpixels), 0);
    if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) != 0) return {};

    const FT_Bitmap& source = face->glyph->bitmap;
    GlyphBitmap bitmap{{static_cast<int>(source.width), static_cast<int>(source.rows)},
                       face->glyph->bitmap_left,
                       face->glyph->bitmap_top,
                       {}};
    for (std::ptrdiff_t row = 0; row < bitmap.size.height; ++row) {
        const std::uint8_t* start = source.buffer + row * source.pitch;
        bitmap.coverage.insert(bitmap.coverage.end(), start, start + source.width);
    }
    return bitmap;
}

} // namespace gridplay::render

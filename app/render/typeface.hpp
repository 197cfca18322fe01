#pragma once

#include "app/render/font.hpp"
#include "app/render/system_fonts.hpp"

#include <map>
#include <unordered_map>

namespace gridplay::render {

std::string_view embedded_font(Weight weight);

struct GlyphId {
    std::uint16_t font;
    std::uint16_t index; ///< 0 is the box of a character that no font has.
};

/// A line of text as glyphs, from left to right. Lengths are in units of the font's size.
struct TextRun {
    struct Glyph {
        GlyphId id;
        Point offset;
    };

    std::vector<Glyph> glyphs;
    float width = 0;
};

/// The embedded font, and the system's for what that lacks. SFML's own text needs a display even to be
/// measured, and has no kerning, no even-width digits for a clock, and no script that runs right to left.
class Typeface {
public:
    Typeface();

    /// Valid until the next call.
    const TextRun& run_of(std::string_view text, Weight weight);
    float width_of(std::string_view text, const TextStyle& style) {
        return run_of(text, style.weight).width * style.size;
    }
    float capital_height() const { return capital_height_; }

    GlyphBitmap rasterize(GlyphId glyph, float pixels, float shift) const {
        return fonts_[glyph.font].rasterize(glyph.index, pixels, shift);
    }

private:
    struct TextHash {
        using is_transparent = void;
        std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
    };
    /// Characters in one font and one direction.
    struct Piece {
        std::size_t start;
        std::size_t length;
        std::uint16_t font;
        bool runs_leftwards;
    };

    std::uint16_t font_for(char32_t code, Weight weight);
    std::vector<Piece> pieces_of(const std::vector<std::uint32_t>& codes, Weight weight);
    TextRun shape(std::string_view text, Weight weight);

    Owned<FT_LibraryRec_> library_;
    std::vector<Font> fonts_; ///< The embedded ones come first, by weight.
    std::map<FontFile, std::uint16_t> loaded_;
    std::array<std::unordered_map<std::string, TextRun, TextHash, std::equal_to<>>, 3> runs_;
    float capital_height_ = 0;
};

} // namespace gridplay::render

#include "app/render/typeface.hpp"

#include "core/errors.hpp"
#include "core/text/escape.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include <hb.h>

#include <unordered_map>

namespace gridplay::render {

template <auto Destroy>
struct Destroyer {
    template <typename T>
    void operator()(T* object) const {
        Destroy(object);
    }
};

template <typename T, auto Destroy>
using Owned = std::unique_ptr<T, Destroyer<Destroy>>;

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

struct Face {
    Owned<FT_FaceRec_, FT_Done_Face> outlines;
    Owned<hb_font_t, hb_font_destroy> shaper;
    std::unordered_map<std::string, TextRun, TextHash, std::equal_to<>> runs;

    float em() const { return outlines->units_per_EM; }
};

namespace {

Face open_face(FT_Library library, std::string_view bytes) {
    FT_Face outlines = nullptr;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &outlines) != 0) {
        throw core::MachineError("the font that this program was built with can't be read");
    }
    const Owned<hb_blob_t, hb_blob_destroy> blob{hb_blob_create(
        bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr)};
    const Owned<hb_face_t, hb_face_destroy> face{hb_face_create(blob.get(), 0)};
    return {Owned<FT_FaceRec_, FT_Done_Face>{outlines},
            Owned<hb_font_t, hb_font_destroy>{hb_font_create(face.get())},
            {}};
}

TextRun shape(const Face& face, std::string_view text) {
    constexpr std::size_t longest = 2000;
    std::string line = core::printable(text.substr(0, longest));
    std::replace(line.begin(), line.end(), '\n', ' ');
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};
    hb_buffer_add_utf8(buffer.get(), line.data(), static_cast<int>(line.size()), 0, -1);
    hb_buffer_guess_segment_properties(buffer.get());

    // Even-width digits suit a running clock, but leave holes in a word or on a tile.
    const bool is_clock =
        line.find(':') != std::string::npos && line.find_first_not_of("0123456789:.") == std::string::npos;
    const std::array features{hb_feature_t{HB_TAG('t', 'n', 'u', 'm'), is_clock ? 1U : 0U,
                                           HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
    hb_shape(face.shaper.get(), buffer.get(), features.data(), features.size());

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    TextRun run;
    for (unsigned index = 0; index < count; ++index) {
        run.glyphs.push_back(
            {glyphs[index].codepoint, run.width + static_cast<float>(places[index].x_offset) / face.em()});
        run.width += static_cast<float>(places[index].x_advance) / face.em();
    }
    return run;
}

} // namespace

struct Typeface::Faces {
    Owned<FT_LibraryRec_, FT_Done_FreeType> library;
    std::array<Face, 3> by_weight;
    float capital_height = 0.72F;
};

Typeface::Typeface() : faces_(std::make_unique<Faces>()) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw core::MachineError("FreeType can't start");
    faces_->library.reset(library);
    for (const Weight weight : {Weight::bold, Weight::medium, Weight::regular}) {
        faces_->by_weight[static_cast<std::size_t>(weight)] = open_face(library, embedded_font(weight));
    }
    const Face& face = faces_->by_weight.front();
    if (FT_Load_Char(face.outlines.get(), 'H', FT_LOAD_NO_SCALE) == 0) {
        faces_->capital_height = static_cast<float>(face.outlines->glyph->metrics.height) / face.em();
    }
}

Typeface::~Typeface() = default;

float Typeface::capital_height() const {
    return faces_->capital_height;
}

const TextRun& Typeface::run_of(std::string_view text, Weight weight) {
    constexpr std::size_t most_remembered = 20'000;
    Face& face = faces_->by_weight[static_cast<std::size_t>(weight)];
    if (const auto found = face.runs.find(text); found != face.runs.end()) return found->second;
    if (face.runs.size() == most_remembered) face.runs.clear();
    return face.runs.emplace(text, shape(face, text)).first->second;
}

GlyphBitmap Typeface::rasterize(std::uint32_t glyph, Weight weight, float pixels, float shift) {
    FT_Face face = faces_->by_weight[static_cast<std::size_t>(weight)].outlines.get();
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

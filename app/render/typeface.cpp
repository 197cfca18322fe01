#include "app/render/typeface.hpp"

#include "core/errors.hpp"
#include "core/text/escape.hpp"
#include "core/text/unicode.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <fribidi.h>
#include <hb.h>

#include <numeric>

namespace gridplay::render {

namespace {

Owned<FT_LibraryRec_> start_freetype() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw core::MachineError("FreeType can't start");
    return {library, [](FT_Library done) { FT_Done_FreeType(done); }};
}

} // namespace

Typeface::Typeface() : library_(start_freetype()) {
    for (const Weight weight : {Weight::bold, Weight::medium, Weight::regular})
        fonts_.emplace_back(library_.get(), embedded_font(weight));
    capital_height_ = fonts_.front().capital_height();
}

std::uint16_t Typeface::font_for(char32_t code, Weight weight) {
    const auto own = static_cast<std::uint16_t>(weight);
    const std::optional<FontFile> file = fonts_[own].has(code) ? std::nullopt : system_font_for(code);
    if (!file) return own;
    const auto [entry, is_new] = loaded_.try_emplace(*file, fonts_.size());
    try {
        if (is_new) fonts_.emplace_back(library_.get(), file->path, file->index);
    } catch (const core::MachineError&) {
        entry->second = own;
    }
    return entry->second;
}

/// In the order that they are seen, by Unicode's bidirectional algorithm.
std::vector<Typeface::Piece> Typeface::pieces_of(const std::vector<std::uint32_t>& codes, Weight weight) {
    std::vector<FriBidiStrIndex> by_place(codes.size());
    std::iota(by_place.begin(), by_place.end(), 0);
    std::vector<FriBidiLevel> levels(codes.size());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_log2vis(codes.data(), static_cast<FriBidiStrIndex>(codes.size()), &direction, nullptr, nullptr,
                    by_place.data(), levels.data());

    std::vector<Piece> pieces;
    for (const FriBidiStrIndex place : by_place) {
        const auto index = static_cast<std::size_t>(place);
        const Piece own{index, 1, font_for(codes[index], weight), levels[index] % 2 == 1};
        Piece* last = pieces.empty() ? nullptr : &pieces.back();
        const bool continues =
            last != nullptr && last->font == own.font && last->runs_leftwards == own.runs_leftwards &&
            (own.runs_leftwards ? index + 1 == last->start : index == last->start + last->length);
        if (!continues) {
            pieces.push_back(own);
            continue;
        }
        last->start = std::min(last->start, index);
        ++last->length;
    }
    return pieces;
}

TextRun Typeface::shape(std::string_view text, Weight weight) {
    constexpr std::size_t longest = 2000;
    std::string line = core::printable(text.substr(0, longest));
    std::replace(line.begin(), line.end(), '\n', ' ');
    std::vector<std::uint32_t> codes;
    for (std::string_view rest = line; !rest.empty();) codes.push_back(core::take_code_point(rest));
    if (codes.empty()) return {};
    // Even-width digits suit a running clock, but leave holes in a word or on a tile.
    const bool is_clock =
        line.find(':') != std::string::npos && line.find_first_not_of("0123456789:.") == std::string::npos;
    const hb_feature_t even_digits{HB_TAG('t', 'n', 'u', 'm'), is_clock ? 1U : 0U, HB_FEATURE_GLOBAL_START,
                                   HB_FEATURE_GLOBAL_END};

    TextRun run;
    for (const Piece& piece : pieces_of(codes, weight)) {
        const Font& font = fonts_[piece.font];
        const Owned<hb_buffer_t> buffer{hb_buffer_create(), hb_buffer_destroy};
        hb_buffer_add_utf32(buffer.get(), codes.data(), static_cast<int>(codes.size()),
                            static_cast<unsigned>(piece.start), static_cast<int>(piece.length));
        hb_buffer_set_direction(buffer.get(), piece.runs_leftwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_guess_segment_properties(buffer.get());
        hb_shape(font.shaper(), buffer.get(), &even_digits, 1);

        unsigned count = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        const auto in_ems = [&](hb_position_t length) { return static_cast<float>(length) / font.em(); };
        for (unsigned index = 0; index < count; ++index) {
            run.glyphs.push_back(
                {{piece.font, static_cast<std::uint16_t>(glyphs[index].codepoint)},
                 {run.width + in_ems(places[index].x_offset), -in_ems(places[index].y_offset)}});
            run.width += in_ems(places[index].x_advance);
        }
    }
    return run;
}

const TextRun& Typeface::run_of(std::string_view text, Weight weight) {
    constexpr std::size_t most_remembered = 20'000;
    auto& runs = runs_[static_cast<std::size_t>(weight)];
    if (const auto found = runs.find(text); found != runs.end()) return found->second;
    if (runs.size() == most_remembered) runs.clear();
    return runs.emplace(text, shape(text, weight)).first->second;
}

} // namespace gridplay::render

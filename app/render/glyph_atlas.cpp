#include "app/render/glyph_atlas.hpp"

namespace gridplay::render {

GlyphAtlas::GlyphAtlas(Typeface& typeface) : typeface_(&typeface) {
    clear();
}

void GlyphAtlas::clear() {
    placed_.clear();
    uploads_.clear();
    pen_ = {};
    shelf_height_ = 0;
    overflowed_ = false;
    place({{3, 3}, 0, 0, std::vector<std::uint8_t>(9, 255)});
}

const GlyphAtlas::Placed& GlyphAtlas::find(GlyphId glyph, int size, int shift) {
    const std::uint64_t key = (std::uint64_t{glyph.font} << 48U) | (std::uint64_t{glyph.index} << 32U) |
                              static_cast<std::uint64_t>(size * 4 + shift);
    const auto [entry, is_new] = placed_.try_emplace(key);
    if (is_new)
        entry->second =
            place(typeface_->rasterize(glyph, static_cast<float>(size) / 4, static_cast<float>(shift) / 4));
    return entry->second;
}

GlyphAtlas::Placed GlyphAtlas::place(const GlyphBitmap& bitmap) {
    // A clear border keeps a neighbour from bleeding in.
    const Size padded{bitmap.size.width + 2, bitmap.size.height + 2};
    if (pen_.column + padded.width > side) pen_ = {pen_.row + std::exchange(shelf_height_, 0), 0};
    overflowed_ = overflowed_ || pen_.row + padded.height > side || padded.width > side;
    if (bitmap.size.empty() || overflowed_) return {};

    Upload upload{pen_, padded, std::vector<std::uint8_t>(4 * static_cast<std::size_t>(padded.area()), 255)};
    for (const Cell texel : padded.cells()) {
        const Cell inner{texel.row - 1, texel.column - 1};
        upload.rgba[4 * static_cast<std::size_t>(padded.index_of(texel)) + 3] =
            bitmap.size.contains(inner)
                ? bitmap.coverage[static_cast<std::size_t>(bitmap.size.index_of(inner))]
                : 0;
    }
    uploads_.push_back(std::move(upload));
    const Placed placed{rect_of(bitmap.size).moved(rect_of(pen_).corner() + Point{1, 1}),
                        rect_of(Cell{-bitmap.top, bitmap.left}).corner()};
    pen_.column += padded.width;
    shelf_height_ = std::max(shelf_height_, padded.height);
    return placed;
}

} // namespace gridplay::render

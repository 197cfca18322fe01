#include "app/render/system_fonts.hpp"

#include "app/render/font.hpp"

#include <fontconfig/fontconfig.h>

#include <span>

namespace gridplay::render {

namespace {

/// Best first. It takes a while, so it waits for a character that the embedded font lacks.
std::span<FcPattern* const> installed_fonts() {
    static const FcFontSet* const fonts = [] {
        const Owned<FcPattern> wanted{
            FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:scalable=true:color=false")),
            FcPatternDestroy};
        FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result{};
        return FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &result);
    }();
    return fonts != nullptr ? std::span{fonts->fonts, static_cast<std::size_t>(fonts->nfont)}
                            : std::span<FcPattern*>{};
}

} // namespace

std::optional<FontFile> system_font_for(char32_t code) {
    for (FcPattern* font : installed_fonts()) {
        FcCharSet* characters = nullptr;
        FcChar8* file = nullptr;
        FcBool has_outlines = FcFalse;
        int index = 0;
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
        FcPatternGetString(font, FC_FILE, 0, &file);
        FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        if (characters != nullptr && file != nullptr && has_outlines == FcTrue &&
            FcCharSetHasChar(characters, code) == FcTrue)
            return FontFile{reinterpret_cast<const char*>(file), index};
    }
    return std::nullopt;
}

} // namespace gridplay::render

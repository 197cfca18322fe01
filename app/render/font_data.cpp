#include "app/render/typeface.hpp"

// The assembler copies the font files in, so the program needs none at run time.
#define GRIDPLAY_EMBED(name, file)                                                                           \
    asm(".pushsection .rodata\n.balign 16\n" #name "_start:\n.incbin \"" file "\"\n" #name                   \
        "_end:\n.popsection");                                                                               \
    extern "C" [[gnu::visibility("hidden")]] const char name##_start[], name##_end[]

GRIDPLAY_EMBED(gridplay_font_bold, GRIDPLAY_FONT_BOLD);
GRIDPLAY_EMBED(gridplay_font_medium, GRIDPLAY_FONT_MEDIUM);
GRIDPLAY_EMBED(gridplay_font_regular, GRIDPLAY_FONT_REGULAR);

namespace gridplay::render {

std::string_view embedded_font(Weight weight) {
    const auto between = [](const char* start, const char* end) {
        return std::string_view{start, reinterpret_cast<std::uintptr_t>(end) -
                                           reinterpret_cast<std::uintptr_t>(start)};
    };
    if (weight == Weight::bold) return between(gridplay_font_bold_start, gridplay_font_bold_end);
    if (weight == Weight::medium) return between(gridplay_font_medium_start, gridplay_font_medium_end);
    return between(gridplay_font_regular_start, gridplay_font_regular_end);
}

} // namespace gridplay::render

#pragma once

#include <gridplay/logic.hpp>

namespace yajilin {

using namespace gridplay;
using namespace gridplay::logic;

inline constexpr Technique dead_end{
    "dead end", Difficulty::easy,
    "A cell beside a shaded one must be on the loop, and so needs two other ways out. Don't shade next to a "
    "cell that has only two, such as a corner",
    30};
inline constexpr Technique tight_arrow{
    "tight arrow", Difficulty::medium,
    "Shaded cells can't touch, so three free cells in a row hold at most two, and five hold three. An arrow "
    "that needs all the room that it has shades every other cell",
    10};

inline void look_for_tight_arrow(const Spot& spot, const Arrows& arrows) {
    const std::optional<Arrow> arrow = arrows.in(spot.board, spot.cell);
    if (!arrow || arrow->way != spot.ahead || arrow->count == unknown) return;
    const Spacing spacing =
        spacing_of(spot.facts.are(ray(spot.board.size(), spot.cell, spot.ahead)), spot.findings);
    if (spacing.room == arrow->count)
        spot.conclude(spacing.needed_to_fill, concat("the arrow at {cell} has just room for its ",
                                                     spacing.room, " shaded cells, as they can't touch"));
}

inline void teach(Syllabus& syllabus) {
    syllabus.advice =
        "Put a dot in each cell that you know to be on the loop. Arrows with a 0 are the place to start.";
    syllabus.rename(
        "full count", "finished arrow",
        "Once an arrow has all its shaded cells, the other cells that it points at are on the loop");
    syllabus.rename("every place needed", "every cell needed",
                    "When an arrow points at only as many free cells as it still needs, shade them all");
    syllabus.rename("no touching", "no touching",
                    "Shaded cells never share a side, so every cell beside one is on the loop");
    syllabus.rename("line goes on", "line goes on",
                    "The loop visits every unshaded cell, and never ends or branches. A cell with only two "
                    "ways left uses both, and one with fewer is shaded");
    syllabus.rename(
        "either way", "either way",
        "An arrow or a line has only a few choices left. Whatever all of them lead to at once is certain");
    syllabus.merge("two for two", "either way");
    syllabus.merge("shared places", "either way");
    syllabus.practise_on(
        "no touching",
        {.examples = {"yajilin/7/7/a42t1011r11a111211b", "yajilin/7/7/20i40b20a41m40o13b30",
                      "yajilin/7/7/42i2120a21s32b12i10a12", "yajilin/7/7/f31b21a31f30c10i4031b42l",
                      "yajilin/7/7/e31c22e2030b30m21d30f11c", "yajilin/7/7/j40d41d31h11a1241k11b30a"}});
    syllabus.practise_on(
        "either way",
        {.examples = {"yajilin/7/7/d30c21m21d32e3120b11k", "yajilin/7/7/d20i41b31o30d31a11a11f",
                      "yajilin/7/7/40k21d10g31a3211c40d11k", "yajilin/7/7/42f40i11f11d42c31g30f30",
                      "yajilin/7/7/e2120b20a30j10b21b41q12b", "yajilin/7/7/b2121i20i30a11c41c31l30b"}});
}

} // namespace yajilin

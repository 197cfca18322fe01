#include "app/ui/screens/words_card.hpp"

#include "app/ui/kit/widgets.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

void draw_card_content(Frame& frame, Rect& area, const WordsCard& card) {
    const bool compact = frame.is_compact();
    paragraph(frame, area, card.topic, colored(sized(styles::label, 13), card.color), 2);
    paragraph(frame, area, card.title, sized(styles::title, compact ? 18 : 21), 8);
    for (const std::string_view line : split(card.text, '\n')) {
        if (!line.empty()) paragraph(frame, area, line, sized(styles::body, compact ? 15 : 17), 6);
    }
    if (!card.note.empty()) {
        cut_top(area, 4);
        paragraph(frame, area, card.note, sized(styles::note, compact ? 14 : 15), 6);
    }
    if (card.figures.empty()) return;
    cut_top(area, 8);
    paragraph(frame, area, card.figures_heading, sized(styles::label, 14), 4);
    for (const Figure& figure : card.figures) {
        Rect row = cut_top(area, 22);
        label(frame, cut_right(row, 52, 4), figure.value, aligned(sized(styles::label, 14), Align::right));
        label(frame, row, figure.label, styles::note);
    }
}

} // namespace

WordsCard card_for(const core::ShownHint& hint, const core::Puzzle& puzzle) {
    using Stage = core::ShownHint::Stage;
    const core::HintText& text = hint.text;
    WordsCard card{"Hint", core::capitalized(text.technique), core::as_sentence(hint.words())};
    if (text.mends_mistake()) card.color = colors::bad;
    if (!hint.has_stages()) return card;
    card.topic = concat("Hint ", static_cast<int>(hint.stage) + 1, " of 3");
    if (hint.stage == Stage::where) {
        card.title = "Where to look";
        return card;
    }
    if (text.mends_mistake()) {
        card.topic = "Something is wrong";
        return card;
    }
    card.topic += " · " + text.difficulty;
    const teaching::Lesson* lesson = core::lesson_named(puzzle, text.technique);
    if (lesson != nullptr && hint.stage == Stage::technique)
        card.text += '\n' + core::as_sentence(lesson->description);
    return card;
}

std::string next_press_label(const core::ShownHint& hint) {
    if (hint.text.mends_mistake() && hint.is_whole()) return "Take it back";
    constexpr std::array labels{"Which technique?", "Show the step", "Play it"};
    return labels[static_cast<std::size_t>(hint.stage)];
}

void WordsCardView::draw(Frame& frame, Rect box, const WordsCard& card) {
    if (std::exchange(shown_text_, card.text) != card.text) scroll_.scroll_to(0);
    frame.canvas().fill(box, colors::surface, card_radius);
    const float padding = frame.is_compact() ? 12 : 18;
    scroll_.draw(frame, box.inset(padding, padding - 2),
                 [&](Rect& area) { draw_card_content(frame, area, card); });
}

} // namespace gridplay::ui

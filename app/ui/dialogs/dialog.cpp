#include "app/ui/dialogs/dialog.hpp"

namespace gridplay::ui {

void Dialog::draw(Frame& frame) {
    constexpr float title_height = 34;
    constexpr float tallest = 760;
    const Rect window = frame.bounds();
    const float padding = frame.is_compact() ? 16 : 24;
    const float width = std::min(shape_.width, window.width - 20);
    const float inner_width = width - 2 * (padding + 4);

    const auto height_of = [&](void (Dialog::*part)(Frame&, Rect&)) {
        return frame.measure([&] {
            Rect trial{0, 0, inner_width, 0};
            (this->*part)(frame, trial);
            return trial.y;
        });
    };
    const ScrollArea::Content body = [&](Rect& area) { draw_body(frame, area); };
    const float bottom_height = height_of(&Dialog::draw_bottom);
    const float wanted = 2 * padding + title_height + 4 + height_of(&Dialog::draw_top) +
                         ScrollArea::height_of(frame, inner_width, body) + bottom_height;
    const float height =
        std::min({shape_.tall ? 620 : wanted, tallest, window.height - (frame.is_compact() ? 16.0F : 40.0F)});
    const Rect card = Rect::around(window.center(), width, height);

    frame.add({.id = "backdrop", .box = window, .activate = [this] { close(); }, .focusable = false});
    frame.add({.id = "dialog", .box = card, .focusable = false});
    frame.canvas().fill(window.inset(-2), colors::black.faded(0.55F));
    frame.canvas().fill(card, colors::surface, card_radius + 4);
    frame.canvas().outline(card, colors::wall, 1, card_radius + 4);

    Rect area = card.inset(padding + 4, padding);
    Rect heading = cut_top(area, title_height, 8).moved({0, -4});
    area = {area.x, area.y - 4, area.width, area.height + 4};
    const Rect close_box = cut_right(heading, title_height, 8).moved({6, 0});
    label(frame, heading, title_, sized(styles::title, 20));
    Rect bottom = cut_bottom(area, bottom_height);
    draw_top(frame, area);
    scroll_.draw(frame, area, body);
    draw_bottom(frame, bottom);
    button(frame, close_box,
           {.label = "Close",
            .activate = [this] { close(); },
            .shortcut = "Esc",
            .kind = ButtonSpec::Kind::bare,
            .icon = Icon::close});
}

Rect Dialog::setting_row(Frame& frame, Rect& area, std::string_view name, std::string_view help) {
    constexpr float control_height = 34;
    Rect words = area;
    const Rect controls = cut_right(words, std::min(276.0F, area.width * 0.58F), 12);
    cut_top(words, help.empty() ? 6 : 0);
    paragraph(frame, words, name, styles::label);
    paragraph(frame, words, help, sized(styles::caption, 12));
    const Rect row = cut_top(area, std::max(control_height, words.y - area.y), 10);
    return {controls.x, row.center().y - control_height / 2, controls.width, control_height};
}

void Dialog::section_heading(Frame& frame, Rect& area, std::string_view text) {
    const TextStyle style{13, colors::muted_text, Weight::medium, Align::left};
    Rect row = cut_top(area, 26, 4);
    frame.canvas().text(text, cut_left(row, frame.width_of(text, style) + 1, 10), style);
    frame.canvas().fill(Rect::around(row.center(), row.width, 1), colors::wall);
}

} // namespace gridplay::ui

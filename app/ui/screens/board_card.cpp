#include "app/ui/screens/board_card.hpp"

#include "app/ui/commands/commands.hpp"

namespace gridplay::ui {

namespace {

void draw_cover(Frame& frame, Rect card) {
    Rect middle = Rect::around(card.center(), card.width, 56);
    draw_icon(frame.canvas(), Icon::pause, cut_top(middle, 24, 4).center(), colors::muted_text);
    label(frame, middle, "Paused", aligned(colored(styles::heading, colors::muted_text), Align::center));
}

struct ButtonRow {
    std::span<const Button> buttons;
    float widest = 30;
};

/// A row ends where the puzzle says, and is broken evenly if it is too long.
std::vector<ButtonRow> rows_of(const Frame& frame, std::span<const Button> buttons, float width, float gap) {
    std::vector<ButtonRow> rows;
    while (!buttons.empty()) {
        const auto end = std::find_if(buttons.begin() + 1, buttons.end(),
                                      [](const Button& button) { return button.starts_row; });
        ButtonRow whole{{buttons.begin(), end}};
        buttons = buttons.subspan(whole.buttons.size());
        for (const Button& declared : whole.buttons)
            whole.widest = std::max(whole.widest, button_width(frame, declared.label) - 14);
        const std::size_t most =
            std::max<std::size_t>(1, static_cast<std::size_t>((width + gap) / (whole.widest + gap)));
        for (std::size_t lines = (whole.buttons.size() + most - 1) / most; lines > 0; --lines) {
            rows.push_back({whole.buttons.first((whole.buttons.size() + lines - 1) / lines), whole.widest});
            whole.buttons = whole.buttons.subspan(rows.back().buttons.size());
        }
    }
    return rows;
}

void draw_puzzle_buttons(Frame& frame, Rect& area, Presenter& presenter) {
    constexpr float gap = 6;
    const core::Session& session = presenter.session();
    const std::vector<Button> buttons = session.puzzle()->buttons(session.view());
    if (buttons.empty()) return;
    const std::vector<ButtonRow> rows = rows_of(frame, buttons, area.width, gap);
    const float height = frame.is_compact() ? 30 : 38;
    Rect strip =
        cut_bottom(area, static_cast<float>(rows.size()) * (height + gap) - gap, frame.is_compact() ? 8 : 12);
    for (const ButtonRow& row : rows) {
        const float width = std::min(strip.width, static_cast<float>(row.buttons.size()) * (row.widest + 28));
        const Rect line = Rect::around(cut_top(strip, height, gap).center(), width, height);
        for (std::size_t index = 0; index < row.buttons.size(); ++index) {
            const Button& declared = row.buttons[index];
            const Event press{.kind = Event::Kind::button, .code = static_cast<std::uint32_t>(declared.id)};
            button(frame, column_of(line, index, row.buttons.size(), gap),
                   {.label = declared.label,
                    .activate = [&presenter, press] { presenter.handle(press); },
                    .enabled = declared.enabled && session.takes_input(),
                    .selected = declared.selected,
                    .id = concat("puzzle button ", declared.id)});
        }
    }
}

void draw_zoom_buttons(Frame& frame, Rect column, Presenter& presenter) {
    const Viewport& viewport = presenter.viewport();
    const auto add = [&](CommandId id, Icon icon, bool enabled, float gap_after) {
        ButtonSpec spec = button_for(id, presenter);
        spec.icon = icon;
        spec.enabled = enabled;
        button(frame, cut_top(column, column.width, gap_after), std::move(spec));
    };
    add(CommandId::zoom_in, Icon::plus, viewport.can_zoom_in(), 4);
    add(CommandId::zoom_out, Icon::minus, viewport.is_zoomed(), 4);
    if (!viewport.is_zoomed()) return;
    add(CommandId::zoom_whole, Icon::fit, true, 10);
    const Rect shown = viewport.shown_part().inset(-0.002F);
    add(CommandId::pan_up, Icon::up, shown.y > 0, 4);
    add(CommandId::pan_down, Icon::down, shown.bottom() < 1, 4);
    add(CommandId::pan_left, Icon::left, shown.x > 0, 4);
    add(CommandId::pan_right, Icon::right, shown.right() < 1, 4);
}

/// Thin bars in the card's margin say which part is on show.
void draw_pan_bars(Frame& frame, Rect window, Rect shown) {
    const Color color = colors::muted_text.faded(0.6F);
    if (shown.width < 0.99F)
        frame.canvas().fill(
            {window.x + shown.x * window.width, window.bottom() + 3, shown.width * window.width, 3}, color,
            1.5F);
    if (shown.height < 0.99F)
        frame.canvas().fill(
            {window.right() + 3, window.y + shown.y * window.height, 3, shown.height * window.height}, color,
            1.5F);
}

Frame::Look add_board_controls(Frame& frame, Rect card, Presenter& presenter) {
    const auto scroll = [&viewport = presenter.viewport()](float notches, const Event& where) {
        constexpr float pan_per_notch = 70;
        if ((where.modifiers & GP_CONTROL) != 0) return viewport.zoom(notches, where.position);
        viewport.pan_by(unit_vector(where.shift() ? Direction::left : Direction::up) *
                        (notches * pan_per_notch));
    };
    const auto handle = [&presenter](Event event) {
        const bool is_dragging = event.kind == Event::Kind::pointer_up ||
                                 (event.held != 0 && event.kind != Event::Kind::pointer_down);
        event.position = presenter.viewport().on_board(event.position, is_dragging);
        // The arrows belong to the puzzle even when it has no use for one.
        return presenter.handle(event) || event.arrow().has_value();
    };
    frame.add({.id = "board wheel", .box = card, .scroll = scroll, .focusable = false});
    return frame.add({.id = board_id, .box = card, .handle = handle});
}

Rect draw_card(Frame& frame, Rect area, Presenter& presenter, std::optional<Color> outline) {
    constexpr float smallest_comfortable_cell = 26;
    constexpr float zoom_column_width = 30;
    const core::Session& session = presenter.session();
    Viewport& viewport = presenter.viewport();
    const float padding = frame.is_compact() ? 8 : 12;
    const Rect bounds = session.shown_bounds();
    if (!viewport.is_zoomed()) viewport.lay_out(frame, bounds, area.inset(padding));
    const bool offers_zoom = viewport.is_zoomed() || viewport.whole_scale() < smallest_comfortable_cell;
    if (offers_zoom) {
        cut_right(area, zoom_column_width, 6);
        viewport.lay_out(frame, bounds, area.inset(padding));
    }
    const Rect card = viewport.window().inset(-padding);
    const Frame::Look look = add_board_controls(frame, card, presenter);
    frame.canvas().fill(card, colors::surface, card_radius + 2);
    if (look.focused) draw_focus_ring(frame.canvas(), card, card_radius + 2);
    if (outline) frame.canvas().outline(card, *outline, 2, card_radius + 2);
    if (offers_zoom)
        draw_zoom_buttons(
            frame, {card.right() + 6, viewport.is_zoomed() ? area.y : card.y, zoom_column_width, area.height},
            presenter);
    if (session.must_cover_board()) {
        draw_cover(frame, card);
        return card;
    }

    std::vector<Rect> focus;
    if (viewport.is_zoomed()) {
        focus = frame.draw_board(*session.puzzle(), session.view(), viewport.place(), viewport.panes());
        draw_pan_bars(frame, viewport.window(), viewport.shown_part());
    } else {
        frame.clipped(card,
                      [&] { focus = frame.draw_board(*session.puzzle(), session.view(), viewport.place()); });
    }
    if (viewport.follow(focus) || session.is_animating()) frame.redraw_at(frame.now());
    return card;
}

} // namespace

Rect draw_board_card(Frame& frame, Rect area, Presenter& presenter, std::optional<Color> outline) {
    try {
        draw_puzzle_buttons(frame, area, presenter);
        return draw_card(frame, area, presenter, outline);
    } catch (const std::exception& error) {
        centered_paragraph(frame, area, error.what(),
                           aligned(colored(styles::note, colors::bad), Align::center));
        return area;
    }
}

} // namespace gridplay::ui

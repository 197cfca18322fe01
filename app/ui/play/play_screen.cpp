#include "app/ui/play/play_screen.hpp"

#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/ui/play/panels.hpp"

namespace gridplay::ui {

PlayScreen::PlayScreen(Host& host, Opening opening) : session_(host, opening) {
    if (opening.pack) host.show(levels_dialog(session_, std::move(*opening.pack)));
}

std::string PlayScreen::title() const {
    const std::string& name = session_.puzzle()->info().name;
    return session_.is_playing() && session_.game()->is_won() ? "Complete! - " + name : name;
}

void PlayScreen::draw(Frame& frame) {
    const bool compact = frame.is_compact();
    const float side_width = compact ? 212 : 288;
    const float gap = compact ? 10 : 24;
    Rect area = frame.bounds();
    // On a very wide window the panel stays within reach of the board.
    area = Rect::around(area.center(), std::min(area.width, area.height * 2.1F), area.height)
               .inset(compact ? 12 : 24, compact ? 10 : 20);
    const Rect header = cut_top(area, compact ? 36 : 40, gap);
    Rect side = cut_right(area, side_width, compact ? 12 : 24);
    Rect footer = cut_bottom(area, compact ? 48 : 52, compact ? 8 : 12);

    frame.controls().set_default_focus(board_id);
    const Rect card = session_.game() ? draw_board(frame, area) : area;
    draw_footer(frame,
                Rect::around(footer.center(),
                             std::clamp(card.width, std::min(footer.width, 552.0F), footer.width),
                             footer.height),
                session_);

    const float actions_height = frame.measure([&] {
        Rect trial{0, 0, side.width, 0};
        draw_actions(frame, trial, session_);
        return trial.y;
    });
    draw_figures(frame, side, session_, side.height - actions_height);
    draw_actions(frame, side, session_);
    draw_header(frame, header, side_width);
}

std::string PlayScreen::kind_label() {
    const Info& info = session_.puzzle()->info();
    if (session_.editor()) return "Editing";
    if (session_.playback() && session_.playback()->is_replay())
        return "Replay · " + core::label_of(info, session_.playback()->past_game()->origin);
    return session_.game() ? core::label_of(info, session_.game()->origin()) : "Options";
}

void PlayScreen::draw_header(Frame& frame, Rect box, float side_width) {
    Host& host = session_.host();
    const bool compact = frame.is_compact();
    const Rect links = cut_right(box, side_width, 12);
    button(frame, cut_left(box, box.height, compact ? 10 : 16),
           {.label = "All puzzles",
            .activate = [&host] { host.next_screen = Opening{}; },
            .shortcut = "Esc",
            .icon = Icon::left});

    const TextStyle title = sized(styles::title, compact ? 19 : 22);
    const std::string& name = session_.puzzle()->info().name;
    label(frame, cut_left(box, std::min(frame.width_of(name, title) + 1, box.width / 2), compact ? 12 : 26),
          name, title);

    const TextStyle style = sized(styles::label, 14);
    const std::string kind = kind_label();
    Rect pill = cut_left(box, std::min(frame.width_of(kind, style) + 58, box.width)).inset(0, 2);
    const auto show_options = [this] { session_.host().show(options_dialog(session_)); };
    draw_face(frame, pill, frame.add({"Options", pill, show_options, "F4"}), colors::cell, pill.height / 2);
    draw_icon(frame.canvas(), Icon::down, cut_right(pill, 40).center(), colors::muted_text);
    cut_left(pill, 17);
    label(frame, pill, kind, style);

    const auto link = [&](std::size_t index, ButtonSpec spec) {
        button(frame, column_of(links, index, 3, compact ? 6 : control_gap).inset(0, compact ? 1 : 0),
               std::move(spec));
    };
    link(0, {"Records", [this] { session_.host().show(records_dialog(session_)); }, "F5"});
    link(1, {"Settings", [&host] { host.show(settings_dialog(host)); }, "Ctrl+,"});
    link(2, {"Help", [this] { session_.host().show(help_dialog(session_.puzzle())); }, "F1"});
}

void PlayScreen::draw_puzzle_buttons(Frame& frame, Rect& area) {
    constexpr float gap = 6;
    const std::vector<Button> buttons = session_.puzzle()->buttons(session_.view());
    if (buttons.empty()) return;
    float widest = 40;
    for (const Button& declared : buttons) widest = std::max(widest, button_width(frame, declared.label) - 8);
    const std::size_t most_columns =
        std::max<std::size_t>(1, static_cast<std::size_t>((area.width + gap) / (widest + gap)));
    const std::size_t rows = (buttons.size() + most_columns - 1) / most_columns;
    const std::size_t columns = (buttons.size() + rows - 1) / rows;

    const float height = frame.is_compact() ? 32 : 40;
    const Rect strip =
        cut_bottom(area, static_cast<float>(rows) * (height + gap) - gap, frame.is_compact() ? 8 : 12);
    Rect block = Rect::around(
        strip.center(), std::min(strip.width, static_cast<float>(columns) * (widest + 40)), strip.height);
    Rect row;
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        if (index % columns == 0) row = cut_top(block, height, gap);
        const Button& declared = buttons[index];
        const Event press{.kind = Event::Kind::button, .code = static_cast<std::uint32_t>(declared.id)};
        button(frame, column_of(row, index % columns, columns, gap),
               {.label = declared.label,
                .activate = [this, press] { session_.handle(press); },
                .enabled = declared.enabled && !(session_.is_playing() && session_.game()->is_over()),
                .selected = declared.selected,
                .id = concat("puzzle button ", declared.id)});
    }
}

Rect PlayScreen::draw_board(Frame& frame, Rect area) {
    constexpr float largest_cell = 200;
    const float padding = frame.is_compact() ? 8 : 12;
    try {
        draw_puzzle_buttons(frame, area);
        const Rect bounds = session_.is_playing()
                                ? session_.game()->standing().bounds
                                : session_.puzzle()->standing(session_.shown_board()).bounds;
        const Rect room = area.inset(padding).intersection(
            Rect::around(area.center(), bounds.width * largest_cell, bounds.height * largest_cell));
        const core::Transform place = frame.fit_board(bounds, room);
        const Rect card = place(bounds).inset(-padding);
        const auto handle = [this, place](Event event) {
            event.position = place.inverse(event.position);
            // The arrows belong to the puzzle even when it has no use for one.
            return session_.handle(event) || event.arrow().has_value();
        };
        const Frame::Look look = frame.add({.id = board_id, .box = card, .handle = handle});

        frame.canvas().fill(card, colors::surface, card_radius + 2);
        if (look.focused) draw_focus_ring(frame.canvas(), card, card_radius + 2);
        if (session_.editor()) frame.canvas().outline(card, colors::muted_text, 2, card_radius + 2);
        if (session_.is_playing() && session_.game()->is_won())
            frame.canvas().outline(card, colors::good, 2, card_radius + 2);
        frame.clipped(card, [&] { frame.draw_board(*session_.puzzle(), session_.view(), place); });
        if (session_.is_animating()) frame.redraw_at(frame.now());
        return card;
    } catch (const std::exception& error) {
        centered_paragraph(frame, area, error.what(),
                           aligned(colored(styles::note, colors::bad), Align::center));
        return area;
    }
}

} // namespace gridplay::ui

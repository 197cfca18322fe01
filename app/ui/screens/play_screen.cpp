#include "app/ui/screens/play_screen.hpp"

#include "core/overloaded.hpp"

namespace gridplay::ui {

namespace {

const std::string board_id = "board";

void draw_cover(Frame& frame, Rect card) {
    Rect middle = Rect::around(card.center(), card.width, 56);
    draw_icon(frame.canvas(), Icon::pause, cut_top(middle, 24, 4).center(), colors::muted_text);
    label(frame, middle, "Paused", aligned(colored(styles::heading, colors::muted_text), Align::center));
}

} // namespace

PlayScreen::PlayScreen(Host& host, Opening opening) : presenter_(host, opening) {
    if (opening.pack) host.show(levels_dialog(presenter_, std::move(*opening.pack)));
}

std::string PlayScreen::title() const {
    const std::string& name = session().puzzle()->info().name;
    return is_playing() && session().game()->is_won() ? "Complete! - " + name : name;
}

std::unique_ptr<ModePanels> PlayScreen::panels() {
    return std::visit(
        core::Overloaded{
            [this](const core::Dealing&) { return playing_panels(presenter_); },
            [this](const core::Playing&) { return playing_panels(presenter_); },
            [this](const core::Watching& watching) { return watching_panels(presenter_, watching); },
            [this](const core::Editing& editing) { return editing_panels(presenter_, editing); },
            [this](const core::Reviewing& reviewing) { return reviewing_panels(presenter_, reviewing); }},
        session().mode());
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
    const Rect side = cut_right(area, side_width, compact ? 12 : 24);
    const std::unique_ptr<ModePanels> mode = panels();
    const Rect footer =
        cut_bottom(area, (compact ? 48.0F : 52.0F) + mode->extra_footer_height(compact), compact ? 8 : 12);

    add_shortcuts(frame, presenter_);
    frame.controls().set_default_focus(board_id);
    const Rect card = session().shown_board() ? draw_board(frame, area, mode->board_outline()) : area;
    const float footer_width = std::clamp(card.width, std::min(footer.width, 552.0F), footer.width);
    mode->draw_footer(frame, Rect::around(footer.center(), footer_width, footer.height));
    draw_side(frame, side, *mode);
    draw_header(frame, header, side_width, mode->heading());
}

void PlayScreen::draw_side(Frame& frame, Rect side, const ModePanels& panels) {
    const auto draw_buttons = [&](Rect area) {
        ButtonRows rows{frame, area};
        panels.add_buttons(rows);
        return area.y;
    };
    const float buttons_height = frame.measure([&] { return draw_buttons({0, 0, side.width, 0}); });
    std::vector<Figure> records;
    if (const core::Game* game = session().game()) records = records_of(*game, presenter_.host().store);
    draw_scoreboard(frame, side, panels.scoreboard(), std::move(records), side.height - buttons_height);
    draw_buttons(side);
}

void PlayScreen::draw_header(Frame& frame, Rect box, float side_width, const std::string& heading) {
    const bool compact = frame.is_compact();
    const Rect links = cut_right(box, side_width, 12);
    ButtonSpec back = button_for(CommandId::all_puzzles, presenter_);
    back.icon = Icon::left;
    button(frame, cut_left(box, box.height, compact ? 10 : 16), std::move(back));

    const TextStyle title = sized(styles::title, compact ? 19 : 22);
    const std::string& name = session().puzzle()->info().name;
    label(frame, cut_left(box, std::min(frame.width_of(name, title) + 1, box.width / 2), compact ? 12 : 26),
          name, title);

    const TextStyle style = sized(styles::label, 14);
    Rect pill = cut_left(box, std::min(frame.width_of(heading, style) + 58, box.width)).inset(0, 2);
    const ButtonSpec options = button_for(CommandId::options, presenter_);
    draw_face(frame, pill, frame.add({options.label, pill, options.activate}), colors::cell, pill.height / 2);
    draw_icon(frame.canvas(), Icon::down, cut_right(pill, 40).center(), colors::muted_text);
    cut_left(pill, 17);
    label(frame, pill, heading, style);

    constexpr std::array link_ids{CommandId::records, CommandId::settings, CommandId::help};
    for (std::size_t index = 0; index < link_ids.size(); ++index) {
        const Rect place = column_of(links, index, link_ids.size(), compact ? 6 : control_gap);
        button(frame, place.inset(0, compact ? 1 : 0), button_for(link_ids[index], presenter_));
    }
}

void PlayScreen::draw_puzzle_buttons(Frame& frame, Rect& area) {
    constexpr float gap = 6;
    const std::vector<Button> buttons = session().puzzle()->buttons(session().view());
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
                .activate = [this, press] { presenter_.handle(press); },
                .enabled = declared.enabled && !(is_playing() && session().game()->is_over()),
                .selected = declared.selected,
                .id = concat("puzzle button ", declared.id)});
    }
}

Rect PlayScreen::draw_board(Frame& frame, Rect area, std::optional<Color> outline) {
    constexpr float largest_cell = 200;
    const float padding = frame.is_compact() ? 8 : 12;
    try {
        draw_puzzle_buttons(frame, area);
        const Rect bounds = is_playing() ? session().game()->standing().bounds
                                         : session().puzzle()->standing(session().shown_board()).bounds;
        const Rect room = area.inset(padding).intersection(
            Rect::around(area.center(), bounds.width * largest_cell, bounds.height * largest_cell));
        const core::Transform place = frame.fit_board(bounds, room);
        const Rect card = place(bounds).inset(-padding);
        const auto handle = [this, place](Event event) {
            event.position = place.inverse(event.position);
            // The arrows belong to the puzzle even when it has no use for one.
            return presenter_.handle(event) || event.arrow().has_value();
        };
        const Frame::Look look = frame.add({.id = board_id, .box = card, .handle = handle});

        frame.canvas().fill(card, colors::surface, card_radius + 2);
        if (look.focused) draw_focus_ring(frame.canvas(), card, card_radius + 2);
        if (outline) frame.canvas().outline(card, *outline, 2, card_radius + 2);
        if (session().must_cover_board()) {
            draw_cover(frame, card);
            return card;
        }
        frame.clipped(card, [&] { frame.draw_board(*session().puzzle(), session().view(), place); });
        if (session().is_animating()) frame.redraw_at(frame.now());
        return card;
    } catch (const std::exception& error) {
        centered_paragraph(frame, area, error.what(),
                           aligned(colored(styles::note, colors::bad), Align::center));
        return area;
    }
}

} // namespace gridplay::ui

#include "app/ui/screens/play_screen.hpp"

#include "app/ui/host/thumbnail.hpp"
#include "app/ui/screens/board_card.hpp"
#include "app/ui/screens/coordinates.hpp"
#include "core/overloaded.hpp"

namespace gridplay::ui {

namespace {

/// Returns where they end.
float draw_buttons(Frame& frame, Rect area, const ModePanels& panels) {
    ButtonRows rows{frame, area};
    panels.add_buttons(rows);
    return area.y;
}

float height_of_buttons(Frame& frame, float width, const ModePanels& panels) {
    return frame.measure([&] { return draw_buttons(frame, {0, 0, width, 0}, panels); });
}

} // namespace

PlayScreen::PlayScreen(Host& host, Opening opening) : presenter_(host, opening) {
    if (opening.pack) host.show(levels_dialog(presenter_, std::move(*opening.pack)));
    if (opening.shows_lessons) host.show(learn_dialog(presenter_));
}

std::string PlayScreen::title() const {
    const std::string& name = session().puzzle()->info().name;
    return is_playing() && session().game()->is_won() ? "Complete! - " + name : name;
}

bool PlayScreen::is_about_to_change() const {
    const std::optional<core::Waiting> waiting = session().waiting();
    return waiting && waiting->work != core::Work::advise;
}

std::unique_ptr<ModePanels> PlayScreen::panels() {
    return std::visit(
        core::Overloaded{
            [this](const core::Dealing&) { return playing_panels(presenter_); },
            [this](const core::Playing&) { return playing_panels(presenter_); },
            [this](const core::Watching& watching) { return watching_panels(presenter_, watching); },
            [this](const core::Editing& editing) { return editing_panels(presenter_, editing); },
            [this](const core::Debriefing& debriefing) { return debriefing_panels(presenter_, debriefing); },
            [this](const core::Learning& learning) { return learning_panels(presenter_, learning); },
            [this](const core::Reviewing& reviewing) { return reviewing_panels(presenter_, reviewing); }},
        session().mode());
}

bool PlayScreen::is_folded(const ModePanels& panels) const {
    return presenter_.host().settings.panel_folded && !panels.words_card();
}

void PlayScreen::draw(Frame& frame) {
    const bool compact = frame.is_compact();
    const std::unique_ptr<ModePanels> mode = panels();
    const bool folded = is_folded(*mode);
    const float side_width = compact ? 212 : 288;
    Rect area = frame.bounds();
    // On a very wide window the panel stays within reach of the board.
    if (!folded) area = Rect::around(area.center(), std::min(area.width, area.height * 2.1F), area.height);
    const bool tight = compact || folded;
    area = area.inset(tight ? 12 : 24, tight ? 10 : 20);
    const Rect header = cut_top(area, compact ? 36 : 40, tight ? 10 : 24);

    std::function<void()> draw_panel;
    if (!folded)
        draw_panel = frame.is_tall() ? place_panel_below(frame, area, *mode)
                                     : place_panel_beside(frame, area, side_width, *mode);
    const Rect footer =
        cut_bottom(area, (tight ? 48.0F : 52.0F) + mode->extra_footer_height(compact), tight ? 8 : 12);

    add_shortcuts(frame, presenter_);
    frame.controls().set_default_focus(board_id);
    draw_goal(frame, area);
    const Rect card =
        session().shown_board() ? draw_board_card(frame, area, presenter_, mode->board_outline()) : area;
    if (const std::string words = words_about_board(*mode); !words.empty())
        draw_coordinates(frame, card, presenter_.viewport().place(),
                         session().puzzle()->standing(session().shown_board()).size, words);
    const float footer_width = std::clamp(card.width, std::min(footer.width, 620.0F), footer.width);
    mode->draw_footer(frame, Rect::around(footer.center(), footer_width, footer.height));
    if (draw_panel) draw_panel();
    draw_header(frame, header, side_width, *mode);
}

std::string PlayScreen::words_about_board(const ModePanels& panels) const {
    if (const std::optional<WordsCard> card = panels.words_card())
        return concat(card->text, " - ", card->note);
    return session().hint() != nullptr ? session().hint()->words() : "";
}

std::vector<Figure> PlayScreen::records() const {
    return session().game() != nullptr ? records_of(*session().game(), presenter_.host().store)
                                       : std::vector<Figure>{};
}

void PlayScreen::draw_upper_card(Frame& frame, Rect& area, float room, const ModePanels& panels) {
    const std::optional<WordsCard> card = panels.words_card();
    if (!card) return draw_scoreboard(frame, area, panels.scoreboard(), records(), room);
    words_card_.draw(frame, cut_top(area, room - control_gap, control_gap), *card);
}

std::function<void()> PlayScreen::place_panel_beside(Frame& frame, Rect& area, float width,
                                                     const ModePanels& panels) {
    return [this, &frame, &panels, side = cut_right(area, width, frame.is_compact() ? 12 : 24)]() mutable {
        draw_upper_card(frame, side, side.height - height_of_buttons(frame, side.width, panels), panels);
        draw_buttons(frame, side, panels);
    };
}

std::function<void()> PlayScreen::place_panel_below(Frame& frame, Rect& area, const ModePanels& panels) {
    constexpr float gap = 12;
    const float width = column_of(area, 0, 2, gap).width;
    const float height = std::max(height_of_buttons(frame, width, panels), 200.0F);
    return [this, &frame, &panels, below = cut_bottom(area, height, gap)] {
        Rect left = column_of(below, 0, 2, gap);
        draw_upper_card(frame, left, left.height, panels);
        draw_buttons(frame, column_of(below, 1, 2, gap), panels);
    };
}

void PlayScreen::draw_goal(Frame& frame, Rect& area) {
    const core::Puzzle& puzzle = *session().puzzle();
    if (!presenter_.host().settings.goal_beside_board || !puzzle.abilities().has_goal() ||
        !session().shown_board())
        return;
    const float side = std::min(170.0F, area.width / 5);
    Rect place = area.height > area.width ? cut_top(area, side + 20, 8) : cut_left(area, side, 10);
    place = Rect::around(place.center(), side, side + 20);
    label(frame, cut_top(place, 20), "The goal", aligned(styles::caption, Align::center));
    draw_thumbnail(frame, place, puzzle, puzzle.goal(session().shown_board()), session().options());
}

void PlayScreen::draw_header(Frame& frame, Rect box, float side_width, const ModePanels& panels) {
    const bool compact = frame.is_compact();
    const Rect links = cut_right(box, side_width, 12);
    ButtonSpec back = button_for(CommandId::all_puzzles, presenter_);
    back.icon = Icon::left;
    button(frame, cut_left(box, box.height, compact ? 10 : 16), std::move(back));

    const TextStyle title = sized(styles::title, compact ? 19 : 22);
    const std::string& name = session().puzzle()->info().name;
    label(frame, cut_left(box, std::min(frame.width_of(name, title) + 1, box.width / 2), compact ? 12 : 26),
          name, title);
    draw_heading(frame, box, panels.heading());

    if (is_folded(panels)) {
        Rect line = links;
        ButtonSpec unfold = button_for(CommandId::fold_panel, presenter_);
        unfold.icon = Icon::panel;
        unfold.id = "Unfold the panel";
        button(frame, cut_right(line, line.height, 12), std::move(unfold));
        return draw_score_line(frame, line, panels.scoreboard());
    }
    constexpr std::array link_ids{CommandId::records, CommandId::settings, CommandId::help};
    for (std::size_t index = 0; index < link_ids.size(); ++index) {
        const Rect place = column_of(links, index, link_ids.size(), compact ? 6 : control_gap);
        button(frame, place.inset(0, compact ? 1 : 0), button_for(link_ids[index], presenter_));
    }
}

void PlayScreen::draw_heading(Frame& frame, Rect box, const std::string& heading) {
    const core::Origin::Source source =
        is_playing() ? session().game()->origin().source : core::Origin::Source::board;
    const bool is_learning = std::holds_alternative<core::Learning>(session().mode());
    const CommandId leads_to = is_learning                             ? CommandId::learn
                               : source == core::Origin::Source::level ? CommandId::levels
                               : source == core::Origin::Source::daily ? CommandId::daily
                                                                       : CommandId::options;
    const TextStyle style = sized(styles::label, 14);
    Rect pill = cut_left(box, std::min(frame.width_of(heading, style) + 58, box.width)).inset(0, 2);
    const std::string id = leads_to == CommandId::options ? "Options" : "Heading";
    draw_face(frame, pill, frame.add({id, pill, button_for(leads_to, presenter_).activate}), colors::cell,
              pill.height / 2);
    draw_icon(frame.canvas(), Icon::down, cut_right(pill, 40).center(), colors::muted_text);
    cut_left(pill, 17);
    label(frame, pill, heading, style);
}

} // namespace gridplay::ui

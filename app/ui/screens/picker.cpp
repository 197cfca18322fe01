#include "app/ui/screens/picker.hpp"

#include "app/ui/commands/commands.hpp"
#include "app/ui/host/thumbnail.hpp"
#include "app/ui/kit/widgets.hpp"
#include "core/storage/daily_record.hpp"
#include "core/text/wording.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace gridplay::ui {

Picker::Picker(Host& host, const core::PuzzlePtr& last_played) : host_(host) {
    make_cards();
    if (!cards_.empty()) first_focus_ = (last_played ? last_played : cards_.front().puzzle)->info().id;
}

bool Picker::update() {
    if (store_version_ == host_.store.version() && today_ == core::today()) return false;
    make_cards();
    return true;
}

void Picker::make_cards() {
    store_version_ = host_.store.version();
    today_ = core::today();
    cards_.clear();
    for (const core::PuzzlePtr& puzzle : host_.catalog.puzzles()) cards_.push_back(card_for(puzzle));
}

Picker::Card Picker::card_for(const core::PuzzlePtr& puzzle) {
    Card card{puzzle, puzzle->default_options()};
    card.set_aside = puzzle->is_set_aside();
    if (card.set_aside) {
        card.remark = "Set aside after a fault";
        return card;
    }
    const core::DailyRecord dailies{host_.store.contents(), puzzle->info().id};
    card.streak = dailies.streak(today_);
    if (const core::DailyRecord::Win* win = dailies.win_of(today_)) card.daily_seconds = win->seconds;
    try {
        card.progress = progress_in(*puzzle);
        const core::StoredGame* game = host_.store.contents().current_game(puzzle->info().id);
        card.in_progress = game != nullptr && game->unfinished;
        if (card.in_progress) {
            card.remark = concat("Continue · ", core::clock_text(game->seconds, 0), " · ", game->label);
            card.board = puzzle->parse(game->board_to_show());
        } else {
            card.remark = achievement_in(*puzzle);
            if (!puzzle->info().sample.empty()) card.board = puzzle->parse(puzzle->info().sample);
        }
    } catch (const std::exception& error) {
        card.remark = core::capitalized(error.what());
    }
    return card;
}

std::string Picker::achievement_in(const core::Puzzle& puzzle) const {
    const std::vector<core::Summary>& summaries = host_.store.summaries();
    const auto latest = std::find_if(summaries.begin(), summaries.end(), [&](const core::Summary& summary) {
        return summary.puzzle == puzzle.info().id;
    });
    if (latest == summaries.end()) {
        const core::StoredGame* left = host_.store.contents().latest_game(
            [&](const core::StoredGame& game) { return game.unfinished && game.puzzle == puzzle.info().id; });
        return left != nullptr ? "Not won yet" : "Not played yet";
    }
    if (latest->best_time) return concat("Best ", core::clock_text(*latest->best_time), " · ", latest->label);
    return concat("Solved · ", latest->label);
}

std::string Picker::progress_in(const core::Puzzle& puzzle) {
    const auto [entry, is_new] = levels_.try_emplace(puzzle.info().id);
    if (is_new) entry->second = puzzle.levels();
    const std::vector<Level>& levels = entry->second;
    const auto solved = std::count_if(levels.begin(), levels.end(), [&](const Level& level) {
        return host_.store.summary(puzzle.info().id, core::level_kind(level.board)) != nullptr;
    });
    return levels.empty() ? "" : concat(solved, " of ", levels.size());
}

void Picker::choose(const Card& card) {
    const auto open = [this, puzzle = card.puzzle] { host_.next_screen = Opening{puzzle}; };
    if (!card.set_aside) return open();
    // The game in progress may be the very thing that makes it crash.
    const auto open_afresh = [this, puzzle = card.puzzle] {
        host_.next_screen = Opening{puzzle, core::command::NextGame{}};
    };
    host_.show(menu_dialog(concat(card.puzzle->info().name, " is set aside"),
                           {{"Try it again", open}, {"Try it with a new game", open_afresh}}));
}

void Picker::draw(Frame& frame) {
    const bool compact = frame.is_compact();
    Rect area = frame.bounds();
    area =
        Rect::around(area.center(), std::min(area.width, 1400.0F), area.height).inset(compact ? 20 : 40, 0);
    cut_top(area, compact ? 14 : 32);
    Rect header = cut_top(area, compact ? 36 : 40, compact ? 10 : 24);
    cut_bottom(area, compact ? 10 : 24);
    draw_cards(frame, area);

    const auto link = [&](CommandId id, Rect box, std::function<DialogPtr()> dialog) {
        ButtonSpec spec = button_for(id);
        spec.activate = [this, dialog = std::move(dialog)] { host_.show(dialog()); };
        button(frame, box, std::move(spec));
    };
    const Rect links = cut_right(header, 288, control_gap);
    link(CommandId::shelf, column_of(links, 0, 3, control_gap),
         [this] { return shelf_dialog(host_, nullptr); });
    link(CommandId::settings, column_of(links, 1, 3, control_gap), [this] { return settings_dialog(host_); });
    link(CommandId::help, column_of(links, 2, 3, control_gap),
         [] { return help_dialog(nullptr, keys_for_help()); });
    label(frame, cut_left(header, 130, 8), "gridplay", sized(styles::title, compact ? 24 : 28));
    label(frame, header.moved({0, 3}),
          filter_.empty() ? "Type to find a puzzle" : "Finding “" + filter_ + "”",
          filter_.empty() ? styles::caption : colored(styles::label, colors::accent));
    const auto type = [this](const Event& event) {
        if (!type_into(filter_, event)) return false;
        host_.refocus = true;
        return true;
    };
    frame.add({.id = "filter", .handle = type, .takes_spare_keys = true});
    if (!filter_.empty()) frame.shortcut("Esc", [this] { filter_.clear(); });
    frame.controls().set_default_focus(filter_.empty() ? first_focus_ : "");
}

void Picker::draw_cards(Frame& frame, Rect box) {
    if (cards_.empty()) {
        return centered_paragraph(frame, box, "No puzzles were found. 'gridplay list' says where it looked.",
                                  aligned(styles::note, Align::center));
    }
    std::vector<const Card*> shown;
    for (const Card& card : cards_) {
        const Info& info = card.puzzle->info();
        if (core::has_part(info.name, filter_) || core::has_part(info.id, filter_)) shown.push_back(&card);
    }
    if (shown.empty())
        return centered_paragraph(frame, box, "No puzzle has that name.",
                                  aligned(styles::note, Align::center));

    const bool are_many = cards_.size() > 6 || box.width < 920;
    const float gap = frame.is_compact() || are_many ? 12 : 22;
    const float narrowest = are_many ? 180 : 290;
    const std::size_t most_columns =
        std::clamp<std::size_t>(static_cast<std::size_t>((box.width + gap) / (narrowest + gap)), 1,
                                std::max<std::size_t>(cards_.size(), 2));
    const std::size_t rows = (cards_.size() + most_columns - 1) / most_columns;
    // Five cards are three and two, not four and one.
    const std::size_t columns = rows == 1 ? most_columns : (cards_.size() + rows - 1) / rows;
    const float to_fill = (box.height - 8 + gap) / static_cast<float>(rows) - gap;
    const float width = column_of(box, 0, columns, gap).width;
    const float height = std::clamp(to_fill, are_many ? 200.0F : 270.0F, std::max(width, 250.0F) + 60);
    if (!std::exchange(has_shown_first_focus_, true)) {
        const auto focused = std::find_if(shown.begin(), shown.end(), [this](const Card* card) {
            return card->puzzle->info().id == first_focus_;
        });
        const std::size_t rows_above = static_cast<std::size_t>(focused - shown.begin()) / columns;
        scroll_.scroll_to(static_cast<float>(rows_above + 1) * (height + gap) - box.height);
    }
    scroll_.draw(frame, box, [&](Rect& area) {
        for_each_tile(frame, area, shown.size(), columns, height, gap,
                      [&](std::size_t index, Rect place) { draw_card(frame, place, *shown[index]); });
    });
}

void Picker::draw_daily_button(Frame& frame, Rect box, const Card& card) {
    const auto open = [this, puzzle = card.puzzle] {
        host_.next_screen = Opening{puzzle, core::command::Daily{today_}};
    };
    const Frame::Look look = frame.add(
        {.id = "Daily: " + card.puzzle->info().id, .box = box, .activate = open, .enabled = !card.set_aside});
    draw_face(frame, box, look, colors::cell.faded(0.6F));
    Rect line = box.inset(8, 0);
    const TextStyle style = sized(styles::label, 12);
    if (card.daily_seconds) draw_tick_badge(frame.canvas(), cut_left(line, 14, 6).center(), 7);
    if (card.streak > 1)
        label(frame, cut_right(line, 56), concat(card.streak, " days"),
              aligned(colored(style, colors::muted_text), Align::right));
    label(frame, line,
          card.daily_seconds ? "Daily " + core::clock_text(*card.daily_seconds, 0) : "Today’s daily", style);
}

void Picker::draw_learn_button(Frame& frame, Rect box, const Card& card) {
    const auto open = [this, puzzle = card.puzzle] {
        host_.next_screen = Opening{.puzzle = puzzle, .shows_lessons = true};
    };
    const Frame::Look look = frame.add(
        {.id = "Learn: " + card.puzzle->info().id, .box = box, .activate = open, .enabled = !card.set_aside});
    draw_face(frame, box, look, colors::cell.faded(0.6F));
    label(frame, box, "Learn", aligned(sized(styles::label, 12), Align::center));
}

void Picker::draw_card(Frame& frame, Rect box, const Card& card) {
    const Info& info = card.puzzle->info();
    Rect upper = box;
    const bool small = box.height < 240 || box.width < 240;
    const float margin = small ? 14 : 20;
    Rect links = cut_bottom(upper, 26).inset(margin - 8, 0).moved({0, 8 - margin});
    upper.height -= margin - 8;
    const Frame::Look look = frame.add({info.id, upper, [this, &card] { choose(card); }});
    frame.canvas().fill(box, colors::surface, card_radius + 2);
    // Enter always opens some card, so which one always shows.
    if (frame.controls().has_focus(info.id) || look.hovered) {
        frame.canvas().outline(box.inset(-1),
                               frame.controls().has_focus(info.id) ? colors::accent : colors::wall, 2,
                               card_radius + 3);
    }
    const Rect learn = cut_right(links, 52, 4);
    draw_daily_button(frame, links, card);
    draw_learn_button(frame, learn, card);
    Rect inner = upper.inset(margin, small ? 6 : 10);
    const TextStyle remark{13, card.in_progress || card.set_aside ? colors::accent : colors::muted_text,
                           Weight::medium, Align::left};
    label(frame, cut_bottom(inner, 20, small ? 0 : 8), card.remark, remark);
    label(frame, cut_bottom(inner, 20, small ? 0 : 4), info.tagline, small ? styles::caption : styles::note);
    Rect title = cut_bottom(inner, 24, small ? 6 : 14);
    const TextStyle progress = aligned(sized(styles::caption, 12), Align::right);
    label(frame, cut_right(title, frame.width_of(card.progress, progress) + 1, 4), card.progress, progress);
    label(frame, title, info.name, sized(styles::heading, small ? 16 : 19));
    cut_top(inner, 8);
    if (card.board) draw_thumbnail(frame, inner, *card.puzzle, card.board, card.options);
    if (card.set_aside)
        centered_paragraph(frame, inner, "Rebuild it, or choose it to try again.",
                           aligned(styles::note, Align::center));
}

} // namespace gridplay::ui

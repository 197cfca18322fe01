#include "app/ui/screens/puzzle_card.hpp"

#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/host/thumbnail.hpp"
#include "app/ui/kit/widgets.hpp"
#include "core/storage/daily_record.hpp"
#include "core/text/wording.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace gridplay::ui {

namespace {

constexpr TextStyle link_style = sized(styles::label, 12);
constexpr std::string_view between_parts = " · ";

/// It loses its last parts, or gets a little smaller, before it would be cut off. False if even that isn't
/// enough.
bool label_whole(Frame& frame, Rect box, std::string_view text, TextStyle style) {
    constexpr float smallest = 10.5F;
    while (frame.width_of(text, style) > box.width && text.find(between_parts) != std::string_view::npos)
        text = text.substr(0, text.rfind(between_parts));
    while (frame.width_of(text, style) > box.width && style.size > smallest) style.size -= 0.5F;
    const bool fits = frame.width_of(text, style) <= box.width;
    if (fits) label(frame, box, text, style);
    return fits;
}

/// A name must show, even if it is cut off.
void draw_name(Frame& frame, Rect box, std::string_view name, const TextStyle& style) {
    if (!label_whole(frame, box, name, style)) label(frame, box, name, style);
}

} // namespace

PuzzleCard::PuzzleCard(Host& host, core::PuzzleListing listing)
    : host_(&host), listing_(std::move(listing)) {}

void PuzzleCard::load() {
    is_loaded_ = true;
    puzzle_ = host_->catalog.find(listing_.id);
    try {
        if (puzzle_ && !puzzle_->is_set_aside()) levels_ = puzzle_->levels();
    } catch (const std::exception&) {
        // The list of levels says why, when it is opened.
    }
    refresh();
}

void PuzzleCard::refresh() {
    if (!is_loaded_) return;
    board_ = nullptr;
    is_set_aside_ = puzzle_ && puzzle_->is_set_aside();
    if (!puzzle_ || is_set_aside_) {
        remark_ = puzzle_ ? "Set aside after a fault" : "It no longer loads";
        return;
    }
    const core::DailyRecord dailies{host_->store.contents(), listing_.id};
    const core::DailyRecord::Win* win = dailies.win_of(core::today());
    streak_ = dailies.streak(core::today());
    daily_seconds_ = win != nullptr ? std::optional{win->seconds} : std::nullopt;
    progress_ = progress_through_levels();
    try {
        read_board();
    } catch (const std::exception& error) {
        remark_ = core::capitalized(error.what());
    }
}

void PuzzleCard::read_board() {
    const core::StoredGame* game = host_->store.contents().current_game(listing_.id);
    is_in_progress_ = game != nullptr && game->unfinished;
    remark_ = is_in_progress_
                  ? concat("Continue · ", core::clock_text(game->seconds, 0), between_parts, game->label)
                  : achievement();
    const std::string& text = is_in_progress_ ? game->board_to_show() : puzzle_->info().sample;
    if (!text.empty()) board_ = puzzle_->parse(text);
}

std::string PuzzleCard::achievement() const {
    const std::vector<core::Summary>& summaries = host_->store.summaries();
    const auto latest = std::find_if(summaries.begin(), summaries.end(), [&](const core::Summary& summary) {
        return summary.puzzle == listing_.id;
    });
    if (latest == summaries.end()) {
        const core::StoredGame* left = host_->store.contents().latest_game(
            [&](const core::StoredGame& game) { return game.unfinished && game.puzzle == listing_.id; });
        return left != nullptr ? "Not won yet" : "Not played yet";
    }
    if (latest->best_time)
        return concat("Best ", core::clock_text(*latest->best_time), between_parts, latest->label);
    return concat("Solved · ", latest->label);
}

std::string PuzzleCard::progress_through_levels() const {
    const auto solved = std::count_if(levels_.begin(), levels_.end(), [&](const Level& level) {
        return host_->store.summary(listing_.id, core::level_kind(level.board)) != nullptr;
    });
    return levels_.empty() ? "" : concat(solved, " of ", levels_.size());
}

void PuzzleCard::open(Opening opening) const {
    opening.puzzle = host_->catalog.require(listing_.id);
    host_->next_screen = std::move(opening);
}

void PuzzleCard::choose() const {
    const core::PuzzlePtr puzzle = host_->catalog.require(listing_.id);
    const auto open_it = [host = host_, puzzle] { host->next_screen = Opening{puzzle}; };
    if (!puzzle->is_set_aside()) return open_it();
    // The game in progress may be the very thing that makes it crash.
    const auto open_afresh = [host = host_, puzzle] {
        host->next_screen = Opening{puzzle, core::command::NextGame{}};
    };
    host_->show(menu_dialog(concat(listing_.name, " is set aside"),
                            {{"Try it again", open_it}, {"Try it with a new game", open_afresh}}));
}

Frame::Look PuzzleCard::add_opener(Frame& frame, Rect box, const std::string& id) {
    has_been_seen_ = has_been_seen_ || frame.is_visible(box);
    return frame.add({id, box, [this] { choose(); }});
}

void PuzzleCard::draw_remark(Frame& frame, Rect box, float size) const {
    const TextStyle style{size, is_in_progress_ || is_set_aside_ ? colors::accent : colors::muted_text,
                          Weight::medium, Align::left};
    draw_name(frame, box, remark_, style);
}

void PuzzleCard::draw_picture(Frame& frame, Rect box) const {
    if (board_) draw_thumbnail(frame, box, *puzzle_, board_, puzzle_->default_options());
}

void PuzzleCard::draw_daily_button(Frame& frame, Rect box, const std::string& id) const {
    const auto open_daily = [this] { open({nullptr, core::command::Daily{core::today()}}); };
    draw_face(frame, box,
              frame.add({.id = id, .box = box, .activate = open_daily, .enabled = !is_set_aside_}),
              colors::cell.faded(0.6F));
    const bool is_wide = box.width > 100;
    Rect line = box.inset(is_wide ? 8 : 3, 0);
    if (daily_seconds_) draw_tick_badge(frame.canvas(), cut_left(line, 14, is_wide ? 6 : 0).center(), 6);
    std::string text = daily_seconds_ ? "Daily " + core::clock_text(*daily_seconds_, 0) : "Today’s daily";
    if (!is_wide) text = "Daily";
    if (streak_ > 1) text += concat(between_parts, streak_, " days");
    label_whole(frame, line, text, aligned(link_style, is_wide ? Align::left : Align::center));
}

void PuzzleCard::draw_learn_button(Frame& frame, Rect box, const std::string& id) const {
    const auto open_lessons = [this] { open({.puzzle = nullptr, .shows_lessons = true}); };
    draw_face(frame, box,
              frame.add({.id = id, .box = box, .activate = open_lessons, .enabled = !is_set_aside_}),
              colors::cell.faded(0.6F));
    label(frame, box, "Learn", aligned(link_style, Align::center));
}

void PuzzleCard::draw_large(Frame& frame, Rect box) {
    const float margin = box.height < 150 ? 8 : 12;
    Rect upper = box;
    Rect links = cut_bottom(upper, 26 + margin).inset(margin, 0);
    links.height -= margin;
    const Frame::Look look = add_opener(frame, upper, listing_.id);
    frame.canvas().fill(box, colors::surface, card_radius + 2);
    // Enter always opens some card, so which one always shows.
    if (const bool has_focus = frame.controls().has_focus(listing_.id); has_focus || look.hovered)
        frame.canvas().outline(box.inset(-1), has_focus ? colors::accent : colors::wall, 2, card_radius + 3);
    const Rect learn = cut_right(links, 52, 4);
    draw_daily_button(frame, links, "Daily: " + listing_.id);
    draw_learn_button(frame, learn, "Learn: " + listing_.id);

    Rect inner = upper.inset(margin);
    const float side = std::min(inner.height, 0.42F * inner.width);
    draw_picture(frame, cut_left(inner, side, margin));
    const bool has_room = inner.height >= 80;
    inner = Rect::around(inner.center(), inner.width, has_room ? 84 : 42);
    draw_name(frame, cut_top(inner, has_room ? 24 : 22), listing_.name,
              sized(styles::heading, has_room ? 18 : 15));
    if (Rect rest = inner; has_room && puzzle_ &&
                           label_whole(frame, cut_top(rest, 20), puzzle_->info().tagline, styles::caption))
        inner = rest;
    draw_remark(frame, cut_top(inner, 20), has_room ? 13 : 12);
    if (has_room)
        label_whole(frame, inner, progress_.empty() ? "" : progress_ + " levels", sized(styles::caption, 12));
}

void PuzzleCard::draw_row(Frame& frame, Rect box, const std::string& id_prefix) {
    const std::string id = id_prefix + listing_.id;
    const std::string daily_id = concat(id_prefix, "Daily: ", listing_.id);
    const std::string learn_id = concat(id_prefix, "Learn: ", listing_.id);
    const Controls& controls = frame.controls();
    const auto is_active = [&](const std::string& one) {
        return controls.is_hovered(one) || controls.has_focus(one);
    };
    const bool has_two_lines = box.height >= 44 && box.width >= 170;
    const bool shows_links =
        has_two_lines && box.height >= 52 && (is_active(id) || is_active(daily_id) || is_active(learn_id));

    Rect inner = box;
    const Rect links = shows_links ? cut_right(inner, 54).inset(2, 1) : Rect{};
    const Frame::Look look = add_opener(frame, inner, id);
    frame.canvas().fill(box, colors::surface, control_radius);
    if (const bool has_focus = controls.has_focus(id); has_focus || look.hovered)
        frame.canvas().outline(box, has_focus ? colors::accent : colors::wall, 2, control_radius);
    if (shows_links) {
        draw_daily_button(frame, {links.x, links.y, links.width, links.height / 2 - 0.5F}, daily_id);
        draw_learn_button(frame, {links.x, links.center().y + 0.5F, links.width, links.height / 2 - 0.5F},
                          learn_id);
    }

    inner = inner.inset(4);
    draw_picture(frame, cut_left(inner, std::min(inner.height, 0.27F * box.width), has_two_lines ? 8 : 4));
    if (!has_two_lines) {
        const Color color = is_in_progress_ || is_set_aside_ ? colors::accent : colors::text;
        return draw_name(frame, inner, listing_.name, colored(sized(styles::label, 13), color));
    }
    cut_right(inner, 3);
    inner = Rect::around(inner.center(), inner.width, 38);
    Rect title = cut_top(inner, 20);
    if (daily_seconds_ && !shows_links) draw_tick_badge(frame.canvas(), cut_right(title, 18).center(), 6);
    draw_name(frame, title, listing_.name, styles::label);
    if (is_in_progress_ || !board_) return draw_remark(frame, inner, 12);
    label_whole(frame, inner, puzzle_->info().tagline, sized(styles::caption, 12));
}

} // namespace gridplay::ui

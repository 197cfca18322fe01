#include "app/ui/kit/widgets.hpp"
#include "app/ui/play/panels.hpp"
#include "core/text/wording.hpp"

#include <gridplay/drawing.hpp>

namespace gridplay::ui {

namespace {

void icon_button(Frame& frame, Rect box, const std::string& name, Icon icon, bool enabled,
                 std::function<void()> activate) {
    button(frame, box,
           {.label = name,
            .activate = std::move(activate),
            .enabled = enabled,
            .kind = ButtonSpec::Kind::bare,
            .icon = icon});
}

void draw_pager(Frame& frame, Rect& area, Playback& playback, bool roomy) {
    const std::string& count = playback.page_count();
    if (count.empty() || count == "1") return;
    const TextStyle style = aligned(sized(styles::label, 13), Align::center);
    const std::string text = concat(roomy ? "Solution " : "", playback.page() + 1, " of ",
                                    count.size() <= 7 ? core::with_commas(count) : "many");
    Rect pager = cut_right(area, frame.width_of(text, style) + 62, 4);
    icon_button(frame, cut_left(pager, 28), "Previous solution", Icon::left, playback.page() > 0,
                [&playback] { playback.turn_page(-1); });
    icon_button(frame, cut_right(pager, 28), "Next solution", Icon::right, playback.has_next_page(),
                [&playback] { playback.turn_page(1); });
    frame.canvas().text(text, pager, style);
}

bool handle_player_key(Session& session, const Event& event) {
    Playback& playback = *session.playback();
    if (event.is(Key::left) || event.is(Key::right)) {
        playback.step(event.is(Key::left) ? -1 : 1);
    } else if (event.is(Key::up) || event.is(Key::down)) {
        playback.set_speed(event.is(Key::up) ? std::min(playback.speed() + 1, Playback::speeds.size() - 1)
                                             : std::max<std::size_t>(playback.speed(), 1) - 1);
    } else if (event.is(Key::home) || event.is(Key::end)) {
        playback.seek(event.is(Key::home) ? 0 : playback.plan().size());
    } else if (event.is(Key::page_up) || event.is(Key::page_down)) {
        playback.turn_page(event.is(Key::page_up) ? -1 : 1);
    } else if (event.is(Key::space)) {
        playback.toggle_playing();
    } else if (event.is(Key::enter) && !playback.is_replay()) {
        session.take_over();
    } else {
        return false;
    }
    return true;
}

void draw_player_bar(Frame& frame, Rect box, Session& session) {
    Playback& playback = *session.playback();
    const std::size_t steps = playback.plan().size();
    const bool roomy = box.width >= 520;
    frame.canvas().fill(box, colors::surface, card_radius);
    Rect area = Rect::around(box.center(), box.width - 20, 34);

    button(frame, cut_left(area, 34, 6),
           {.label = "Play or pause",
            .activate = [&playback] { playback.toggle_playing(); },
            .kind = ButtonSpec::Kind::primary,
            .icon = playback.is_playing() ? Icon::pause : Icon::play,
            .round = true});
    icon_button(frame, cut_left(area, 28), "Step back", Icon::left, playback.place() > 0,
                [&playback] { playback.step(-1); });
    icon_button(frame, cut_left(area, 28, 4), "Step forward", Icon::right, playback.place() < steps,
                [&playback] { playback.step(1); });
    draw_pager(frame, area, playback, roomy);

    const std::string ending = concat(" / ", steps, playback.is_shortest() && roomy ? " · shortest" : "");
    const Rect counter = cut_right(
        area, frame.width_of(concat(std::string(concat(steps).size(), '0'), ending), styles::caption) + 8, 4);
    frame.canvas().text(concat(playback.place(), ending), counter.inset(3, 0),
                        aligned(styles::caption, Align::right));
    slider(
        frame, area, scrubber_id,
        static_cast<float>(playback.place()) / static_cast<float>(std::max<std::size_t>(steps, 1)),
        [&playback, steps](float fraction) {
            playback.seek(static_cast<std::size_t>(std::lround(fraction * static_cast<float>(steps))));
        },
        [&session](const Event& event) { return handle_player_key(session, event); });
    frame.controls().set_default_focus(scrubber_id);
}

void draw_progress(Frame& frame, Rect box, Session& session, const core::Progress& progress) {
    frame.canvas().fill(box, colors::surface, card_radius);
    Rect area = Rect::around(box.center(), box.width - 24, 34);
    button(frame, cut_right(area, 96, 14),
           {.label = "Stop",
            .activate = [&session] { session.stop_work(); },
            .shortcut = "Esc",
            .shows_shortcut = true});
    cut_left(area, 4);
    label(frame, cut_top(area, 20, 5), progress.what + "…", styles::note);
    progress_bar(frame, cut_top(area, 5), progress.fraction);
}

void draw_ending(Frame& frame, Rect box, const Session& session) {
    const core::Game& game = *session.game();
    const Color color = game.is_won() ? colors::good : colors::bad;
    frame.canvas().fill(box, colors::surface, card_radius);
    frame.canvas().outline(box, color, 2, card_radius);
    Rect area = box.inset(14, 4);
    const Point badge = cut_left(area, 28, 10).center();
    if (game.is_won()) draw_tick_badge(frame.canvas(), badge, 14);
    if (!game.is_won()) draw_cross(frame.canvas(), badge, 8, color);

    const std::string_view headline = game.is_won() ? "Complete!" : "Game over";
    const TextStyle style = colored(styles::title, color);
    frame.canvas().text(headline, cut_left(area, frame.width_of(headline, style) + 1, 14), style);
    std::string detail = game.standing().status.message;
    if (game.is_won())
        detail = concat(core::counted(game.length(), game.puzzle()->info().count), " in ",
                        core::clock_text(game.seconds(0)));
    if (game.is_won() && !session.verdict_on_win().empty())
        detail += '\n' + core::capitalized(session.verdict_on_win());
    centered_paragraph(frame, area, session.message().text.empty() ? detail : session.message().text,
                       aligned(sized(styles::body, 14), Align::right));
}

Message verdict_on_edit(const Session& session, const Editor& editor) {
    const std::optional<core::Answer>& verdict = editor.verdict();
    const char* instructions = session.puzzle()->abilities().edit.instructions;
    Message message{instructions != nullptr ? concat(instructions, '\n') : ""};
    if (!verdict) {
        message.text += session.puzzle()->abilities().solves() ? "Checking…" : "";
    } else if (verdict->status == core::Answer::Status::unsolvable) {
        message = {core::as_sentence("not solvable: " + verdict->message), true};
    } else if (!verdict->solved()) {
        message.text += core::as_sentence(verdict->message);
    } else {
        const std::string length = core::counted(verdict->length, session.puzzle()->info().count);
        message.text += verdict->length == 0
                            ? "Already solved."
                            : concat("Solvable in ", verdict->optimal ? "" : "at most ", length, '.');
    }
    return message;
}

/// What is worth saying when nothing has just happened.
Message standing_message(Session& session) {
    if (session.editor()) return verdict_on_edit(session, *session.editor());
    if (!session.game()) return {};
    const Status& status = session.game()->standing().status;
    const std::optional<core::Answer>& par = session.advisor()->par();
    if (status.phase == Phase::stuck)
        return {core::as_sentence(concat("stuck", status.message.empty() ? "" : ": ", status.message)), true};
    if (!status.message.empty()) return {core::as_sentence(status.message)};
    if (par && par->status == core::Answer::Status::unsolvable)
        return {core::as_sentence("this board can't be solved: " + par->message), true};
    if (session.game()->has_history()) return {};
    return {par && !par->note.empty() ? core::as_sentence(par->note) : session.puzzle()->info().controls};
}

} // namespace

void draw_footer(Frame& frame, Rect box, Session& session) {
    if (session.playback()) return draw_player_bar(frame, box, session);
    if (const std::optional<core::Progress> progress = session.progress())
        return draw_progress(frame, box, session, *progress);
    if (session.is_playing() && session.game()->is_over()) return draw_ending(frame, box, session);
    const Message message = session.message().text.empty() ? standing_message(session) : session.message();
    centered_paragraph(
        frame, box, message.text,
        aligned(colored(styles::note, message.is_trouble ? colors::bad : colors::muted_text), Align::center));
}

} // namespace gridplay::ui

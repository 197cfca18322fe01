#include "app/ui/screens/player_bar.hpp"

#include "app/ui/commands/commands.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

const std::string scrubber_id = "scrubber";

/// Returns whether the key means something to the player bar.
bool handle_player_key(Presenter& presenter, const Event& event) {
    core::Watching* watching = presenter.watching();
    if (watching == nullptr) return false;
    const bool reviewing = std::holds_alternative<core::Reviewing>(presenter.session().mode());
    if (event.is(Key::left) || event.is(Key::right)) {
        watching->step(event.is(Key::left) ? -1 : 1);
    } else if (event.is(Key::up) || event.is(Key::down)) {
        watching->change_speed(event.is(Key::up) ? 1 : -1);
    } else if (event.is(Key::home) || event.is(Key::end)) {
        watching->seek(event.is(Key::home) ? 0 : watching->plan().size());
    } else if (event.is(Key::page_up) || event.is(Key::page_down)) {
        const int way = event.is(Key::page_up) ? -1 : 1;
        reviewing ? presenter.perform(core::command::SeekMistake{way}) : watching->turn_page(way);
    } else if (event.is(Key::space)) {
        watching->toggle_playing();
    } else if (event.is(Key::enter)) {
        presenter.perform(reviewing ? core::Command{core::command::TryFromHere{}}
                                    : core::command::TakeOver{});
    } else {
        return false;
    }
    return true;
}

template <typename Argument>
std::function<void(Argument)> bound(Presenter& presenter, void (core::Watching::*action)(Argument)) {
    return [&presenter, action](Argument argument) {
        if (core::Watching* watching = presenter.watching()) (watching->*action)(argument);
    };
}

void arrow_button(Frame& frame, Rect box, const std::string& name, int way, bool enabled,
                  const std::function<void(int)>& go) {
    button(frame, box,
           {.label = name,
            .activate = [go, way] { go(way); },
            .enabled = enabled,
            .kind = ButtonSpec::Kind::bare,
            .icon = way < 0 ? Icon::left : Icon::right});
}

void draw_pager(Frame& frame, Rect& area, bool roomy, Presenter& presenter, const core::Watching& watching) {
    const std::string& count = watching.page_count();
    if (count.empty() || count == "1") return;
    const TextStyle style = aligned(sized(styles::label, 13), Align::center);
    const std::string text =
        concat(roomy ? "Solution " : "", watching.page() + 1, " of ",
               count.size() <= 7 ? core::with_commas(to_number(count).value_or(0)) : "many");
    Rect pager = cut_right(area, frame.width_of(text, style) + 62, 4);
    const std::function<void(int)> turn = bound(presenter, &core::Watching::turn_page);
    arrow_button(frame, cut_left(pager, 28), "Previous solution", -1, watching.page() > 0, turn);
    arrow_button(frame, cut_right(pager, 28), "Next solution", 1, watching.has_next_page(), turn);
    frame.canvas().text(text, pager, style);
}

} // namespace

Rect draw_player_bar(Frame& frame, Rect box, Presenter& presenter, const core::Watching& watching) {
    const std::size_t steps = watching.plan().size();
    const bool roomy = box.width >= 520;
    Rect area = Rect::around(box.center(), box.width - 20, 34);

    ButtonSpec play = button_for(CommandId::play_or_pause, presenter);
    play.kind = ButtonSpec::Kind::primary;
    play.icon = watching.is_playing() ? Icon::pause : Icon::play;
    play.round = true;
    button(frame, cut_left(area, 34, 6), std::move(play));
    const std::function<void(int)> step = bound(presenter, &core::Watching::step);
    arrow_button(frame, cut_left(area, 28), "Step back", -1, watching.place() > 0, step);
    arrow_button(frame, cut_left(area, 28, 4), "Step forward", 1, watching.place() < steps, step);
    draw_pager(frame, area, roomy, presenter, watching);

    const std::string ending = concat(" / ", steps, watching.is_shortest() && roomy ? " · shortest" : "");
    const std::string widest = std::string(concat(steps).size(), '0') + ending;
    const Rect counter = cut_right(area, frame.width_of(widest, styles::caption) + 8, 4);
    frame.canvas().text(concat(watching.place(), ending), counter.inset(3, 0),
                        aligned(styles::caption, Align::right));

    const auto seek_to = [seek = bound(presenter, &core::Watching::seek), steps](float fraction) {
        seek(static_cast<std::size_t>(std::lround(fraction * static_cast<float>(steps))));
    };
    frame.controls().set_default_focus(scrubber_id);
    return slider(frame, area, scrubber_id,
                  static_cast<float>(watching.place()) / std::max(static_cast<float>(steps), 1.0F), seek_to,
                  [&presenter](const Event& event) { return handle_player_key(presenter, event); });
}

void draw_speed_stepper(Frame& frame, Rect box, Presenter& presenter, const core::Watching& watching) {
    const double speed = core::Watching::speeds[watching.speed()];
    const std::function<void(int)> change_speed = bound(presenter, &core::Watching::change_speed);
    stepper(frame, box,
            {.id = "Speed",
             .text = speed < 1 ? "Speed ½×" : concat("Speed ", static_cast<int>(speed), "×"),
             .step = change_speed,
             .can_lower = watching.speed() > 0,
             .can_raise = watching.speed() + 1 < core::Watching::speeds.size()});
}

} // namespace gridplay::ui

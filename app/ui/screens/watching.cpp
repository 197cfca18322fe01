#include "app/ui/screens/mode_panels.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

const std::string scrubber_id = "scrubber";

/// Returns whether the key means something to the player bar.
bool handle_player_key(Presenter& presenter, const Event& event) {
    core::Watching* watching = presenter.watching();
    if (watching == nullptr) return false;
    if (event.is(Key::left) || event.is(Key::right)) {
        watching->step(event.is(Key::left) ? -1 : 1);
    } else if (event.is(Key::up) || event.is(Key::down)) {
        watching->change_speed(event.is(Key::up) ? 1 : -1);
    } else if (event.is(Key::home) || event.is(Key::end)) {
        watching->seek(event.is(Key::home) ? 0 : watching->plan().size());
    } else if (event.is(Key::page_up) || event.is(Key::page_down)) {
        watching->turn_page(event.is(Key::page_up) ? -1 : 1);
    } else if (event.is(Key::space)) {
        watching->toggle_playing();
    } else if (event.is(Key::enter) && !watching->is_replay()) {
        presenter.perform(core::command::TakeOver{});
    } else {
        return false;
    }
    return true;
}

class WatchingPanels : public ModePanels {
public:
    WatchingPanels(Presenter& presenter, const core::Watching& watching)
        : presenter_(presenter), session_(presenter.session()), watching_(watching) {}

    std::string heading() const override {
        const Info& info = session_.puzzle()->info();
        if (const std::optional<core::SavedGame>& past = watching_.past_game())
            return "Replay · " + core::label_of(info, past->origin);
        return core::label_of(info, session_.game()->origin());
    }

    Scoreboard scoreboard() const override {
        const core::Puzzle& puzzle = *session_.puzzle();
        const std::int64_t watched = watching_.plan().cost(0, watching_.place());
        const Status status = puzzle.standing(watching_.board()).status;
        if (watching_.is_replay())
            return {.seconds = watching_.seconds(), .counts = counts_of(puzzle, watched, status)};

        const core::Game& game = *session_.game();
        Scoreboard board{.seconds = game.seconds(presenter_.host().now),
                         .counts = counts_of(puzzle, game.length() + watched, status)};
        add_par(board.counts, *session_.advisor());
        return board;
    }

    void add_buttons(ButtonRows& rows) const override {
        if (!watching_.is_replay()) rows.add_primary(button_for(CommandId::take_over, presenter_));
        const double speed = core::Watching::speeds[watching_.speed()];
        stepper(rows.frame(), rows.next(),
                {.id = "Speed",
                 .text = speed < 1 ? "Speed ½×" : concat("Speed ", static_cast<int>(speed), "×"),
                 .step = bound(&core::Watching::change_speed),
                 .can_lower = watching_.speed() > 0,
                 .can_raise = watching_.speed() + 1 < core::Watching::speeds.size()});
        rows.add({button_for(CommandId::copy_watched_moves, presenter_)});
        rows.add({button_for(CommandId::leave_watching, presenter_)});
    }

    void draw_footer(Frame& frame, Rect box) const override {
        const std::size_t steps = watching_.plan().size();
        const bool roomy = box.width >= 520;
        frame.canvas().fill(box, colors::surface, card_radius);
        Rect area = Rect::around(box.center(), box.width - 20, 34);

        ButtonSpec play = button_for(CommandId::play_or_pause, presenter_);
        play.kind = ButtonSpec::Kind::primary;
        play.icon = watching_.is_playing() ? Icon::pause : Icon::play;
        play.round = true;
        button(frame, cut_left(area, 34, 6), std::move(play));
        const std::function<void(int)> step = bound(&core::Watching::step);
        arrow_button(frame, cut_left(area, 28), "Step back", -1, watching_.place() > 0, step);
        arrow_button(frame, cut_left(area, 28, 4), "Step forward", 1, watching_.place() < steps, step);
        draw_pager(frame, area, roomy);

        const std::string ending =
            concat(" / ", steps, watching_.is_shortest() && roomy ? " · shortest" : "");
        const std::string widest = std::string(concat(steps).size(), '0') + ending;
        const Rect counter = cut_right(area, frame.width_of(widest, styles::caption) + 8, 4);
        frame.canvas().text(concat(watching_.place(), ending), counter.inset(3, 0),
                            aligned(styles::caption, Align::right));
        draw_scrubber(frame, area);
    }

private:
    /// A control can outlast the mode that drew it, so it looks the mode up when it is used.
    template <typename Argument>
    std::function<void(Argument)> bound(void (core::Watching::*action)(Argument)) const {
        return [&presenter = presenter_, action](Argument argument) {
            if (core::Watching* watching = presenter.watching()) (watching->*action)(argument);
        };
    }

    static void arrow_button(Frame& frame, Rect box, const std::string& name, int way, bool enabled,
                             const std::function<void(int)>& go) {
        button(frame, box,
               {.label = name,
                .activate = [go, way] { go(way); },
                .enabled = enabled,
                .kind = ButtonSpec::Kind::bare,
                .icon = way < 0 ? Icon::left : Icon::right});
    }

    void draw_pager(Frame& frame, Rect& area, bool roomy) const {
        const std::string& count = watching_.page_count();
        if (count.empty() || count == "1") return;
        const TextStyle style = aligned(sized(styles::label, 13), Align::center);
        const std::string text =
            concat(roomy ? "Solution " : "", watching_.page() + 1, " of ",
                   count.size() <= 7 ? core::with_commas(to_number(count).value_or(0)) : "many");
        Rect pager = cut_right(area, frame.width_of(text, style) + 62, 4);
        const std::function<void(int)> turn = bound(&core::Watching::turn_page);
        arrow_button(frame, cut_left(pager, 28), "Previous solution", -1, watching_.page() > 0, turn);
        arrow_button(frame, cut_right(pager, 28), "Next solution", 1, watching_.has_next_page(), turn);
        frame.canvas().text(text, pager, style);
    }

    void draw_scrubber(Frame& frame, Rect box) const {
        const auto steps = static_cast<float>(watching_.plan().size());
        const auto seek_to = [seek = bound(&core::Watching::seek), steps](float fraction) {
            seek(static_cast<std::size_t>(std::lround(fraction * steps)));
        };
        slider(frame, box, scrubber_id, static_cast<float>(watching_.place()) / std::max(steps, 1.0F),
               seek_to,
               [&presenter = presenter_](const Event& event) { return handle_player_key(presenter, event); });
        frame.controls().set_default_focus(scrubber_id);
    }

    Presenter& presenter_;
    const core::Session& session_;
    const core::Watching& watching_;
};

} // namespace

std::unique_ptr<ModePanels> watching_panels(Presenter& presenter, const core::Watching& watching) {
    return std::make_unique<WatchingPanels>(presenter, watching);
}

} // namespace gridplay::ui

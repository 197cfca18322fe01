#include "app/ui/screens/mode_panels.hpp"
#include "app/ui/screens/player_bar.hpp"

namespace gridplay::ui {

namespace {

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
        add_par(board.counts, session_);
        return board;
    }

    void add_buttons(ButtonRows& rows) const override {
        if (!watching_.is_replay()) rows.add_primary(button_for(CommandId::take_over, presenter_));
        draw_speed_stepper(rows.frame(), rows.next(), presenter_, watching_);
        rows.add({button_for(CommandId::copy_watched_moves, presenter_)});
        rows.add({button_for(CommandId::leave_watching, presenter_)});
    }

    void draw_footer(Frame& frame, Rect box) const override {
        frame.canvas().fill(box, colors::surface, card_radius);
        draw_player_bar(frame, box, presenter_, watching_);
    }

private:
    Presenter& presenter_;
    const core::Session& session_;
    const core::Watching& watching_;
};

} // namespace

std::unique_ptr<ModePanels> watching_panels(Presenter& presenter, const core::Watching& watching) {
    return std::make_unique<WatchingPanels>(presenter, watching);
}

} // namespace gridplay::ui

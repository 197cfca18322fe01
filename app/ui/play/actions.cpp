#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/kit/widgets.hpp"
#include "app/ui/play/panels.hpp"
#include "app/ui/play/transfer.hpp"

namespace gridplay::ui {

namespace {

constexpr ButtonSpec::Kind primary = ButtonSpec::Kind::primary;

/// Binds something that the session can do to a button.
template <typename Action>
std::function<void()> doing(Session& session, Action action) {
    return [&session, action] { std::invoke(action, session); };
}

class Rows {
public:
    Rows(Frame& frame, Rect& area) : frame_(frame), area_(area), gap_(frame.is_compact() ? 6 : control_gap) {}

    Rect next() { return cut_top(area_, frame_.is_compact() ? 34 : 44, gap_); }

    void add(std::vector<ButtonSpec> buttons) {
        if (buttons.empty()) return;
        const Rect row = next();
        for (std::size_t index = 0; index < buttons.size(); ++index) {
            buttons[index].shows_shortcut =
                buttons.size() == 1 || (buttons.size() == 2 && !frame_.is_compact());
            button(frame_, column_of(row, index, buttons.size(), gap_), std::move(buttons[index]));
        }
    }

private:
    Frame& frame_;
    Rect& area_;
    float gap_;
};

void add_playing(Frame& frame, Rows& rows, Session& session) {
    const std::optional<core::Game>& game = session.game();
    const core::Abilities& abilities = session.puzzle()->abilities();
    rows.add({{session.has_next_level() ? "Next level" : "New game", doing(session, &Session::next_game),
               "Ctrl+N", true, primary}});
    rows.add({{"Undo", doing(session, &Session::undo), "Ctrl+Z", session.can_undo()},
              {"Redo", doing(session, &Session::redo), "Ctrl+Y", game && game->can_redo()}});

    std::vector<ButtonSpec> help;
    if (abilities.solves() || abilities.has_own_hints())
        help.push_back({"Hint", doing(session, &Session::hint), "F2", session.can_hint()});
    if (abilities.solves())
        help.push_back({"Solve", doing(session, &Session::solve), "F3", session.can_solve()});
    rows.add(std::move(help));

    std::vector<ButtonSpec> boards{
        {"Restart", doing(session, &Session::restart), "Ctrl+R", game && game->has_history()}};
    if (abilities.edits())
        boards.push_back({"Edit", doing(session, &Session::edit), "Ctrl+E", game.has_value()});
    rows.add(std::move(boards));

    std::vector<ButtonSpec> extras;
    if (abilities.has_levels() || abilities.reads_packs()) {
        extras.push_back({"Levels",
                          [&session] { session.host().show(levels_dialog(session, session.pack())); },
                          "Ctrl+L"});
    }
    if (abilities.has_goal())
        extras.push_back({"Show the goal", [&session] { session.host().show(goal_dialog(session)); },
                          "Ctrl+G", game.has_value()});
    rows.add(std::move(extras));
    rows.add({{"Copy", doing(session, show_copy_menu), "", game.has_value()},
              {"Paste", doing(session, paste), "Ctrl+V"},
              {"File", doing(session, show_file_menu)}});

    frame.shortcut("Ctrl+O", doing(session, choose_file_to_open));
    if (!game) return;
    if (game->can_redo()) frame.shortcut("Ctrl+Shift+Z", doing(session, &Session::redo));
    frame.shortcut("Ctrl+C", doing(session, copy_board));
    frame.shortcut("Ctrl+Shift+C", doing(session, copy_moves));
    frame.shortcut("Ctrl+S", doing(session, choose_file_to_save));
}

void add_watching(Frame& frame, Rows& rows, Session& session) {
    Playback& playback = *session.playback();
    if (!playback.is_replay())
        rows.add({{"Take over from here", doing(session, &Session::take_over), "Enter", true, primary}});
    const double speed = Playback::speeds[playback.speed()];
    stepper(
        frame, rows.next(),
        {.id = "Speed",
         .text = speed < 1 ? "Speed ½×" : concat("Speed ", static_cast<int>(speed), "×"),
         .step = [&playback](
                     int way) { playback.set_speed(way < 0 ? playback.speed() - 1 : playback.speed() + 1); },
         .can_lower = playback.speed() > 0,
         .can_raise = playback.speed() + 1 < Playback::speeds.size()});
    rows.add({{"Copy the moves", doing(session, copy_moves), "Ctrl+C"}});
    rows.add({{"Back to the game", doing(session, &Session::leave_mode), "Esc"}});
    frame.shortcut("Ctrl+N", doing(session, &Session::next_game));
    frame.shortcut("F3", [&playback] { playback.toggle_playing(); });
}

void add_editing(Rows& rows, Session& session) {
    const auto play_and_solve = [&session] {
        session.play_edited();
        if (!session.editor() && session.can_solve()) session.solve();
    };
    rows.add({{"Play this board", doing(session, &Session::play_edited), "Ctrl+E", true, primary}});
    std::vector<ButtonSpec> second{
        {"Undo", [&session] { session.editor()->undo(); }, "Ctrl+Z", session.editor()->can_undo()}};
    if (session.puzzle()->abilities().solves()) second.push_back({"Solve", play_and_solve, "F3"});
    rows.add(std::move(second));
    rows.add({{"Copy", doing(session, copy_board), "Ctrl+C"}, {"Paste", doing(session, paste), "Ctrl+V"}});
    rows.add({{"Cancel", doing(session, &Session::leave_mode), "Esc"}});
}

} // namespace

void draw_actions(Frame& frame, Rect& area, Session& session) {
    Rows rows{frame, area};
    if (session.editor()) return add_editing(rows, session);
    if (session.playback()) return add_watching(frame, rows, session);
    add_playing(frame, rows, session);
}

} // namespace gridplay::ui

#pragma once

#include "core/session/commands.hpp"
#include "core/session/debriefing.hpp"
#include "core/session/editing.hpp"
#include "core/session/kept_game.hpp"
#include "core/session/learning.hpp"
#include "core/session/level_track.hpp"
#include "core/session/loader.hpp"
#include "core/session/preferences.hpp"
#include "core/session/reviewing.hpp"

namespace gridplay::core {

/// There is no game yet: the first is being dealt or read, or that has failed.
struct Dealing {};

struct Playing {
    Animation animation{};
    std::optional<ShownHint> hint{};
};

using SessionMode = std::variant<Dealing, Playing, Watching, Editing, Reviewing, Debriefing, Learning>;

/// Work that the player is waiting for.
struct Waiting {
    Work work;
    Progress progress;
};

/// Everything that a player can do with one puzzle. A command goes in, and notices come out. It has no
/// window, no sound and no sentences, and it never waits.
class Session {
public:
    /// `options` go on top of the stored ones. With no `first` command, the puzzle's current game goes on.
    Session(Environment& environment, PuzzlePtr puzzle, const OptionTexts& options,
            std::optional<Command> first);

    bool allows(const Command& command) const;
    /// Does nothing with a command that isn't allowed.
    void perform(Command command);
    /// An event on the board, in board units. Returns whether anything changed.
    bool handle(const Event& event);
    /// The clock runs only while the player attends to the game.
    void set_attended(bool attended);
    /// Takes in what time and background work have done. Returns whether anything changed.
    bool update();
    std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }

    const PuzzlePtr& puzzle() const { return puzzle_; }
    Preferences& preferences() { return preferences_; }
    const OptionValues& options() const { return preferences_.options(); }
    const Pack& pack() const { return levels_.pack(); }
    bool has_next_level() const;

    const SessionMode& mode() const { return mode_; }
    /// What the player bar controls. Null in a mode that has none.
    Watching* watching();
    Debriefing* debriefing() { return std::get_if<Debriefing>(&mode_); }
    /// Null unless one is on show, in the game or in a lesson.
    const ShownHint* hint() const;

    /// Null until the first game has come, and never after.
    const Game* game() const { return kept_ ? &kept_->game() : nullptr; }
    const Advisor* advisor() const { return advisor_ ? &*advisor_ : nullptr; }
    /// The solver's, or the length of a win on this board if that is shorter. Nothing until the solver has
    /// one.
    std::optional<Par> par() const;
    bool has_on_board(const StoredGame& stored) const { return kept_ && kept_->is(stored); }

    /// The game's board, the one being watched or the one being edited. Null while dealing.
    State shown_board() const;
    Rect shown_bounds() const;
    /// Whether an event on the board would reach the puzzle.
    bool takes_input() const;
    /// It needs a board, and must not outlive the next change.
    BoardView view() const;
    bool is_animating() const;
    /// A ranked game's clock is stopped part way, so its board must not be seen.
    bool must_cover_board() const;

    std::optional<Waiting> waiting() const;
    /// A game or a pack is on its way.
    bool is_loading() const { return loader_.work().has_value() || levels_.is_reading(); }

private:
    using How = notice::Began::How;

    void run(command::NextGame /*command*/);
    void run(const command::Deal& deal);
    void run(command::Restart /*command*/);
    void run(command::Begin begin);
    void run(command::OpenLevel open);
    void run(command::StepLevel step);
    void run(command::Daily daily);
    void run(const command::Resume& resume);
    void run(command::GoBack /*command*/);
    void run(command::Undo /*command*/);
    void run(command::Redo /*command*/);
    void run(command::ToggleCheckpoint /*command*/);
    void run(command::ReturnToCheckpoint /*command*/);
    void run(command::Paste paste);
    void run(command::NoteExport /*command*/);
    void run(command::Discard /*command*/);
    void run(command::Hint /*command*/);
    void run(command::CloseHint /*command*/);
    void run(const command::Learn& learn);
    void run(command::Solve /*command*/);
    void run(const command::Replay& replay);
    void run(const command::Review& review);
    void run(command::SeekMistake seek);
    void run(command::Compare /*command*/);
    void run(command::TryFromHere /*command*/);
    void run(command::TakeOver /*command*/);
    void run(command::Edit /*command*/);
    void run(command::PlayEdited /*command*/);
    void run(command::SolveEdited /*command*/);
    void run(command::RestoreDraft /*command*/);
    void run(command::Leave /*command*/);
    void run(command::StopWork /*command*/);

    void go_on_with_current_game();
    const StoredGame* latest_unfinished(const std::string& kind);
    const StoredGame* game_left_last() const;
    void put_on_board(Game game, How how);
    void enter(SessionMode mode);

    bool take_arrival();
    void take_resumed(Game game);
    void take_pasted_board(Game game);

    void play(std::string_view moves, std::uint32_t step_flags = 0);
    void play(const Step& step, Game::Mover mover, std::uint32_t step_flags);
    void take_step(const Step& step, Work work, std::uint32_t step_flags);
    void play_along(const std::string& moves);
    void show_step(Transition transition, bool was_finished);
    void cancel_gesture();
    void settle_clock();

    void note_help();
    void ask(Advisor::Question question);
    void take_advice();
    void show_past_game(const Loader::PastGame& fetched);
    void store_par();
    void take_lesson_notices();

    Environment& environment_;
    PuzzlePtr puzzle_;
    Preferences preferences_;
    LevelTrack levels_;
    Loader loader_;
    std::optional<KeptGame> kept_;
    std::optional<Advisor> advisor_;
    UiState ui_;
    SessionMode mode_;
    std::vector<Notice> notices_;
    std::vector<Event> events_after_slow_move_;
    bool attended_ = true;
    std::string reviewed_result_;
    bool wants_next_level_ = false; ///< Asked for while its pack is still being read.
};

} // namespace gridplay::core

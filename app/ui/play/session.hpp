#pragma once

#include "app/ui/play/editor.hpp"
#include "app/ui/play/playback.hpp"
#include "app/ui/play/preferences.hpp"

namespace gridplay::ui {

struct Message {
    std::string text{};
    bool is_trouble = false;
};

/// Everything that a player can do with one puzzle. It draws nothing.
class Session {
public:
    Session(Host& host, Opening opening);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    Host& host() const { return host_; }
    const core::PuzzlePtr& puzzle() const { return puzzle_; }
    Preferences& preferences() { return preferences_; }
    const core::OptionValues& options() const { return preferences_.options(); }

    /// There is none only until the first deal is done.
    const std::optional<core::Game>& game() const { return game_; }
    const std::optional<Advisor>& advisor() const { return advisor_; }
    std::optional<Playback>& playback() { return playback_; }
    std::optional<Editor>& editor() { return editor_; }
    /// Neither watching nor editing.
    bool is_playing() const { return game_ && !playback_ && !editor_; }

    /// The board on show: the game's, the playback's or the editor's. It must not outlive the next change.
    core::BoardView view() const;
    const core::State& shown_board() const;
    bool is_animating() const;
    const Message& message() const { return message_; }
    void say(std::string text, bool is_trouble = false) { message_ = {std::move(text), is_trouble}; }
    /// "New best time", or why the game isn't ranked.
    const std::string& verdict_on_win() const { return verdict_on_win_; }

    /// The position is in board units. Returns whether anything changed.
    bool handle(const Event& event);
    /// Plays moves that didn't come from the board. Throws an `Error` if one is illegal.
    void play_pasted(std::string_view moves);

    bool can_undo() const { return game_ && (game_->can_undo() || replaced_game_); }
    void undo();
    void redo();
    void restart();

    void deal(Size size, const core::OptionValues& options);
    bool is_dealing() const { return dealing_.active(); }
    /// The next level while on levels, or else a fresh deal.
    void next_game();
    bool has_next_level() const;
    /// The game that it replaces comes back with an undo.
    void begin(core::Game game);

    /// The pack that the game's level is from, or else the built-in levels.
    const core::Pack& pack() const { return pack_; }
    void open_level(core::Pack pack, int number);

    /// The board's text has left the window.
    void note_export();
    bool can_hint() const;
    bool can_solve() const;
    /// Asked for again, it plays the move.
    void hint();
    void solve();
    void replay(const core::SavedGame& past);
    void take_over();
    void edit();
    void play_edited();
    /// Back to the game from watching or editing.
    void leave_mode();

    /// Work that the player is waiting for.
    std::optional<core::Progress> progress() const;
    void stop_work();

    void set_attended(bool attended);
    /// Returns whether anything changed.
    bool update();

private:
    void adopt(core::Game game);
    void play(std::string_view moves);
    void play_along(const std::string& moves);
    void show(core::Transition transition, bool was_finished);
    void record_win();
    void refuse(std::string_view reason);
    void cancel_gesture();
    void ask(Advisor::Advice::Kind wanted);
    void take_advice();
    void take_deal();
    void autosave();

    Host& host_;
    core::PuzzlePtr puzzle_;
    Preferences preferences_;
    core::Pack pack_;

    std::optional<core::Game> game_;
    std::optional<core::Game> replaced_game_;
    core::Pending<core::Game> dealing_;
    core::UiState ui_;
    Animation animation_;
    std::optional<Advisor> advisor_;
    std::optional<core::HintText> hint_;
    std::optional<Playback> playback_;
    std::optional<Editor> editor_;

    Message message_;
    std::string verdict_on_win_;
    bool attended_ = true;
    bool paused_by_absence_ = false;
    bool was_busy_ = false;
    bool unsaved_ = false;
    double saved_at_ = -core::no_limit;
};

} // namespace gridplay::ui

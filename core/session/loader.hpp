#pragma once

#include "core/session/environment.hpp"
#include "core/session/notices.hpp"
#include "core/teaching/exercises.hpp"

namespace gridplay::core {

/// Gets the next thing for the board in the background: a deal, a stored game, what was pasted, a slow
/// move or a lesson. Starting one drops the one before.
class Loader {
public:
    struct NewGame {
        Game game;
    };
    struct ResumedGame {
        Game game;
    };
    struct NewerCopy {
        Game game;
    };
    /// A level's latest game can't be resumed, so it is begun afresh.
    struct UnreadableLevel {
        Game fresh;
        std::string cause;
    };
    struct PastGame {
        SavedGame game;
        std::optional<Plan> replay{}; ///< Nothing for a review, which cuts the game into steps of its own.
    };
    struct PastedGame {
        Game game;
    };
    struct PastedBoard {
        Game game;
    };
    struct PastedMoves {
        Step step;
    };
    struct SlowMove {
        Step step;
        std::uint32_t step_flags;
    };
    using Arrival = std::variant<NewGame, ResumedGame, NewerCopy, UnreadableLevel, PastGame, PastedGame,
                                 PastedBoard, PastedMoves, SlowMove, Exercise, Notice>;

    Loader(Environment& environment, PuzzlePtr puzzle)
        : environment_(environment), puzzle_(std::move(puzzle)) {}

    void deal(Size size, const OptionValues& options);
    void deal_daily(Day day);
    void resume(const std::string& id);
    /// The game takes the fresh one's origin, as its pack may have been renamed or rearranged.
    void resume_level(const std::string& id, Game fresh);
    void catch_up(const std::string& id);
    void fetch_result(const std::string& result_id, bool for_review);
    /// `board` is where any moves would be played, or null if none can be.
    void read_pasted(std::shared_future<std::string> bytes, State board, OptionTexts preferences);
    void work_out_move(State board, std::string moves, std::uint32_t step_flags);
    void find_exercise(Exercise::Kind kind, std::string technique, OptionValues options);
    void stop();

    /// What is under way, if anything is.
    std::optional<Work> work() const { return pending_.active() ? std::optional{work_} : std::nullopt; }
    Progress progress() const { return pending_.progress(); }
    /// Nothing until it is ready.
    std::optional<Arrival> take();

private:
    void start(Work work, std::function<Arrival(Job&)> get);

    Environment& environment_;
    PuzzlePtr puzzle_;
    Work work_ = Work::deal;
    Pending<Arrival> pending_;
};

} // namespace gridplay::core

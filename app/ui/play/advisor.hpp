#pragma once

#include "app/ui/host.hpp"
#include "core/solving/solve.hpp"

namespace gridplay::ui {

/// Starts the puzzle's solver on a thread of its own.
core::Pending<core::Answer> start_solving(Host& host, const core::PuzzlePtr& puzzle, const core::State& board,
                                          const core::OptionValues& options, core::SolveRequest request = {});

/// Par, hints and solutions for one game, worked out in the background.
class Advisor {
public:
    struct Advice {
        enum class Kind : std::uint8_t { hint, solution, refusal };

        Kind kind = Kind::refusal;
        core::HintText text{}; ///< A solution is all in `moves`, and a refusal in `sentence`.
        bool optimal = false;
    };

    Advisor(Host& host, const core::Game& game, const core::OptionValues& options);

    /// Nothing while it is being worked out, or if there is no solver.
    const std::optional<core::Answer>& par() const { return par_; }
    bool seeks_par() const { return par_work_.active(); }

    void ask(Advice::Kind wanted, const core::State& board, const core::OptionValues& options);
    /// The player has left that board, so any answer for it is dropped.
    void forget_question();

    /// The progress of work that the player is waiting for, or that builds tables for par.
    std::optional<core::Progress> progress() const;
    void stop();

    /// Returns whether anything changed.
    bool update();
    std::optional<Advice> take_advice() { return std::exchange(advice_, std::nullopt); }

private:
    bool answer_from_plan();
    void answer_with(const core::State& board, const core::Answer& answer);
    void adopt_plan(const core::State& board, const core::Answer& answer);

    Host* host_;
    core::PuzzlePtr puzzle_;
    core::State start_;
    double began_;
    core::Pending<core::Answer> par_work_;
    std::optional<core::Answer> par_;

    /// Kept between hints: a fresh search each time could lead round in circles if it isn't optimal.
    std::optional<core::Plan> plan_;
    std::size_t plan_place_ = 0;
    bool plan_optimal_ = false;

    std::optional<Advice::Kind> wanted_;
    core::State asked_about_;
    core::Pending<core::Answer> solve_work_;
    core::Pending<core::HintText> hint_work_;
    std::optional<Advice> advice_;
};

} // namespace gridplay::ui

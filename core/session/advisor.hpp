#pragma once

#include "core/session/environment.hpp"
#include "core/session/notices.hpp"
#include "core/solving/solve.hpp"
#include "core/teaching/rating.hpp"

namespace gridplay::core {

/// For a search that may run beside the one for par.
Budget background_budget(const Puzzle& puzzle);

/// Starts the puzzle's solver on a thread of its own.
Pending<Answer> start_solving(Environment& environment, const PuzzlePtr& puzzle, const State& board,
                              const OptionValues& options, SolveRequest request = {});

/// Par, the grade, hints and solutions for one game, worked out in the background.
class Advisor {
public:
    enum class Question : std::uint8_t { hint, solution };
    struct Solution {
        std::string moves;
        bool optimal;
    };
    using Advice = std::variant<HintText, Solution, notice::Unsolvable, notice::Failed>;

    Advisor(Environment& environment, const Game& game, const OptionValues& options);

    /// Nothing while it is being worked out, or if there is no solver.
    const std::optional<Answer>& par() const { return par_; }
    bool seeks_par() const { return par_work_.active(); }
    /// Works out `grade`, for a board that has none from its deal.
    void seek_grade(const OptionValues& options);
    /// Empty while it is being worked out, or if the board has none.
    const std::string& grade() const { return grade_; }

    void ask(Question wanted, const State& board, const OptionValues& options);
    /// The question that has been asked and not yet answered.
    std::optional<Question> question() const { return wanted_; }
    void forget_question();

    /// The progress of work that the player is waiting for, or that builds tables for par.
    std::optional<Progress> progress() const;
    void stop();

    /// Returns whether anything changed.
    bool update();
    std::optional<Advice> take_advice() { return std::exchange(advice_, std::nullopt); }

private:
    void ask_solver();
    void take_hint();
    bool answer_from_plan();
    void answer_with(const State& board, const Answer& answer);
    void adopt_plan(const State& board, const Answer& answer);

    Environment* environment_;
    PuzzlePtr puzzle_;
    State start_;
    double began_;
    Pending<Answer> par_work_;
    std::optional<Answer> par_;
    Pending<std::string> grade_work_;
    std::string grade_;

    /// Kept between hints: a fresh search each time could lead round in circles if it isn't optimal.
    std::optional<Plan> plan_;
    std::size_t plan_place_ = 0;
    bool plan_optimal_ = false;

    std::optional<Question> wanted_;
    State asked_about_;
    OptionValues options_;
    Pending<Answer> solve_work_;
    Pending<HintText> hint_work_;
    std::optional<Advice> advice_;
};

} // namespace gridplay::core

#pragma once

#include "core/session/advisor.hpp"
#include "core/session/animation.hpp"

namespace gridplay::core {

/// A solution or a past game on show. The game in progress is untouched until the player takes over.
class Watching {
public:
    static constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 16.0, 64.0};

    /// With the solver's options, it also lists the board's other solutions.
    Watching(Environment& environment, PuzzlePtr puzzle, const State& board, std::string_view solution,
             bool optimal, const std::optional<OptionValues>& options);
    /// The plan has the past game's steps.
    Watching(Environment& environment, PuzzlePtr puzzle, const SavedGame& past, Plan plan);

    bool is_replay() const { return past_.has_value(); }
    const std::optional<SavedGame>& past_game() const { return past_; }
    const Plan& plan() const { return plan_; }
    const State& board() const { return board_; }
    const Animation& animation() const { return animation_; }
    std::size_t place() const { return place_; }
    bool is_shortest() const { return shortest_length_ == plan_.cost(0, plan_.size()); }
    /// The clock of a past game at this step.
    double seconds() const;

    /// A move of the player's own takes over from a solution.
    bool takes_moves() const { return !is_replay() && place_ < plan_.size(); }
    /// Adds the rest of the solution and the running animation. The view must not outlive this.
    void apply_to(BoardView& view) const;
    /// The solution from here on, less the first of each move that the player now makes.
    std::string rest_without(std::string_view own_moves) const;

    bool is_playing() const { return next_step_time_.has_value(); }
    void toggle_playing();
    void step(int way);
    void seek(std::size_t place);
    std::size_t speed() const { return speed_; }
    void change_speed(int way);
    /// Picks up from the solution that this one replaces, in the middle of the player's own move.
    void carry_on(Animation animation, std::size_t speed) {
        animation_ = std::move(animation);
        speed_ = speed;
    }

    /// Which of the board's solutions this is, from 0, and how many there are. The count is empty if unknown.
    std::size_t page() const { return page_; }
    const std::string& page_count() const { return page_count_; }
    bool has_next_page() const { return page_ + 1 < pages_.size(); }
    void turn_page(int way);

    /// Returns whether anything changed.
    bool update();

private:
    static constexpr std::size_t usual_speed = 1;

    void list_solutions(std::uint64_t most);
    void take_in_solutions(Answer listed);
    void animate_step(int way);
    double wait_before(std::size_t step) const;

    Environment* environment_;
    PuzzlePtr puzzle_;
    OptionValues options_;
    std::optional<SavedGame> past_;
    Plan plan_;
    std::optional<std::int64_t> shortest_length_;
    std::size_t place_ = 0;
    State board_;
    Animation animation_;
    std::size_t speed_ = usual_speed;
    std::optional<double> next_step_time_;

    Pending<Answer> listing_;
    std::vector<std::string> pages_;
    std::size_t page_ = 0;
    std::string page_count_;
};

} // namespace gridplay::core

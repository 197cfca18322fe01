#pragma once

#include "app/ui/play/advisor.hpp"
#include "app/ui/play/animation.hpp"

namespace gridplay::ui {

/// A solution or a past game on show. The game in progress is untouched until the player takes over.
class Playback {
public:
    static constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 16.0, 64.0};

    Playback(Host& host, core::PuzzlePtr puzzle, const core::State& board, std::string_view solution,
             bool optimal, core::OptionValues options);
    /// Throws an `Error` if the game doesn't replay.
    Playback(Host& host, core::PuzzlePtr puzzle, const core::SavedGame& past);

    bool is_replay() const { return past_.has_value(); }
    const std::optional<core::SavedGame>& past_game() const { return past_; }
    const core::Plan& plan() const { return plan_; }
    const core::State& board() const { return board_; }
    const Animation& animation() const { return animation_; }
    std::size_t place() const { return place_; }
    bool is_shortest() const { return shortest_length_ == plan_.cost(0, plan_.size()); }
    /// The clock of a past game at this step.
    double seconds() const;

    bool is_playing() const { return next_step_time_.has_value(); }
    void toggle_playing();
    void step(int way);
    void seek(std::size_t place);
    std::size_t speed() const { return speed_; }
    void set_speed(std::size_t index) { speed_ = index; }
    /// Picks up from the playback that this one replaces, in the middle of the player's own move.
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
    void take_in_solutions(core::Answer listed);
    void animate_step(int way);
    double wait_before(std::size_t step) const;

    Host* host_;
    core::PuzzlePtr puzzle_;
    core::OptionValues options_;
    std::optional<core::SavedGame> past_;
    core::Plan plan_;
    std::optional<std::int64_t> shortest_length_;
    std::size_t place_ = 0;
    core::State board_;
    Animation animation_;
    std::size_t speed_ = usual_speed;
    std::optional<double> next_step_time_;

    core::Pending<core::Answer> listing_;
    std::vector<std::string> pages_;
    std::size_t page_ = 0;
    std::string page_count_;
};

} // namespace gridplay::ui

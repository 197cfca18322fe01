#pragma once

#include "core/plugin/puzzle.hpp"
#include "core/system/child.hpp"

#include <gridplay/values/rng.hpp>

#include <map>

namespace gridplay::core {

/// The plugin broke the rule that is being checked.
class Breach : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The check needs an ability that the plugin doesn't have.
class NotApplicable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Seconds of this process's own work, which a busy machine doesn't add to.
double processor_seconds();

/// What the solver said, before the host has checked any of it.
struct Claim {
    std::vector<std::string> solutions;
    SolverReport report;
};

/// One check at work. It keeps the parent told of the deal and the moves, so that even a crash can be
/// reproduced.
class Trial {
public:
    explicit Trial(const Puzzle& checked) : puzzle(checked), options(checked.default_options()) {}

    /// Fails the check, with that reason.
    void require(bool holds, std::string_view otherwise);
    /// For what would have thrown or crashed if it were wrong.
    void note_examined() { examined_ = true; }
    bool has_examined_anything() const { return examined_; }
    void require_solver() const;
    /// The solver has `seconds` to find an answer, and a moment to improve it.
    Claim ask_solver(double seconds) const;

    /// Chooses the default deal and each preset with several seeds, and the smallest size. It stops taking
    /// new seeds after a few seconds of work, so a slow puzzle gets fewer.
    void for_each_deal(const std::function<void()>& visit);
    /// Also deals each, and then plays on at random: `visit` sees `board` before every step and at the end.
    void for_each_position(const std::function<void()>& visit);
    /// The same, but only where there is a step. A failure's reproduction ends with that step.
    void for_each_step(const std::function<void(const std::string& step)>& visit);
    /// The smallest size, if the default options suit it, and the default size.
    std::vector<Preset> plainest_kinds();

    void choose(Size size, std::string_view assignments, std::uint64_t seed);
    State deal(Job& job) const;
    State deal() const;
    /// The same board, for a check that isn't about dealing. A slow deal is read from `known_deals`.
    State dealt_board() const;
    /// Lets the later checks have this deal.
    void pass_on(const State& dealt) const;
    /// Starts from a board that isn't a deal.
    void start_from(const std::string& text);
    void play(std::string_view moves);
    /// Null if a move is illegal.
    State after(const State& from, std::string_view moves) const;
    /// Some legal step from `board`, by the puzzle's own list or by trying its controls, which alone reach
    /// moves such as notes. Empty if none was found.
    std::string random_step();
    Event random_event() { return random_event(puzzle.standing(board).bounds); }
    Event random_event(Rect bounds);
    /// Says where it has got to, which also shows that it hasn't hung.
    void tell_parent(std::string_view next_step = "") const;
    std::string text() const { return puzzle.format(board); }

    const Puzzle& puzzle;
    OptionValues options;
    State board;
    UiState ui;
    Rng rng;
    std::map<std::string, std::string> known_deals; ///< Their text, by the flags that deal them.
    std::string remark;                             ///< Shown with a pass.
    std::string warning;                            ///< Worth the author's look, but no failure.

private:
    std::string step_by_input();
    bool is_legal(const std::string& moves) const;

    bool examined_ = false;
    Size size_;
    std::uint64_t seed_ = 0;
    std::string start_;
    std::string moves_;
};

struct Check {
    std::string_view name;
    void (*run)(Trial&);
};

std::vector<Check> rule_checks();
std::vector<Check> picture_checks();
std::vector<Check> solver_checks();
std::vector<Check> winning_checks();
std::vector<Check> teaching_checks();

} // namespace gridplay::core

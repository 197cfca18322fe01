#pragma once

#include "core/plugin/puzzle.hpp"
#include "core/system/child.hpp"

#include <gridplay/rng.hpp>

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

/// Fails the check, with that reason.
void require(bool holds, std::string_view otherwise);

/// One check at work. It keeps the parent told of the deal and the moves, so that even a crash can be
/// reproduced.
class Trial {
public:
    explicit Trial(const Puzzle& checked) : puzzle(checked), options(checked.default_options()) {}

    /// Chooses the default deal and each preset with several seeds, and the smallest size. It stops taking
    /// new seeds after a few seconds, so a slow puzzle gets fewer.
    void for_each_deal(const std::function<void()>& visit);
    /// Also deals each, and then plays on at random: `visit` sees `board` before every step and at the end.
    void for_each_position(const std::function<void()>& visit);

    void choose(Size size, std::string_view assignments, std::uint64_t seed);
    State deal(Job& job) const;
    State deal() const;
    /// Starts from a board that isn't a deal.
    void start_from(const std::string& text);
    void play(std::string_view moves);
    /// Some legal step from `board`, by the puzzle's own list or by trying its controls. Empty if none was
    /// found.
    std::string random_step();
    Event random_event();
    std::string text() const { return puzzle.format(board); }

    const Puzzle& puzzle;
    OptionValues options;
    State board;
    UiState ui;
    Rng rng;

private:
    void tell_parent() const;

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
std::vector<Check> solver_checks();

} // namespace gridplay::core

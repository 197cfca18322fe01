#pragma once

#include "core/plugin/catalog.hpp"
#include "core/scene/scene.hpp"
#include "core/solving/solve.hpp"
#include "tests/support/sandbox.hpp"

namespace gridplay::test {

const core::Catalog& shipped_catalog();

/// A puzzle driven by text, through its real shared library.
class TextPuzzle {
public:
    explicit TextPuzzle(std::string_view shipped_id) : puzzle_(shipped_catalog().require(shipped_id)) {}
    explicit TextPuzzle(core::PuzzlePtr puzzle) : puzzle_(std::move(puzzle)) {}

    const core::PuzzlePtr& puzzle() const { return puzzle_; }
    const core::Puzzle* operator->() const { return puzzle_.get(); }

    core::OptionValues options(std::string_view assignments) const;
    std::string deal(Size size, std::uint64_t seed, std::string_view assignments = "") const;
    std::string read(std::string_view text, Size flat_size = {}) const;
    /// As the command line reads it with those options.
    std::string read_with(std::string_view text, const core::OptionTexts& options) const;
    std::string after(std::string_view board, std::string_view moves) const;
    bool wins(std::string_view board, std::string_view moves) const;
    core::Answer solve(std::string_view board, const core::SolveRequest& request = {.optimal = true},
                       std::string_view assignments = "") const;
    /// The reaction to the last of the events.
    core::Reaction react(std::string_view board, const std::vector<Event>& events,
                         std::string_view assignments = "") const;
    /// At 100 pixels a cell.
    core::Scene scene(const core::BoardView& view) const;

private:
    core::PuzzlePtr puzzle_;
};

Event click(Cell cell, Mouse button = Mouse::primary);
Event release(Cell cell, Mouse button = Mouse::primary);
Event hover(Cell cell);
Event key(Key pressed, std::uint32_t modifiers = 0);

/// The fewest moves from `goal` to each board, by breadth-first search. `most` bounds how many are found.
/// A step plays its move `repeats` times, which can be the way to take one back.
std::map<std::string, int> distances_from(const TextPuzzle& puzzle, const std::string& goal,
                                          std::size_t most = SIZE_MAX, int repeats = 1);

/// Follows a puzzle's own hints. Returns the hardest one's difficulty, or "" if they don't win.
std::string hardest_hint_to_win(const TextPuzzle& puzzle, const std::string& board);

/// The message of the exception that `work` throws, or "" if it throws none.
std::string failure_of(const std::function<void()>& work);

} // namespace gridplay::test

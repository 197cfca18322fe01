#pragma once

#include "rules.hpp"

namespace nonogram {

/// What a line's cells may still be, one bit a cell.
struct Choices {
    std::uint32_t filled = 0;
    std::uint32_t empty = 0;

    bool operator==(const Choices&) const = default;
};

/// Keeps only what some way of placing the runs allows. Nothing if there is no way.
std::optional<Choices> narrow(const Clue& clue, int length, Choices choices);

/// What is known of a whole board, and the reasoning that adds to it a line at a time.
class Knowledge {
public:
    /// It knows only the given cells. The board must outlive it.
    explicit Knowledge(const Board& board);

    /// Takes the player's marks as true.
    void trust_marks();
    void assume(Cell cell, bool filled);

    /// Reasons until no line has more to give. False if that meets a contradiction.
    bool deduce();

    Choices choices(int line) const { return lines_[static_cast<std::size_t>(line)]; }
    /// Blank for a cell that is still open.
    Mark mark_at(Cell cell) const;
    Grid<Mark> marks() const;
    int open_cells() const;

private:
    void restrict_line(int line, int place, bool filled);

    const Board* board_;
    std::array<Choices, largest.width + largest.height> lines_{};
    std::uint64_t changed_lines_;
};

} // namespace nonogram

#pragma once

#include "line_logic.hpp"

#include <span>

namespace nonogram {

/// What is known of a whole board, and the reasoning that adds to it a line at a time.
class Knowledge {
public:
    struct Settled {
        Cell cell;
        bool filled;
    };

    /// It knows only the given cells. The board must outlive it.
    explicit Knowledge(const Board& board);

    /// Takes the player's marks as true.
    void trust_marks();
    /// The cell must be open.
    void assume(Cell cell, bool filled);

    /// Reasons until no line has more to give. False if that meets a contradiction.
    bool deduce();

    /// In the order that they were settled.
    std::span<const Settled> settled() const { return settled_; }
    /// Goes back to when that many cells were settled, and nothing more followed.
    void forget_after(std::size_t count);

    const Board& board() const { return *board_; }
    Choices choices(int line) const { return lines_[static_cast<std::size_t>(line)]; }
    /// Blank for a cell that is still open.
    Mark mark_at(Cell cell) const;
    Grid<Mark> marks() const;
    int open_cells() const { return board_->size().area() - static_cast<int>(settled_.size()); }

private:
    Places& denied(int line, bool filled);
    void look_again_at(int line);

    const Board* board_;
    std::vector<Choices> lines_;
    std::vector<Settled> settled_;
    std::vector<int> waiting_;
    std::vector<std::uint8_t> is_waiting_;
};

} // namespace nonogram

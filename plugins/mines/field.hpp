#pragma once

#include <gridplay/logic.hpp>

#include <mutex>

namespace mines {

using namespace gridplay;
using logic::all_cells, logic::around, logic::count_where, logic::Difficulty, logic::those_where;

/// The mines as they have been laid for each first cell that has been tried, by its index.
struct LaidFields {
    std::mutex mutex;
    std::map<int, Grid<char>> by_first_cell;
};

/// Each cell is one of ".*" hidden, "fF" flagged or "oX" open; the second of each pair has a mine.
struct Field : Grid<char> {
    /// Until the first cell is opened, the mines are still to be laid.
    int mines_to_lay = 0;
    Difficulty difficulty{};
    std::uint64_t seed = 0;
    std::shared_ptr<LaidFields> laid{}; ///< Every copy of the fresh field shares them.

    bool has_mine(Cell cell) const { return get(cell) == '*' || get(cell) == 'F' || get(cell) == 'X'; }
    bool is_flagged(Cell cell) const { return to_lower(get(cell)) == 'f'; }
    int mine_count() const { return mines_to_lay + count('*') + count('F') + count('X'); }

    int number(Cell cell) const {
        return count_where(around(size(), cell), [this](Cell near) { return has_mine(near); });
    }

    void open(Cell cell) {
        (*this)[cell] = has_mine(cell) ? 'X' : 'o';
        if (has_mine(cell) || number(cell) > 0) return;
        for (const Cell near : around(size(), cell)) {
            if (get(near) != 'o') open(near);
        }
    }
};

/// Lays a fresh field's mines round the first cell that is opened. That takes long, and each undo replays the
/// game from its first move, so it is done only once.
Field laid_once(const Field& unlaid, Cell first);

} // namespace mines

#include "deepening.hpp"

namespace fifteen {

namespace {

class ConflictSearch {
public:
    ConflictSearch(Board board, const ExactLimits& limits)
        : board_(std::move(board)), size_(board_.size()), deepening_(limits), worker_(deepening_) {
        for (int tile = 0; tile < size_.area(); ++tile)
            homes_.push_back(board_.home_of(static_cast<Tile>(tile)));
    }

    ExactResult run() {
        int estimate = 0;
        for (const Cell cell : size_.cells()) {
            if (cell != board_.gap) estimate += distance(cell, homes_[board_.tiles[cell]]);
            if (cell.column == 0) estimate += detours(cell, true);
            if (cell.row == 0) estimate += detours(cell, false);
        }
        return deepening_.run(estimate, [&](int bound) {
            if (descend(std::nullopt, estimate, bound)) worker_.finish();
            worker_.report_nodes();
        });
    }

private:
    /// Tiles that are in their home line but out of order must step aside and back. Those that can stay form
    /// a rising sequence.
    int detours(Cell cell, bool in_row) {
        int at_home = 0;
        rising_.clear();
        for (Cell at = in_row ? Cell{cell.row, 0} : Cell{0, cell.column}; size_.contains(at);
             at = at.step(in_row ? Direction::right : Direction::down)) {
            const Tile tile = board_.tiles[at];
            if (tile == 0 || (in_row ? homes_[tile].row != at.row : homes_[tile].column != at.column))
                continue;
            ++at_home;
            const int place = in_row ? homes_[tile].column : homes_[tile].row;
            const auto larger = std::lower_bound(rising_.begin(), rising_.end(), place);
            if (larger == rising_.end()) {
                rising_.push_back(place);
            } else {
                *larger = place;
            }
        }
        return 2 * (at_home - static_cast<int>(rising_.size()));
    }

    /// Plays the move and returns what it adds to the estimate.
    int play(Direction move) {
        const Cell from = board_.source_of(move);
        const Cell to = board_.gap;
        const Cell home = homes_[board_.tiles[from]];
        const bool rows = is_vertical(move);
        const auto in_home_line = [&](Cell cell) {
            return rows ? cell.row == home.row : cell.column == home.column;
        };
        const bool changes_conflicts = in_home_line(from) || in_home_line(to);

        const int before = distance(from, home) + (changes_conflicts ? detours(home, rows) : 0);
        swap_gap_with(from);
        return distance(to, home) + (changes_conflicts ? detours(home, rows) : 0) - before;
    }

    void swap_gap_with(Cell cell) {
        std::swap(board_.tiles[board_.gap], board_.tiles[cell]);
        board_.gap = cell;
    }

    bool descend(std::optional<Direction> last_move, int estimate, int moves_left) {
        if (moves_left == 0 || worker_.must_stop()) return true;
        const Cell gap = board_.gap;
        return std::any_of(directions.begin(), directions.end(), [&](Direction move) {
            if (!board_.allows(move) || last_move == opposite(move)) return false;
            const int next = estimate + play(move);
            const bool found = next < moves_left && descend(move, next, moves_left - 1);
            if (found) worker_.record(move);
            swap_gap_with(gap);
            return found;
        });
    }

    Board board_;
    Size size_;
    Deepening deepening_;
    Deepening::Worker worker_;
    std::vector<Cell> homes_;
    std::vector<int> rising_;
};

} // namespace

ExactResult search_with_conflicts(const Board& board, const ExactLimits& limits) {
    // Deeper than this the search could never finish, and its recursion would outgrow the stack.
    constexpr int deepest = 2000;
    ExactLimits shallow = limits;
    shallow.shorter_than = std::min(limits.shorter_than, deepest);
    return ConflictSearch{board, shallow}.run();
}

} // namespace fifteen

#include "solver.hpp"

namespace loopover {

namespace {

/// IDA*. It is instant up to 3x3, and on a larger board that is a few moves from its goal.
class ExactSearch {
public:
    ExactSearch(Board board, const Job& job)
        : board_(std::move(board)), moves_(legal_moves(board_)), job_(job) {}

    /// Throws `Stopped`.
    std::optional<Moves> shorter_than(std::size_t length) {
        for (int bound = estimate(); bound < static_cast<int>(length); ++bound) {
            job_.progress(-1, concat("Trying ", bound, " moves"));
            if (descend(bound)) return path_;
        }
        return std::nullopt;
    }

    std::uint64_t nodes() const { return nodes_; }

private:
    /// A row's move takes `width` tiles one step sideways, and a column's takes `height` tiles one step up or
    /// down.
    int estimate() const {
        const Size size = board_.size();
        const auto way_round = [](int apart, int length) {
            return std::min(std::abs(apart), length - std::abs(apart));
        };
        int across = 0;
        int down = 0;
        for (const Cell cell : size.cells()) {
            const Cell home = home_of(board_[cell], size);
            across += way_round(cell.column - home.column, size.width);
            down += way_round(cell.row - home.row, size.height);
        }
        return (across + size.width - 1) / size.width + (down + size.height - 1) / size.height;
    }

    /// Parallel lines don't affect each other, so they are tried in one order only.
    bool may_follow(Move move) const {
        if (path_.empty() || is_vertical(path_.back().way) != is_vertical(move.way)) return true;
        return move.line > path_.back().line || move == path_.back();
    }

    bool descend(int moves_left) {
        const int needed = estimate();
        if (needed == 0 || needed > moves_left) return needed == 0;
        if (++nodes_ % 64 == 0) job_.throw_if_stopped();
        for (const Move move : moves_) {
            if (!may_follow(move)) continue;
            shift(board_, move);
            path_.push_back(move);
            if (descend(moves_left - 1)) return true;
            path_.pop_back();
            shift(board_, {move.line, opposite(move.way)});
        }
        return false;
    }

    Board board_;
    Moves moves_;
    const Job& job_;
    Moves path_;
    std::uint64_t nodes_ = 0;
};

} // namespace

Verdict solve(const Board& board, const Task& task, Answers<Move>& answers) {
    if (!is_solvable(board)) {
        return Verdict::unsolvable("with both sides odd, every move is an even number of swaps, and this "
                                   "board is an odd number from the goal");
    }
    const Moves constructed = solve_line_by_line(board);
    answers.offer(constructed);
    ExactSearch search{board, task.job};
    Verdict verdict = Verdict::shortest();
    try {
        if (const std::optional<Moves> shorter = search.shorter_than(constructed.size()))
            answers.offer(*shorter);
    } catch (const Stopped&) {
        verdict = Verdict::unproven();
    }
    answers.add_nodes(search.nodes());
    return verdict;
}

} // namespace loopover

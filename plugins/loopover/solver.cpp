#include "solver.hpp"

namespace loopover {

namespace {

/// IDA*. It is instant up to 3x3, and on a larger board that is a few moves from its goal.
class ExactSearch {
public:
    ExactSearch(Board board, const Job& job)
        : board_(std::move(board)), moves_(legal_moves(board_)), job_(job) {}

    /// No solution is shorter.
    std::size_t bound() const { return static_cast<std::size_t>(bound_); }

    /// Looks for a solution of just that length, and raises the bound if there is none. Throws `Stopped`.
    std::optional<Moves> try_bound() {
        job_.progress(-1, concat("Trying ", bound_, " moves"));
        if (descend(bound_)) return path_;
        ++bound_;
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
    int bound_ = estimate();
};

/// Ever wider beams, with the exact search given a turn whenever its next round looks cheap enough.
class Solver {
public:
    Solver(const Board& board, const Job& job, Answers<Move>& answers)
        : board_(board), job_(job), answers_(answers), exact_(board, job) {}

    Verdict run() {
        offer(solve_line_by_line(board_));
        try {
            for (std::size_t width = first_width; !is_proven(); width = next_width(width)) {
                while (!is_proven() && (width == 0 || exact_seconds_ * growth_of_a_round() <
                                                          std::max(beam_seconds_ / 4, 0.02)))
                    run_exact();
                if (!is_proven()) run_beam(width);
            }
        } catch (const Stopped&) {
            answers_.add_nodes(exact_.nodes());
            return Verdict::unproven();
        }
        answers_.add_nodes(exact_.nodes());
        return Verdict::shortest();
    }

private:
    static constexpr std::size_t first_width = 16;

    static double now() {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    }
    bool is_proven() const { return exact_.bound() >= best_; }
    double growth_of_a_round() const { return 1.2 * (board_.width() + board_.height()); }

    void offer(const Moves& moves) {
        if (moves.size() >= best_) return;
        best_ = moves.size();
        answers_.offer(moves);
    }

    void run_exact() {
        const double start = now();
        if (const std::optional<Moves> shortest = exact_.try_bound()) offer(*shortest);
        exact_seconds_ = now() - start;
    }

    void run_beam(std::size_t width) {
        const double start = now();
        BeamResult result = beam_search(board_, width, best_, job_);
        answers_.add_nodes(result.nodes);
        const Moves ending = finish_by_threes(result.board, job_);
        result.moves.insert(result.moves.end(), ending.begin(), ending.end());
        offer(result.moves);
        beam_seconds_ = now() - start;
    }

    /// What one more board in the beam's width takes, with room for its lists to grow.
    std::size_t bytes_for_each_board() const {
        constexpr std::size_t for_keys_seen = 1200;
        const std::size_t for_tiles = 8 * static_cast<std::size_t>(board_.size().area());
        const std::size_t for_moves = 24 * legal_moves(board_).size();
        const std::size_t for_history = 16 * best_;
        return for_keys_seen + for_tiles + for_moves + for_history;
    }

    /// Zero once no wider one fits in memory, which leaves all the time to the exact search.
    std::size_t next_width(std::size_t width) const {
        constexpr double usual_growth = 6;
        constexpr double share_of_time_left = 0.7;
        const double fitting = share_of_time_left * job_.seconds_left() / std::max(beam_seconds_, 1e-4);
        // The last one takes all the time that is left, in place of two that would each be narrower.
        const double growth = fitting > 3 * usual_growth ? usual_growth : fitting;
        const auto wider = static_cast<std::size_t>(static_cast<double>(width) * growth);
        const std::size_t widest = job_.memory_bytes() / bytes_for_each_board();
        return width >= widest || wider < first_width ? 0 : std::min(wider, widest);
    }

    const Board& board_;
    const Job& job_;
    Answers<Move>& answers_;
    ExactSearch exact_;
    std::size_t best_ = SIZE_MAX;
    double exact_seconds_ = 0;
    double beam_seconds_ = 0;
};

} // namespace

Verdict solve(const Board& board, const Task& task, Answers<Move>& answers) {
    if (!is_solvable(board)) {
        return Verdict::unsolvable("with both sides odd, every move is an even number of swaps, and this "
                                   "board is an odd number from the goal");
    }
    return Solver{board, task.job, answers}.run();
}

} // namespace loopover

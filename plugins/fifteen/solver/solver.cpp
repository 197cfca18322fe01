#include "solver.hpp"

#include "constructive.hpp"
#include "exact_search.hpp"
#include "pattern_beam.hpp"

#include <chrono>
#include <cmath>

namespace fifteen {

namespace {

struct Attempt {
    Approach approach;
    double share_of_time;
};

/// A search of a whole board is best when it doesn't stall, so it gets several tries, after a staged one that
/// is sure to end.
std::vector<Attempt> attempts_for(Size size) {
    constexpr double steady_power = 2;
    constexpr double daring_power = 1.8;
    const auto steady = [](int cells) { return Approach{.cells_at_once = cells, .power = steady_power}; };
    const auto daring = [](int cells) { return Approach{.cells_at_once = cells, .power = daring_power}; };

    const bool is_long_strip = std::min(size.width, size.height) <= 3 && size.area() > 21;
    if (is_long_strip) return {{.approach = steady(16), .share_of_time = 1}};
    if (size.area() <= 25) {
        return {{.approach = steady(25), .share_of_time = 0.1},
                {.approach = daring(25), .share_of_time = 0.9}};
    }
    if (size.area() <= 64) {
        return {{.approach = steady(25), .share_of_time = 0.1},
                {.approach = steady(64), .share_of_time = 0.45},
                {.approach = daring(64), .share_of_time = 0.45}};
    }
    if (size.area() <= 225) return {{.approach = steady(64), .share_of_time = 1}};
    return {{.approach = steady(30), .share_of_time = 1}};
}

/// Has an answer at once, and then spends the time on whichever of a shorter one and a proof is in reach.
class Strategy {
public:
    Strategy(const Board& board, const Task& task, Answers<Direction>& answers, Tables& tables)
        : board_(board), task_(task), answers_(answers), tables_(tables) {}

    Verdict run() {
        const auto start = std::chrono::steady_clock::now();
        take(solve_line_by_line(board_, task_.job));
        if (length_ == 0) return Verdict::shortest();
        if (!task_.needs_proof) {
            // A staged search that runs late ends line by line, which can take as long again.
            const double reserve =
                1.5 * std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            const bool may_be_easy = has_tables(board_.size()) || lower_bound_ <= 40;
            if (may_be_easy && prove_within(first_try_nodes)) return Verdict::shortest();
            // A quick look says how far off a proof is. If too far, a shorter answer is the better use of the
            // time.
            if (may_be_easy) shorten(0.1 * task_.job.seconds_left());
            if (!proof_is_in_reach()) {
                const double seconds = 0.97 * task_.job.seconds_left() - reserve;
                has_tables(board_.size()) ? shorten_with_tables(seconds) : shorten(seconds);
            }
            if (!proof_is_in_reach()) return Verdict::unproven();
        }
        return prove_within(UINT64_MAX) ? Verdict::shortest() : Verdict::unproven();
    }

private:
    static constexpr std::uint64_t first_try_nodes = 1 << 19;

    /// Each two moves more take IDA* several times as long. This errs on the hopeful side.
    bool proof_is_in_reach() const {
        constexpr double growth = 4;
        constexpr double nodes_per_second = 2e7;
        const double rounds = (static_cast<double>(length_) - lower_bound_) / 2 - 2;
        return static_cast<double>(proof_nodes_) * std::pow(growth, rounds) <
               nodes_per_second * task_.job.seconds_left();
    }

    void shorten(double seconds) {
        for (const auto& [approach, share] : attempts_for(board_.size())) {
            const Improvement result = improve(board_, approach, share * seconds, task_.job);
            answers_.add_nodes(result.nodes);
            take(result.moves);
        }
    }

    void shorten_with_tables(double seconds) {
        const Improvement result =
            improve_with_patterns(board_, tables_.get(board_.size(), task_), length_, seconds, task_.job);
        answers_.add_nodes(result.nodes);
        if (!result.moves.empty()) take(result.moves);
    }

    void take(const std::optional<Moves>& moves) {
        if (!moves || moves->size() >= length_) return;
        length_ = moves->size();
        answers_.offer(*moves);
    }

    bool prove_within(std::uint64_t most_nodes) {
        const ExactLimits limits{static_cast<int>(length_), most_nodes, task_.job};
        const ExactResult result =
            has_tables(board_.size())
                ? search_with_patterns(board_, tables_.get(board_.size(), task_), limits)
                : search_with_conflicts(board_, limits);
        answers_.add_nodes(result.nodes);
        take(result.moves);
        lower_bound_ = result.lower_bound;
        proof_nodes_ = result.nodes;
        return result.lower_bound >= static_cast<int>(length_);
    }

    const Board& board_;
    const Task& task_;
    Answers<Direction>& answers_;
    Tables& tables_;
    std::size_t length_ = SIZE_MAX;
    int lower_bound_ = manhattan_distance(board_);
    std::uint64_t proof_nodes_ = 1; ///< What it took to get that bound.
};

} // namespace

void prepare(const Board& board, const Task& task, Tables& tables) {
    if (has_tables(board.size()) && is_solvable(board) && !is_solved(board)) tables.get(board.size(), task);
}

Verdict solve(const Board& board, const Task& task, Answers<Direction>& answers, Tables& tables) {
    if (is_solvable(board)) return Strategy{board, task, answers, tables}.run();
    return Verdict::unsolvable("the tiles are an odd number of swaps from any board that sliding can reach; "
                               "swapping any two tiles would make it solvable");
}

} // namespace fifteen

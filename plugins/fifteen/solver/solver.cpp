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

/// Has an answer at once, and then spends the time on whichever of a shorter one and a proof is in reach. A
/// beam search gives nothing until it ends, so they run in rounds that end at the same times under any limit.
class Strategy {
public:
    Strategy(const Board& board, const Task& task, Answers<Direction>& answers, Tables& tables)
        : board_(board), task_(task), answers_(answers), tables_(tables) {}

    Verdict run() {
        take(solve_line_by_line(board_, task_.job));
        if (length_ == 0) return Verdict::shortest();
        // A staged search that runs late ends line by line, which can take as long again.
        reserve_ = 1.5 * elapsed();

        const bool may_be_easy = has_tables(board_.size()) || lower_bound_ <= 40;
        const bool needs_first_try = may_be_easy && !(task_.needs_proof && has_tables(board_.size()));
        if (needs_first_try && prove(first_try_nodes)) return Verdict::shortest();
        for (double end = first_round_end; !should_prove(end); end *= end < 1 ? 10 : 4) {
            if (!shorten_until(end)) break;
        }
        if (!task_.needs_proof && !proof_is_in_reach()) return Verdict::unproven();
        return prove(UINT64_MAX) ? Verdict::shortest() : Verdict::unproven();
    }

private:
    static constexpr std::uint64_t first_try_nodes = 1 << 19;
    static constexpr double first_round_end = 0.1;

    double elapsed() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    /// With no tables, a proof is such a long shot that the first second goes on the answer.
    bool should_prove(double next_round_end) const {
        if (has_tables(board_.size()))
            return task_.needs_proof || (next_round_end > first_round_end && proof_is_in_reach());
        const bool is_close = proof_seconds() < 0.5;
        return is_close || (next_round_end > 2 && (task_.needs_proof || proof_is_in_reach()));
    }

    /// Returns whether there is time for another round.
    bool shorten_until(double end) {
        const double time_left = 0.97 * task_.job.seconds_left() - reserve_;
        const double seconds = end - elapsed() - reserve_;
        // What would be left over is too little for a better round, so this one takes it.
        const bool is_last = time_left < 2 * seconds;
        if (is_last || seconds > 2 * reserve_) shorten(is_last ? time_left : seconds);
        return !is_last && !task_.job.stopped();
    }

    /// A long proof gives about a tenth of its time to the answer, in case it is stopped.
    void shorten_if_due() {
        const double now = elapsed();
        if (now < next_pause_) return;
        shorten(std::min(0.1 * now, 0.5 * task_.job.seconds_left()));
        next_pause_ = 3 * now;
    }

    bool proof_is_in_reach() const { return proof_seconds() < task_.job.seconds_left(); }

    /// Each two moves more take IDA* several times as long. This errs on the hopeful side.
    double proof_seconds() const {
        constexpr double growth = 4;
        constexpr double nodes_per_second = 2e7;
        const double rounds = (static_cast<double>(length_) - lower_bound_) / 2 - 2;
        return static_cast<double>(proof_nodes_) * std::pow(growth, rounds) / nodes_per_second;
    }

    void shorten(double seconds) {
        // The tables' search needs a length to aim below.
        if (has_tables(board_.size()) && std::exchange(has_been_shortened_, true)) {
            take(improve_with_patterns(board_, tables_.get(board_.size(), task_), length_, seconds,
                                       task_.job));
            return;
        }
        for (const auto& [approach, share] : attempts_for(board_.size()))
            take(improve(board_, approach, share * seconds, task_.job));
    }

    void take(const Improvement& result) {
        answers_.add_nodes(result.nodes);
        if (!result.moves.empty()) take(result.moves);
    }

    void take(const std::optional<Moves>& moves) {
        if (!moves || moves->size() >= length_) return;
        length_ = moves->size();
        answers_.offer(*moves);
    }

    bool prove(std::uint64_t most_nodes) {
        next_pause_ = elapsed() + std::min(0.15, task_.job.seconds_left() / 2);
        const ExactLimits limits{static_cast<int>(length_), most_nodes, task_.job, [this] {
                                     shorten_if_due();
                                     return static_cast<int>(length_);
                                 }};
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
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double reserve_ = 0;
    double next_pause_ = 0;
    bool has_been_shortened_ = false;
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

#include "solver.hpp"

#include "constructive.hpp"
#include "exact_search.hpp"
#include "pattern_beam.hpp"
#include "usual_goal.hpp"

#include <chrono>
#include <climits>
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
        : board_(board), usual_(board), task_(task), answers_(answers) {
        if (has_tables(board.size())) sides_ = tables.sides_of(board, task);
        if (task.known_length > 0) length_ = task.known_length;
    }

    Verdict run() {
        take(usual_.translated(solve_line_by_line(usual_.board(), task_.job)));
        // A staged search that runs late ends line by line, which can take as long again.
        reserve_ = 1.5 * elapsed();

        const bool may_be_easy = has_tables(board_.size()) || lower_bound_ <= 40;
        const bool needs_first_try = may_be_easy && !(task_.needs_proof && has_tables(board_.size()));
        if (needs_first_try && prove(first_try_nodes)) return Verdict::shortest();
        double round_end = first_round_end;
        while (!should_prove(round_end)) {
            if (!shorten_until(round_end)) break;
            const double growth = round_end < 1 ? 10 : 4;
            round_end *= growth;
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

    /// A long proof gives about a tenth of its time to the answer, in case it is stopped. A short one doesn't
    /// look at the clock, so that it expands the same nodes on any machine.
    void shorten_if_due(std::uint64_t nodes) {
        constexpr std::uint64_t nodes_of_a_long_proof = 1 << 22;
        const double now = elapsed();
        const bool is_long = nodes > nodes_of_a_long_proof || task_.job.seconds_left() < now;
        if (!is_long || now < next_pause_) return;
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
            const BeamAim aim{.most_moves = static_cast<int>(length_) - 2, .seconds = seconds};
            const Improvement result = beam_with_patterns(board_, sides_, aim, task_.job);
            answers_.add_nodes(result.nodes);
            if (!result.moves.empty()) take(result.moves);
            return;
        }
        for (const auto& [approach, share] : attempts_for(board_.size())) {
            Improvement result = improve(usual_.board(), approach, share * seconds, task_.job);
            answers_.add_nodes(result.nodes);
            take(usual_.translated(std::move(result.moves)));
        }
    }

    void take(const std::optional<Moves>& moves) {
        if (!moves || moves->size() >= length_) return;
        length_ = moves->size();
        answers_.offer(*moves);
    }

    bool prove(std::uint64_t most_nodes) {
        const ExactLimits limits{static_cast<int>(length_), most_nodes, task_.job,
                                 [this](std::uint64_t nodes) {
                                     shorten_if_due(nodes);
                                     return static_cast<int>(length_);
                                 }};
        const ExactResult result = has_tables(board_.size()) ? search_with_patterns(board_, sides_, limits)
                                                             : search_with_conflicts(board_, limits);
        answers_.add_nodes(result.nodes);
        take(result.moves);
        lower_bound_ = result.lower_bound;
        proof_nodes_ = result.nodes;
        return result.lower_bound >= static_cast<int>(length_);
    }

    const Board& board_;
    UsualGoal usual_;
    const Task& task_;
    Answers<Direction>& answers_;
    std::vector<Side> sides_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double reserve_ = 0;
    double next_pause_ = 0;
    bool has_been_shortened_ = false;
    std::size_t length_ = SIZE_MAX;
    int lower_bound_ = manhattan_distance(board_);
    std::uint64_t proof_nodes_ = 1; ///< What it took to get that bound.
};

/// Building tables takes longer than solving an easy board without them.
std::optional<ExactResult> solve_without_tables(const Board& board, const Task& task, Tables& tables) {
    constexpr std::uint64_t nodes_of_an_easy_board = 100'000;
    constexpr int farthest_easy_board = 30;
    if (!has_tables(board.size()) || manhattan_distance(board) > farthest_easy_board ||
        tables.are_built_for(board, task))
        return std::nullopt;
    ExactResult result = search_with_conflicts(board, {INT_MAX, nodes_of_an_easy_board, task.job});
    return result.moves ? std::optional{std::move(result)} : std::nullopt;
}

std::string why_unsolvable(const Board& board) {
    constexpr std::array described{"the usual goal, with the gap last", "the goal with the gap first",
                                   "the spiral goal"};
    std::string assumed = "the goal that was given";
    std::string reachable;
    for (std::size_t index = 0; index < Goal::names.size(); ++index) {
        const Goal goal = *Goal::named(Goal::names[index], board.size());
        if (goal == *board.goal) assumed = described[index];
        if (is_solvable({board.tiles, goal}))
            reachable += concat(reachable.empty() ? ". It can reach " : " or ", "goal=", Goal::names[index]);
    }
    return concat("sliding can't reach ", assumed, "; swapping any two tiles would make it solvable",
                  reachable);
}

} // namespace

void prepare(const Board& board, const Task& task, Tables& tables) {
    if (has_tables(board.size()) && is_solvable(board) && !is_solved(board) &&
        !solve_without_tables(board, task, tables))
        tables.sides_of(board, task);
}

Verdict solve(const Board& board, const Task& task, Answers<Direction>& answers, Tables& tables) {
    if (!is_solvable(board)) return Verdict::unsolvable(why_unsolvable(board));
    const std::optional<ExactResult> easy =
        is_solved(board) ? ExactResult{Moves{}} : solve_without_tables(board, task, tables);
    if (!easy) return Strategy{board, task, answers, tables}.run();
    answers.add_nodes(easy->nodes);
    answers.offer(*easy->moves);
    return Verdict::shortest();
}

} // namespace fifteen

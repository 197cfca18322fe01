#include "improve.hpp"

#include "beam.hpp"
#include "constructive.hpp"

#include <chrono>

namespace fifteen {

namespace {

/// A small board is one beam search. A larger one is first cut down, by rows and columns in turn, a few tiles
/// at a time, while all the others are nudged towards home.
class Improver {
public:
    Improver(Board board, double seconds, const Job& job)
        : board_(std::move(board)), seconds_(seconds), job_(job) {}

    Improvement run(const Approach& approach) {
        constexpr int cells_after_a_stall = 16;
        // The first try leaves some time, so that stages can take over from where it stalls.
        const double all_the_time =
            std::exchange(seconds_, seconds_ * (board_.size().area() <= approach.cells_at_once ? 0.85 : 1));
        if (!cut_down_and_solve(approach)) {
            seconds_ = all_the_time;
            cut_down_and_solve({cells_after_a_stall, approach.power});
        }
        play(solve_line_by_line(board_, job_));
        return std::move(result_);
    }

private:
    bool cut_down_and_solve(const Approach& approach) {
        while (part_left().area() > approach.cells_at_once) {
            const bool row = part_left().height >= part_left().width;
            if (!fill_line(row ? Direction::right : Direction::down)) return false;
            corner_ = corner_.step(row ? Direction::down : Direction::right);
        }
        return search({.corner = corner_, .power = approach.power});
    }

    Size part_left() const {
        return {board_.size().width - corner_.column, board_.size().height - corner_.row};
    }
    double elapsed() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    void play(const Moves& moves) {
        for (const Direction move : moves) {
            slide(board_, move);
            add_or_cancel(result_.moves, move);
        }
    }

    /// Shares the time that is left among the moves that are likely to be left.
    std::size_t width_for(const Stage& stage, int steps_from_home, std::uint64_t recent_nodes) const {
        const double spent = elapsed();
        if (spent >= seconds_ || job_.stopped()) return 0;
        const Size part = part_left();

        const double moves_left = !stage.homes.empty()
                                      ? 1.9 * steps_from_home + 100
                                      : (0.85 + 0.05 * (part.width + part.height)) * steps_from_home + 25;
        // A cautious guess at the speed, until there is enough work done to measure it.
        constexpr double guessed_nodes = 20'000;
        const double nodes_per_second = (guessed_nodes + static_cast<double>(result_.nodes + recent_nodes)) /
                                        (guessed_nodes * 80e-9 + spent);
        // Within the memory, and with layers small enough that a stop is noticed in time.
        const double affordable = static_cast<double>(job_.memory_bytes()) / 2 / (4 * part.area() + 2000);
        const double narrowest = 24.0 * stage.urgency;
        constexpr double widest = 200'000;
        return static_cast<std::size_t>(std::max(
            narrowest, std::min({(seconds_ - spent) * nodes_per_second / moves_left, affordable, widest})));
    }

    bool search(const Stage& stage) {
        const BeamResult found = beam_search(board_, stage, [&](int steps_from_home, std::uint64_t nodes) {
            return width_for(stage, steps_from_home, nodes);
        });
        result_.nodes += found.nodes;
        play(found.moves);
        return found.done;
    }

    bool fill_line(Direction along) {
        constexpr int group = most_stage_tiles;
        constexpr int most_urgency = 64;
        Stage stage{corner_};
        for (int left = is_vertical(along) ? part_left().height : part_left().width; left > 0;) {
            // The last two go in together and by themselves: they need a detour that other tiles would
            // discourage.
            const int stages_before_last = (left - 2 + group - 1) / group;
            const int count = left == 2 ? 2 : (left - 2 + stages_before_last - 1) / stages_before_last;
            stage.homes.clear();
            for (int index = 0; index < count; ++index)
                stage.homes.push_back(corner_.step(along, static_cast<int>(stage.fixed.size()) + index));
            for (stage.urgency = 1; !search(stage); stage.urgency *= 4) {
                if (stage.urgency == most_urgency) return false;
            }
            stage.fixed.insert(stage.fixed.end(), stage.homes.begin(), stage.homes.end());
            left -= count;
        }
        return true;
    }

    Board board_;
    double seconds_;
    const Job& job_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Cell corner_; ///< The rows above it and the columns left of it are solved.
    Improvement result_;
};

} // namespace

int manhattan_distance(const Board& board) {
    int total = 0;
    for (const Cell cell : board.tiles.cells())
        total += cell == board.gap ? 0 : distance(cell, board.home_of(board.tiles[cell]));
    return total;
}

Improvement improve(Board board, const Approach& approach, double seconds, const Job& job) {
    return Improver{std::move(board), seconds, job}.run(approach);
}

} // namespace fifteen

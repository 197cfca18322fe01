#pragma once

#include <gridplay/search/best_first.hpp>

// Searches for any puzzle that lists its legal moves.
namespace gridplay {

/// A* over `P::legal_moves`. The answer is shortest only if `estimate` never exceeds the cost still to pay.
template <typename P, typename Estimate>
Verdict a_star(const BoardOf<P>& start, const Task& task, Answers<MoveOf<P>>& answers, Estimate estimate) {
    detail::BestFirst<P, Estimate> best_first{start, std::move(estimate), task.job.memory_bytes()};
    const detail::SearchEnd end = best_first.run(task.job);
    answers.add_nodes(best_first.expanded());
    if (end == detail::SearchEnd::stopped) return Verdict::unproven();
    if (end == detail::SearchEnd::out_of_room)
        return Verdict::unproven(
            concat("the search ran out of memory after ", best_first.positions(), " positions"));
    if (end == detail::SearchEnd::no_win)
        return Verdict::unsolvable(concat("no position that can be reached from here is a win (there are ",
                                          best_first.positions(), ")"));
    answers.offer(best_first.path());
    return Verdict::shortest();
}

/// Tries every position in order of cost, so it finds a shortest answer or proves that there is none.
template <typename P>
Verdict breadth_first(const BoardOf<P>& start, const Task& task, Answers<MoveOf<P>>& answers) {
    return a_star<P>(start, task, answers, [](const BoardOf<P>&) { return 0; });
}

/// A* if the puzzle has an `estimate`, and breadth-first search if not.
template <typename P>
Verdict search(const BoardOf<P>& start, const Task& task, Answers<MoveOf<P>>& answers) {
    return a_star<P>(start, task, answers, detail::OwnEstimate<P>{});
}

// The next two are for `shuffle`. They are limited by a count of positions, not by time or memory, so that a
// seed deals the same board everywhere. They throw `Stopped` if the job is.

inline constexpr std::size_t usual_most_positions = 200'000;

/// The cheapest way to win. Nothing if there is none, or none among that many positions.
template <typename P>
std::optional<std::vector<MoveOf<P>>> shortest_path(const BoardOf<P>& start, const Job& job,
                                                    std::size_t most_positions = usual_most_positions) {
    detail::BestFirst<P, detail::OwnEstimate<P>> best_first{start, {}, SIZE_MAX};
    const detail::SearchEnd end = best_first.run(job, most_positions);
    if (end == detail::SearchEnd::stopped) throw Stopped{};
    if (end != detail::SearchEnd::won) return std::nullopt;
    return best_first.path();
}

/// Every position that can be reached, by how many moves it is from the nearest of `starts`. It goes on past
/// a win. If there are too many, it ends with the last distance that it has all of.
template <typename P>
std::vector<std::vector<BoardOf<P>>> explore(const std::vector<BoardOf<P>>& starts, const Job& job,
                                             std::size_t most_positions = usual_most_positions) {
    detail::Positions<P> seen;
    std::vector<std::vector<BoardOf<P>>> by_distance;
    std::vector<BoardOf<P>> farther;
    std::size_t count = 0;
    const auto add = [&](const BoardOf<P>& board) {
        if (!seen.add(seen.key_of(board)).is_new) return;
        farther.push_back(board);
        ++count;
    };
    for (const BoardOf<P>& start : starts) add(start);
    while (!farther.empty()) {
        by_distance.push_back(std::exchange(farther, {}));
        for (const BoardOf<P>& board : by_distance.back()) {
            job.throw_if_stopped();
            BoardOf<P> next = board;
            for (const MoveOf<P>& move : P::legal_moves(board)) {
                next = board;
                play_move<P>(next, move);
                add(next);
            }
            if (count > most_positions) return by_distance;
        }
    }
    return by_distance;
}

} // namespace gridplay

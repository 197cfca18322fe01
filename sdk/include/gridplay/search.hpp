#pragma once

#include <gridplay/puzzle.hpp>

#include <deque>
#include <limits>
#include <map>

// A solver for any puzzle that lists its legal moves.
namespace gridplay {

namespace detail {

/// Every position reached, each once. They are kept as canonical text in one buffer: that needs no hash from
/// the author, has a size that can be counted against the budget, and is freed at once when the job is
/// stopped.
class Positions {
public:
    /// The position's number, and whether it is new.
    std::pair<std::uint32_t, bool> add(std::string_view text) {
        if (2 * ends_.size() >= slots_.size()) grow();
        const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
        std::size_t at = hash & (slots_.size() - 1);
        for (; slots_[at].number != none; at = (at + 1) & (slots_.size() - 1)) {
            if (slots_[at].hash == hash && (*this)[slots_[at].number] == text)
                return {slots_[at].number, false};
        }
        if (pages_.empty() || pages_.back().size() + text.size() > page_size) {
            pages_.emplace_back().reserve(std::max(page_size, text.size()));
            page_bytes_ += pages_.back().capacity();
        }
        pages_.back() += text;
        ends_.push_back({static_cast<std::uint32_t>(pages_.size() - 1),
                         static_cast<std::uint32_t>(pages_.back().size())});
        slots_[at] = {hash, static_cast<std::uint32_t>(ends_.size() - 1)};
        return {slots_[at].number, true};
    }

    std::string_view operator[](std::uint32_t number) const {
        const End end = ends_[number];
        const std::uint32_t start =
            number > 0 && ends_[number - 1].page == end.page ? ends_[number - 1].offset : 0;
        return std::string_view{pages_[end.page]}.substr(start, end.offset - start);
    }

    /// With room for the table to double.
    std::size_t bytes() const {
        return page_bytes_ + ends_.size() * sizeof(End) + 3 * slots_.size() * sizeof(Slot);
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    static constexpr std::size_t page_size = 1 << 16;

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = none;
    };
    struct End {
        std::uint32_t page;
        std::uint32_t offset;
    };

    void grow() {
        std::vector<Slot> larger(std::max<std::size_t>(1024, 2 * slots_.size()));
        for (const Slot slot : slots_) {
            if (slot.number == none) continue;
            std::size_t at = slot.hash & (larger.size() - 1);
            while (larger[at].number != none) at = (at + 1) & (larger.size() - 1);
            larger[at] = slot;
        }
        slots_ = std::move(larger);
    }

    std::vector<std::string> pages_;
    std::size_t page_bytes_ = 0;
    std::deque<End> ends_;
    std::vector<Slot> slots_;
};

template <typename P, typename Estimate>
class BestFirst {
public:
    using Board = BoardOf<P>;
    using Move = MoveOf<P>;

    BestFirst(const Board& start, Estimate estimate) : start_(&start), estimate_(std::move(estimate)) {
        positions_.add(P::write_board(start));
        nodes_.push_back({});
        open_[{estimate_(start), 0}].push_back(0);
    }

    Verdict run(const Job& job, Answers<Move>& answers) {
        while (!open_.empty()) {
            if (job.stopped()) return Verdict::unproven();
            if (bytes() > job.memory_bytes())
                return Verdict::unproven(
                    concat("the search ran out of memory after ", nodes_.size(), " positions"));
            const auto best = open_.begin();
            const int cost = -best->first.second;
            const std::uint32_t number = best->second.front();
            best->second.pop_front();
            if (best->second.empty()) open_.erase(best);
            if (cost != nodes_[number].cost) continue;

            const std::vector<Move> path = path_to(number);
            const Board board = replay(path);
            const Phase phase = status_of<P>(board).phase;
            if (phase == Phase::won) {
                answers.offer(path);
                return Verdict::shortest();
            }
            answers.add_nodes(1);
            if (phase == Phase::playing) expand(number, board);
        }
        return Verdict::unsolvable(
            concat("no position that can be reached from here is a win (there are ", nodes_.size(), ")"));
    }

private:
    struct Node {
        std::uint32_t parent = 0;
        int cost = 0;
        std::optional<Move> move{};
    };

    std::size_t bytes() const {
        return positions_.bytes() + nodes_.size() * (sizeof(Node) + 2 * sizeof(std::uint32_t));
    }

    std::vector<Move> path_to(std::uint32_t number) const {
        std::vector<Move> path;
        for (; number != 0; number = nodes_[number].parent) path.push_back(*nodes_[number].move);
        std::reverse(path.begin(), path.end());
        return path;
    }

    /// Boards aren't stored: playing the path again costs less than the memory would.
    Board replay(const std::vector<Move>& path) const {
        Board board = *start_;
        for (const Move& move : path) play_move<P>(board, move);
        return board;
    }

    void expand(std::uint32_t parent, const Board& board) {
        Board next = board;
        for (const Move& move : P::legal_moves(board)) {
            next = board;
            const int cost = nodes_[parent].cost + cost_of<P>(play_move<P>(next, move));
            const auto [number, is_new] = positions_.add(P::write_board(next));
            if (is_new) nodes_.emplace_back();
            if (!is_new && nodes_[number].cost <= cost) continue;
            nodes_[number] = {parent, cost, move};
            open_[{cost + estimate_(next), -cost}].push_back(number);
        }
    }

    const Board* start_;
    Estimate estimate_;
    Positions positions_;
    std::deque<Node> nodes_;
    /// By estimated total, and then the deepest first, which is the nearest to a win.
    std::map<std::pair<int, int>, std::deque<std::uint32_t>> open_;
};

} // namespace detail

/// A* over `P::legal_moves`. The answer is shortest only if `estimate` never exceeds the cost still to pay.
template <typename P, typename Estimate>
Verdict a_star(const BoardOf<P>& start, const Task& task, Answers<MoveOf<P>>& answers, Estimate estimate) {
    return detail::BestFirst<P, Estimate>{start, std::move(estimate)}.run(task.job, answers);
}

/// Tries every position in order of cost, so it finds a shortest answer or proves that there is none.
template <typename P>
Verdict breadth_first(const BoardOf<P>& start, const Task& task, Answers<MoveOf<P>>& answers) {
    return a_star<P>(start, task, answers, [](const BoardOf<P>&) { return 0; });
}

/// A* if the puzzle has an `estimate`, and breadth-first search if not.
template <typename P>
Verdict search(const BoardOf<P>& start, const Task& task, Answers<MoveOf<P>>& answers) {
    if constexpr (HasEstimate<P>) {
        return a_star<P>(start, task, answers, [](const BoardOf<P>& board) { return P::estimate(board); });
    } else {
        return breadth_first<P>(start, task, answers);
    }
}

} // namespace gridplay

#pragma once

#include <gridplay/search/positions.hpp>

#include <deque>
#include <map>

namespace gridplay::detail {

enum class SearchEnd : std::uint8_t { won, no_win, stopped, out_of_room };

/// A* over `P::legal_moves`.
template <typename P, typename Estimate>
class BestFirst {
public:
    using Board = BoardOf<P>;
    using Move = MoveOf<P>;

    BestFirst(const Board& start, Estimate estimate, std::size_t most_bytes)
        : start_(&start), estimate_(std::move(estimate)), most_bytes_(most_bytes),
          most_boards_(most_bytes / 4 / guess_bytes(start)), board_(start) {
        positions_.add(positions_.key_of(start));
        nodes_.push_back({});
        open_[{estimate_(start), 0}].push_back({0, no_board});
    }

    SearchEnd run(const Job& job, std::size_t most_positions = SIZE_MAX) {
        constexpr std::uint64_t positions_between_asks = 16;
        while (!open_.empty()) {
            if (expanded_ % positions_between_asks == 0 && job.stopped()) return SearchEnd::stopped;
            if (bytes() > most_bytes_ || nodes_.size() > most_positions) return SearchEnd::out_of_room;
            if (!take_best()) continue;
            const Phase phase = status_of<P>(board_).phase;
            if (phase == Phase::won) return SearchEnd::won;
            ++expanded_;
            if (phase == Phase::playing) expand();
        }
        return SearchEnd::no_win;
    }

    /// The moves to the position that was taken last.
    std::vector<Move> path() const {
        std::vector<Move> moves;
        for (std::uint32_t number = number_; number != 0; number = nodes_[number].parent)
            moves.push_back(*nodes_[number].move);
        std::reverse(moves.begin(), moves.end());
        return moves;
    }

    std::uint64_t expanded() const { return expanded_; }
    std::size_t positions() const { return nodes_.size(); }

private:
    static constexpr std::uint32_t no_board = UINT32_MAX;

    struct Node {
        std::uint32_t parent = 0;
        int cost = 0;
        std::optional<Move> move{};
    };
    struct Waiting {
        std::uint32_t number;
        std::uint32_t board;
    };
    struct Successor {
        Board board;
        std::optional<Move> move{};
        int cost = 0;
        typename Positions<P>::Key key{};
    };

    /// What a board holds on the heap can't be asked, so its text stands for that.
    static std::size_t guess_bytes(const Board& board) {
        return sizeof(Board) + 32 + 4 * std::string{P::write_board(board)}.size();
    }

    /// The last quarter of the budget is for the waiting boards.
    std::size_t bytes() const {
        const std::size_t for_boards =
            most_bytes_ / 4 / std::max<std::size_t>(most_boards_, 1) * boards_.size();
        return positions_.bytes() + nodes_.size() * (sizeof(Node) + sizeof(Waiting)) + for_boards;
    }

    /// Returns false if a cheaper way to that position has been found since.
    bool take_best() {
        const auto best = open_.begin();
        const int cost = -best->first.second;
        const Waiting waiting = best->second.front();
        best->second.pop_front();
        if (best->second.empty()) {
            if (best == last_used_) last_used_ = open_.end();
            open_.erase(best);
        }
        if (waiting.board != no_board) unused_boards_.push_back(waiting.board);
        if (cost != nodes_[waiting.number].cost) return false;

        number_ = waiting.number;
        if (waiting.board != no_board) {
            std::swap(board_, boards_[waiting.board]);
        } else {
            board_ = *start_;
            for (const Move& move : path()) play_move<P>(board_, move);
        }
        return true;
    }

    /// When there is no room to keep it, its moves will be played again.
    std::uint32_t keep(Board& board) {
        if (!unused_boards_.empty()) {
            const std::uint32_t place = unused_boards_.back();
            unused_boards_.pop_back();
            std::swap(boards_[place], board);
            return place;
        }
        if (boards_.size() >= most_boards_) return no_board;
        boards_.push_back(board);
        return static_cast<std::uint32_t>(boards_.size() - 1);
    }

    /// All the successors are made before any is looked up, so that their waits for memory overlap.
    void expand() {
        const int cost_so_far = nodes_[number_].cost;
        std::size_t count = 0;
        for (const Move& move : P::legal_moves(board_)) {
            if (count == successors_.size()) successors_.push_back({board_});
            Successor& next = successors_[count++];
            next.board = board_;
            next.move = move;
            next.cost = cost_so_far + cost_of<P>(play_move<P>(next.board, move));
            next.key = positions_.key_of(next.board);
        }
        for (Successor& next : std::span{successors_}.first(count)) {
            const PositionNumber found = positions_.add(next.key);
            if (found.is_new) nodes_.emplace_back();
            if (!found.is_new && nodes_[found.number].cost <= next.cost) continue;
            nodes_[found.number] = {number_, next.cost, next.move};
            const std::pair<int, int> rank{next.cost + estimate_(next.board), -next.cost};
            if (last_used_ == open_.end() || last_used_->first != rank)
                last_used_ = open_.try_emplace(rank).first;
            last_used_->second.push_back({found.number, keep(next.board)});
        }
    }

    const Board* start_;
    Estimate estimate_;
    std::size_t most_bytes_;
    std::size_t most_boards_;
    Positions<P> positions_;
    std::deque<Node> nodes_;
    /// By estimated total, and then the deepest first, which is the nearest to a win.
    std::map<std::pair<int, int>, std::deque<Waiting>> open_;
    typename decltype(open_)::iterator last_used_ = open_.end();
    std::deque<Board> boards_;
    std::vector<std::uint32_t> unused_boards_;
    std::vector<Successor> successors_;
    std::uint32_t number_ = 0;
    Board board_;
    std::uint64_t expanded_ = 0;
};

template <typename P>
struct OwnEstimate {
    int operator()([[maybe_unused]] const BoardOf<P>& board) const {
        if constexpr (HasEstimate<P>) {
            return static_cast<int>(P::estimate(board));
        } else {
            return 0;
        }
    }
};

} // namespace gridplay::detail

#include "constructive.hpp"

#include <map>

namespace fifteen {

namespace {

class LineSolver {
public:
    explicit LineSolver(Board board)
        : board_(std::move(board)), size_(board_.size()), fixed_(size_), reached_(size_),
          place_of_(static_cast<std::size_t>(size_.area())) {
        for (const Cell cell : size_.cells()) place_of_[board_.tiles[cell]] = cell;
    }

    Moves run(const Job& job) {
        Cell corner;
        while (size_.height - corner.row > 2 || size_.width - corner.column > 2) {
            job.throw_if_stopped();
            // Taking the shorter line keeps what is left square, and so the journeys short.
            const bool row = size_.height - corner.row >= size_.width - corner.column;
            solve_line(corner, row ? Direction::right : Direction::down,
                       row ? Direction::down : Direction::right);
            corner = corner.step(row ? Direction::down : Direction::right);
        }
        const Cell right = corner.step(Direction::right);
        finish_in({corner, right, corner.step(Direction::down), right.step(Direction::down)},
                  board_.home_of(0));
        return std::move(moves_);
    }

private:
    Tile tile_for(Cell home) const { return static_cast<Tile>(size_.index_of(home) + 1); }
    bool is_free(Cell cell) const { return !fixed_.get(cell, true); }

    void move_gap(Direction way) {
        const Cell was = board_.gap;
        slide(board_, opposite(way));
        place_of_[board_.tiles[was]] = was;
        add_or_cancel(moves_, opposite(way));
    }

    /// Heads straight there while it can, and searches only to get round something.
    void bring_gap_to(Cell target) {
        for (bool moved = true; moved && distance(board_.gap, target) > 3;) {
            moved = false;
            for (const Direction way : directions) {
                const Cell next = board_.gap.step(way);
                if (!is_free(next) || distance(next, target) > distance(board_.gap, target)) continue;
                move_gap(way);
                moved = true;
            }
        }
        // Searching back from the target leaves, at each cell, the way to go from it.
        ++search_;
        queue_.assign(1, target);
        reached_[target].search = search_;
        for (std::size_t next = 0; reached_[board_.gap].search != search_; ++next) {
            for (const Direction way : directions) {
                const Cell cell = queue_.at(next).step(way);
                if (!is_free(cell) || reached_[cell].search == search_) continue;
                reached_[cell] = {search_, opposite(way)};
                queue_.push_back(cell);
            }
        }
        while (board_.gap != target) move_gap(reached_[board_.gap].way_on);
    }

    /// Takes the step nearest the gap. That zigzags, at three moves a step where a straight line takes five.
    void bring_tile_to(Tile tile, Cell target) {
        while (place_of_[tile] != target) {
            const Cell cell = place_of_[tile];
            std::optional<Direction> best;
            const auto effort = [&](Direction way) {
                return board_.gap == cell.step(opposite(way)) ? 4 : distance(board_.gap, cell.step(way));
            };
            for (const Direction way : directions) {
                const bool helps =
                    is_free(cell.step(way)) && distance(cell.step(way), target) < distance(cell, target);
                if (helps && (!best || effort(way) < effort(*best))) best = way;
            }
            fixed_[cell] = true;
            bring_gap_to(cell.step(best.value()));
            fixed_[cell] = false;
            move_gap(opposite(*best));
        }
    }

    void solve_line(Cell start, Direction along, Direction inward) {
        Cell cell = start;
        for (; size_.contains(cell.step(along, 2)); cell = cell.step(along)) {
            bring_tile_to(tile_for(cell), cell);
            fixed_[cell] = true;
        }
        // The last two go in together: with one in place, the gap couldn't get behind the other.
        const Cell last = cell.step(along);
        const std::vector<Cell> window{
            cell, last, cell.step(inward), last.step(inward), cell.step(inward, 2), last.step(inward, 2)};
        const auto is_inside = [&](Cell other) {
            return std::find(window.begin(), window.end(), other) != window.end();
        };
        const Tile first_tile = tile_for(cell);
        const Tile last_tile = tile_for(last);
        if (place_of_[first_tile] != cell || place_of_[last_tile] != last) {
            bring_tile_to(first_tile, last);
            fixed_[last] = true;
            if (!is_inside(place_of_[last_tile])) bring_tile_to(last_tile, last.step(inward));
            fixed_[place_of_[last_tile]] = true;
            if (!is_inside(board_.gap))
                bring_gap_to(is_free(window[4]) ? window[4]
                                                : window[2 + static_cast<std::size_t>(!is_free(window[5]))]);
            fixed_[place_of_[last_tile]] = false;
            finish_in(window, std::nullopt);
        }
        fixed_[cell] = fixed_[last] = true;
    }

    /// Breadth-first search for moves inside a small window that bring its first two cells' tiles home.
    void finish_in(const std::vector<Cell>& window, std::optional<Cell> gap_home) {
        using Places = std::array<Cell, 3>; // The two tiles, then the gap.
        const Places start{place_of_[tile_for(window[0])], place_of_[tile_for(window[1])], board_.gap};
        std::map<Places, Moves> gap_path_to{{start, {}}};
        std::vector<Places> queue{start};
        for (std::size_t index = 0;; ++index) {
            const Places places = queue.at(index);
            if (places[0] == window[0] && places[1] == window[1] &&
                places[2] == gap_home.value_or(places[2])) {
                for (const Direction way : gap_path_to[places]) move_gap(way);
                return;
            }
            for (const Direction way : directions) {
                const Cell gap = places[2].step(way);
                if (std::find(window.begin(), window.end(), gap) == window.end()) continue;
                const Places next{places[0] == gap ? places[2] : places[0],
                                  places[1] == gap ? places[2] : places[1], gap};
                const auto [entry, is_new] = gap_path_to.try_emplace(next, gap_path_to[places]);
                if (!is_new) continue;
                entry->second.push_back(way);
                queue.push_back(next);
            }
        }
    }

    struct Reached {
        int search = 0;
        Direction way_on = Direction::up;
    };

    Board board_;
    Size size_;
    Grid<bool> fixed_;
    Grid<Reached> reached_;
    int search_ = 0;
    std::vector<Cell> queue_;
    std::vector<Cell> place_of_;
    Moves moves_;
};

} // namespace

Moves solve_line_by_line(Board board, const Job& job) {
    return LineSolver{std::move(board)}.run(job);
}

} // namespace fifteen

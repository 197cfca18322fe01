#pragma once

#include <gridplay/puzzle/job.hpp>
#include <gridplay/values/grid.hpp>
#include <gridplay/values/rng.hpp>

#include <memory>

namespace sokoban {

using namespace gridplay;

inline constexpr Size largest{100, 100};

/// The floor that the player could reach with no boxes in the way, numbered so that searches are quick.
class Floor {
public:
    using Square = std::uint16_t;
    static constexpr int unreachable = 1 << 14;

    /// Throws an `Error` if the walls leave a way out.
    Floor(Grid<bool> walls, Grid<bool> goals, Cell player);

    const Grid<bool>& walls() const { return walls_; }
    const Grid<bool>& goals() const { return goals_; }

    /// Squares count from 1. Square 0 stands for every wall, and is its own neighbour.
    std::size_t squares() const { return cells_.size(); }
    Square past_last_square() const { return static_cast<Square>(cells_.size()); }
    Square square_at(Cell cell) const { return squares_.get(cell); }
    Cell cell_of(Square square) const { return cells_[square]; }
    Square next(Square square, Direction way) const {
        return neighbours_[square][static_cast<std::size_t>(way)];
    }
    std::array<Square, 4> neighbours(Square square) const { return neighbours_[square]; }
    bool is_goal(Square square) const { return to_nearest_goal_[square] == 0; }
    std::vector<Square> squares_where(const Grid<bool>& present) const;

    /// From a dead square no box can reach any goal.
    bool is_dead(Square square) const { return to_nearest_goal_[square] == unreachable; }

    /// For each square, the pushes that take a lone box from it to the nearest of `targets`; or else the
    /// pulls.
    std::vector<int> distances(const std::vector<Square>& targets, bool by_pulling) const;

private:
    Grid<bool> walls_;
    Grid<bool> goals_;
    Grid<Square> squares_;
    std::vector<Cell> cells_{1};
    std::vector<std::array<Square, 4>> neighbours_;
    std::vector<int> to_nearest_goal_;
};

using Square = Floor::Square;

/// One flag for each square.
using Occupied = std::vector<std::uint8_t>;

/// The squares that the player can walk to, nearest first.
class Walk {
public:
    explicit Walk(const Floor& floor) : floor_(&floor), steps_(floor.squares(), unseen) {}

    void explore(Square from, const Occupied& boxes);

    const std::vector<Square>& reached() const { return reached_; }
    bool reaches(Square square) const { return steps_[square] >= 0; }
    int steps_to(Square square) const { return steps_[square]; }
    std::vector<Direction> path_to(Square square) const;
    /// The same for every place in the region, so it stands for them all.
    Square lowest() const { return *std::min_element(reached_.begin(), reached_.end()); }

private:
    static constexpr std::int16_t unseen = -1;
    static constexpr std::int16_t blocked = -2;

    const Floor* floor_;
    std::vector<std::int16_t> steps_;
    std::vector<Square> reached_;
};

/// Whether the box can never move again, and it or a box that it is stuck with is off a goal.
bool is_frozen_off_goal(const Floor& floor, Occupied& boxes, Square box);

struct Board {
    std::shared_ptr<const Floor> floor;
    Grid<bool> boxes;
    Cell player;
    int pushes = 0;

    Size size() const { return boxes.size(); }
    Occupied occupied() const;
};

struct Move {
    Direction way = Direction::up;
    bool pushes = false;
};

using Moves = std::vector<Move>;

/// Why the player can't step that way, or nothing if they can.
std::optional<std::string_view> obstacle(const Board& board, Direction way);

/// Whether a step is a push depends on the board, and not on how it was written.
Move step(Board& board, Move move);
bool all_on_goals(const Board& board);
Moves legal_moves(const Board& board);

/// The boxes that can never reach a goal.
std::vector<Cell> lost_boxes(const Board& board);

Board shuffle(const Deal& deal, Rng& rng);

} // namespace sokoban

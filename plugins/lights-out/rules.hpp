#pragma once

#include "lights.hpp"

#include <gridplay/text/error.hpp>

#include <memory>

namespace lights_out {

inline constexpr Size largest_cross{4096, 4096};
/// Any other board is solved by elimination, whose time grows with the cube of the cells.
inline constexpr Size largest_other_shape{32, 32};

/// Which lights a press changes.
enum class Shape : std::uint8_t { cross, wrap, custom, diagonal, block, lines };
inline constexpr std::array<std::string_view, 6> shape_names{"cross",    "wrap",  "random",
                                                             "diagonal", "block", "lines"};

/// For each cell in reading order, the lights that it changes.
using Patterns = std::vector<BitGrid>;

struct Board {
    Lights lights;
    Shape shape = Shape::cross;
    std::shared_ptr<const Patterns> patterns{}; ///< Only for a custom shape.
    std::shared_ptr<const BitGrid> holes{};     ///< Null if there are none. A hole's state is 0.
    std::shared_ptr<const Lights> goal{};       ///< Null for all off.

    Size size() const { return lights.size(); }
    int states() const { return lights.states(); }
    bool is_hole(Cell cell) const { return holes && (*holes)[cell]; }
    /// Two states, the cross and no holes.
    bool is_plain() const { return shape == Shape::cross && states() == 2 && !holes; }
    int goal_at(Cell cell) const { return goal ? (*goal)[cell] : 0; }

    /// These keep holes dark, and a pointer null where it can be.
    void set_holes(const BitGrid& cells);
    void set_goal(Lights wanted);
};

/// The lights that pressing a cell changes.
BitGrid pattern_of(const Board& board, Cell cell);

void press(Board& board, Cell cell);
bool is_solved(const Board& board);
/// With two states, the lights that differ from the goal.
BitGrid wrong_lights(const Board& board);
BitGrid all_cells(Size size);
/// Every light in state 1, but for the holes.
Lights all_on(const Board& board);
void require_size_fits(const Board& board);

} // namespace lights_out

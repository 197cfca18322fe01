#pragma once

#include "bit_grid.hpp"

#include <gridplay/job.hpp>
#include <gridplay/rng.hpp>

#include <memory>

namespace lights_out {

inline constexpr Size largest_cross{4096, 4096};
/// Other shapes are solved by elimination, whose time grows with the cube of the cells.
inline constexpr Size largest_other_shape{32, 32};

/// Which lights a press toggles.
enum class Shape : std::uint8_t { cross, wrap, custom };

/// For each cell in reading order, the lights that it toggles.
using Patterns = std::vector<BitGrid>;

struct Board {
    BitGrid lit;
    Shape shape = Shape::cross;
    std::shared_ptr<const Patterns> patterns{}; ///< Only for a custom shape.

    Size size() const { return lit.size(); }
};

/// The lights that pressing a cell toggles.
BitGrid pattern_of(const Board& board, Cell cell);

void press(Board& board, Cell cell);
bool is_dark(const Board& board);
BitGrid all_cells(Size size);
void require_shape_fits(Shape shape, Size size);

Board shuffle(const Deal& deal, Rng& rng);

} // namespace lights_out

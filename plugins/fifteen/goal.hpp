#pragma once

#include <gridplay/drawing/numbered_tiles.hpp>

#include <memory>

namespace fifteen {

using namespace gridplay;

/// Where each tile belongs.
class Goal {
public:
    static constexpr std::array<std::string_view, 3> names{"last", "first", "snail"};

    explicit Goal(Grid<Tile> tiles);
    /// Nothing if the name isn't one of `names`.
    static std::optional<Goal> named(std::string_view name, Size size);
    /// In reading order, with the gap last.
    static Goal usual(Size size) { return *named(names.front(), size); }

    const Grid<Tile>& tiles() const { return tiles_; }
    Cell home_of(Tile tile) const { return homes_[tile]; }
    /// Nothing for a goal of the player's own.
    std::optional<std::string_view> name() const;

    /// The cell as seen with the board flipped so that the gap's home is towards the bottom right.
    Cell facing(Cell cell) const;
    Direction facing(Direction way) const;

    bool operator==(const Goal& other) const { return tiles_ == other.tiles_; }

private:
    bool flips_rows() const { return 2 * homes_[0].row < tiles_.height() - 1; }
    bool flips_columns() const { return 2 * homes_[0].column < tiles_.width() - 1; }

    Grid<Tile> tiles_;
    std::vector<Cell> homes_;
};

} // namespace fifteen

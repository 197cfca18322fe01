#pragma once

#include <gridplay/text/text.hpp>

#include <array>
#include <cstdint>
#include <cstdlib>

namespace gridplay {

enum class Direction : std::uint8_t { up, down, left, right };

inline constexpr std::array directions{Direction::up, Direction::down, Direction::left, Direction::right};

constexpr Direction opposite(Direction way) {
    return static_cast<Direction>(static_cast<unsigned>(way) ^ 1U);
}
constexpr bool is_vertical(Direction way) {
    return way == Direction::up || way == Direction::down;
}

/// "up", "down", "left" or "right".
constexpr std::string_view name_of(Direction way) {
    return std::array{"up", "down", "left", "right"}[static_cast<std::size_t>(way)];
}

/// "U", "D", "L" or "R".
inline std::string to_text(Direction way) {
    return {to_upper(name_of(way).front())};
}

/// Counts from 0 in code and from 1 in text: `Cell{1, 2}` is "r2c3".
struct Cell {
    int row = 0;
    int column = 0;

    constexpr Cell step(Direction way, int count = 1) const {
        const int signed_count = way == Direction::up || way == Direction::left ? -count : count;
        return is_vertical(way) ? Cell{row + signed_count, column} : Cell{row, column + signed_count};
    }

    friend constexpr bool operator==(Cell, Cell) = default;
    /// Reading order.
    friend constexpr bool operator<(Cell a, Cell b) {
        return a.row != b.row ? a.row < b.row : a.column < b.column;
    }
};

inline std::string to_text(Cell cell) {
    return concat('r', cell.row + 1, 'c', cell.column + 1);
}

/// "row 2, column 3", for sentences.
inline std::string name_of(Cell cell) {
    return concat("row ", cell.row + 1, ", column ", cell.column + 1);
}

/// Steps along rows and columns.
inline int distance(Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

/// The way from one cell to another in the same row or column.
constexpr std::optional<Direction> direction_between(Cell from, Cell to) {
    if ((from.row == to.row) == (from.column == to.column)) return std::nullopt;
    if (from.row == to.row) return to.column < from.column ? Direction::left : Direction::right;
    return to.row < from.row ? Direction::up : Direction::down;
}

/// The cells of a rectangle in reading order.
class CellRange {
public:
    struct Iterator {
        Cell cell;
        int width = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            if (++cell.column == width) cell = {cell.row + 1, 0};
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;
    };

    constexpr CellRange(int width, int height) : width_(width), height_(width > 0 ? height : 0) {}
    constexpr Iterator begin() const { return {{0, 0}, width_}; }
    constexpr Iterator end() const { return {{height_, 0}, width_}; }

private:
    int width_;
    int height_;
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool fits_in(Size other) const { return width <= other.width && height <= other.height; }
    constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < height && cell.column >= 0 && cell.column < width;
    }
    constexpr int index_of(Cell cell) const { return cell.row * width + cell.column; }
    constexpr Cell cell_at(int index) const { return {index / width, index % width}; }
    constexpr CellRange cells() const { return {width, height}; }

    /// The same cell on a board whose opposite edges are joined.
    constexpr Cell wrap(Cell cell) const {
        return {(cell.row % height + height) % height, (cell.column % width + width) % width};
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// "5x4", width first.
inline std::string to_text(Size size) {
    return concat(size.width, 'x', size.height);
}

/// Reads "5x4", or "5" for a square.
inline std::optional<Size> to_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto width = to_number(text.substr(0, cross));
    const auto height = cross == std::string_view::npos ? width : to_number(text.substr(cross + 1));
    if (!width || !height) return std::nullopt;
    return Size{*width, *height};
}

inline gp_size to_abi(Size size) {
    return {size.width, size.height};
}
inline Size from_abi(gp_size size) {
    return {size.width, size.height};
}

} // namespace gridplay

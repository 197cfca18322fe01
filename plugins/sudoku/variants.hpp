#pragma once

#include "written_grid.hpp"

#include <gridplay/logic.hpp>

// A board's variant is an 'x' if its diagonals count, after the width of its boxes if they aren't the usual
// ones. It is a jigsaw if it has regions, and a Killer if it has cages.
namespace sudoku {

using namespace gridplay;
using namespace gridplay::logic;

inline void require_boxes(Size size) {
    if (size.width != size.height || !is_side(size.width))
        throw Error(
            concat("a Sudoku is a square whose side is from 4 to 25 and no prime, such as 9, not ", size));
}

/// A link is always of a classic board.
template <typename Kind>
struct NotInLinks : Kind {
    using Kind::Kind;

    void read_link(Board& /*board*/, LinkReader& /*link*/) const override {}
    std::string write_link(const Board& /*board*/) const override { return ""; }
};

struct Regions : NotInLinks<Rooms> {
    std::string name() const override { return "Regions"; }
    void read_link(Board& board, LinkReader& /*link*/) const override { require_boxes(board.size()); }
    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override {
        if (is_on(view.board)) Rooms::draw_over(view, canvas, looks);
    }
};

struct Totals : NotInLinks<RoomNumbers> {
    using NotInLinks::NotInLinks;

    std::string name() const override { return "Totals"; }
    /// A grid of digits has no room for them.
    std::string text_at(const Board& /*board*/, Cell /*cell*/) const override { return ""; }
};

inline constexpr Digits digits{};
inline constexpr Regions regions{};
inline constexpr NotInLinks<Cages> cages{};
inline constexpr Totals totals{cages, 1, 999};
inline constexpr Layers layers{digits, regions, cages, totals};

inline bool has_diagonals(const Board& board) {
    return board.variant.ends_with('x');
}

inline void set_diagonals(Board& board, bool do_count) {
    std::erase(board.variant, 'x');
    if (do_count) board.variant += 'x';
}

/// A side that is a prime has no boxes to fall back on.
inline bool is_jigsaw(const Board& board) {
    return regions.is_on(board) || !is_side(board.size().width);
}

inline bool is_killer(const Board& board) {
    return cages.is_on(board) || totals.is_on(board);
}

inline Size box_size(const Board& board) {
    const int side = board.size().width;
    const int width =
        to_number(board.variant.substr(0, board.variant.find('x'))).value_or(usual_box(side).width);
    return {width, side / width};
}

/// Or a jigsaw's regions.
inline std::vector<Group> boxes(const Board& board) {
    std::vector<Group> all;
    if (is_jigsaw(board)) {
        for (const Group& room : regions.of(board)) all.push_back(region(room.cells));
        return all;
    }
    const Size box = box_size(board);
    for (const Cell place : Size{box.height, box.width}.cells())
        all.push_back(block({place.row * box.height, place.column * box.width}, box, "box {n}",
                            static_cast<int>(all.size()) + 1));
    return all;
}

inline std::array<Group, 2> diagonals(int side) {
    std::vector<Cell> falling;
    std::vector<Cell> rising;
    for (int row = 0; row < side; ++row) {
        falling.push_back({row, row});
        rising.push_back({row, side - 1 - row});
    }
    return {region(falling, "the diagonal from {cell}"), region(rising, "the diagonal from {cell}")};
}

/// With an empty `box`, the boxes are the usual ones. It throws for a size that has none.
Board board_with_boxes(Size size, Size box);
Board read_solo_id(const TathamId& id);
std::string write_solo_id(const Board& board);

inline constexpr Technique rule_of_45{
    "rule of 45", Difficulty::medium,
    "In Killer, every row, column and box adds up to 45. When its cages leave one cell over, or stick out by "
    "one, the totals give that cell's digit. The same goes for several lines side by side",
    18};
inline constexpr Technique innies_and_outies{
    "innies and outies", Difficulty::hard,
    "The rule of 45 with two or three cells left over, or sticking out. Their total makes them a cage of "
    "their own, though a digit may repeat where they share no line",
    2};

void add_cage_rules(const Board& board, Rules& rules);

/// Walls in regions of one size, in an empty board.
void draw_random_regions(Board& board, Rng& rng);
/// These are for a solved board.
void draw_random_cages(Board& board, Difficulty difficulty, Rng& rng);
void recut_cages(Board& board, Cell near, Rng& rng);

} // namespace sudoku

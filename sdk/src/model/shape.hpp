#pragma once

#include "geometry/arrays.hpp"
#include "model/technique_names.hpp"

#include <gridplay/logic/model/shapes.hpp>

#include <variant>

// What each kind of rule says. The search and the techniques each have their own way with every kind.
namespace gridplay::logic {

struct OwnRule {
    std::function<void(Findings&)> deduce;
};

struct Sum {
    Array<Number> numbers;
    int least;
    int most;
};

/// Digits that are all different, as other rules say, with this total.
struct DifferentSum {
    Array<Cell> cells;
    int total;
    int highest;       ///< Digits run from 1 to this.
    Array<Fact> facts; ///< Each cell's digits in turn.
    /// Every set of digits with the total, as bits.
    std::shared_ptr<const std::vector<std::uint32_t>> combinations;

    int cell_count() const { return facts.count() / highest; }
    Fact is(int cell, int digit) const { return facts[cell * highest + digit - 1]; }
};

struct Table {
    Array<Number> numbers;
    Array<Fact> choices; ///< Those of each number in turn.
    Array<int> rows; ///< End to end. Each has one of the choices for each number, and no two are the same.

    int row_count() const { return rows.count() / numbers.count(); }
    std::span<const int> row(int index) const { return rows.part(index * numbers.count(), numbers.count()); }
};

/// Other rules keep these cells' digits apart. It is here for the techniques that need the whole group.
struct DifferentDigits {
    Array<Cell> cells;
    int highest;
    int needed_up_to; ///< Each digit up to this must be in the group.
    Array<Fact> facts;

    Fact is(int cell, int digit) const { return facts[cell * highest + digit - 1]; }
};

/// Every row and column has each digit once, as other rules say.
struct LatinSquare {
    /// Cells, by their indices, whose digits all differ. One with as many cells as digits is whole.
    struct House {
        enum class Kind : std::uint8_t { row, column, other };

        Array<int> cells;
        Subject subject;
        Kind kind;
    };

    int side;
    Array<Fact> facts;
    Array<House> houses;
    bool is_plain; ///< There are no rules but the houses.

    Fact is(int cell, int digit) const { return facts[cell * side + digit - 1]; }
    /// With clues of another sort and no boxes, players look for little but pairs and X-wings.
    bool has_few_patterns() const { return !is_plain && houses.count() == 2 * side; }
    bool is_whole(const House& house) const { return house.cells.count() == side; }
    bool is_box(const House& house) const { return house.kind == House::Kind::other && is_whole(house); }
};

/// A graph, with the links at each point.
struct LinkedGraph {
    struct Exit {
        int link;
        int to;
    };

    explicit LinkedGraph(Graph graph);

    Array<Fact> points;
    Array<Cell> cells;
    Array<Graph::Link> links;
    Lists<Exit> exits;
};

struct Connected {
    LinkedGraph graph;
};

struct NoLoops {
    LinkedGraph graph;
};

/// Other rules give each point no line or two. This says that they make only one loop.
struct SingleLoop {
    static constexpr int outside = 0;

    LinkedGraph graph;
    Lattice lattice;
    int face_count;
    Array<std::pair<int, int>> faces; ///< On either side of each link.
};

/// The cells of a grid, each of which is inside or not.
struct CellSet {
    Size size;
    Array<Fact> inside;
    std::shared_ptr<const Lists<int>> neighbours;

    std::span<const int> beside(int cell) const { return (*neighbours)[cell]; }
};

/// Every region of the set has from `least` to `most` cells.
struct SizedRegions {
    CellSet cells;
    int least;
    int most;
    bool is_of_a_number; ///< The cells hold a number, so where it can't go needs no hint.
};

/// Other rules say that each region is as large as its number. It is here to set the numbers side by side.
struct RegionsOfTheirSize {
    std::vector<SizedRegions> each;
};

struct Islands {
    CellSet cells;
    Array<Island> clues;
};

/// Just one of some pieces is used.
struct PieceChoice {
    struct Option {
        Fact is_used;
        std::span<const Fact> needs; ///< They are kept in its definition.
    };

    std::vector<Option> options{};
    const Technique* overlap = nullptr; ///< For what several options share.
    Facts marks{};                      ///< Those of these that the piece doesn't need are false.
};

/// The true facts of a line form runs of these lengths.
struct Runs {
    Array<Fact> line;
    Array<int> lengths;
};

/// One number is less than another.
struct Less {
    Number low;
    Number high;
};

struct Shape {
    std::variant<OwnRule, Sum, DifferentSum, Table, DifferentDigits, LatinSquare, Connected, NoLoops,
                 SingleLoop, SizedRegions, RegionsOfTheirSize, Islands, PieceChoice, Runs, Less>
        kind;
};

template <typename Kind>
const Kind* shape_of(const Rule& rule) {
    return rule.shape ? std::get_if<Kind>(&rule.shape->kind) : nullptr;
}

/// Null if there is none.
const LatinSquare* latin_square_in(const Rules& rules);

} // namespace gridplay::logic

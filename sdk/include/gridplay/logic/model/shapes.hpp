#pragma once

#include <gridplay/logic/model/rules.hpp>

// Rules about shapes: regions, pieces and loops. A value is one of the first layer in cells, where `crossed`
// means the cells with no mark. Lines and walls are those of the first layer on sides.
namespace gridplay::logic {

/// Points and links, each of which is there if its fact is true. A link also needs both its ends.
struct Graph {
    struct Link {
        int from;
        int to;
        Fact fact = always;
    };

    Facts points{};
    std::vector<Cell> cells{}; ///< Where each point is, for hints.
    std::vector<Link> links{};

    /// Returns its number.
    int add_point(Cell cell, Fact fact = always);
};

/// A point for each of the cells, with its fact, and a link where two share a side.
Graph graph_of(const std::vector<Cell>& cells, const Facts& facts);

/// All the points that are there are one piece. There may be none. `words` are a whole clause.
Rule& connected(Rules& rules, Graph graph, const char* words);
Rule& no_loops(Rules& rules, Graph graph, const char* words);

/// The cells that hold `value` are joined by their sides.
Rule& one_region(Rules& rules, int value, const char* words = "the region must stay in one piece");

/// Every region of cells that hold `value` has that many.
void regions_of_size(Rules& rules, int value, int size);
/// For `RegionSizes`: every region of one number has that many cells.
void regions_of_their_size(Rules& rules);

struct Island {
    Cell cell;
    int size; ///< Or `unknown`.
};

/// Every region of cells that hold `value` has just one of these cells in it, and is of its size.
void islands(Rules& rules, int value, std::vector<Island> clues);

/// The facts that are true form runs of these lengths, in this order, with a gap between each two. There may
/// be up to 126 facts.
Rule& runs(Rules& rules, Facts line, std::vector<int> lengths, const Subject& subject);

using Piece = std::vector<Cell>;

// These return a hidden fact for each piece, which says that it is used. No piece may be listed twice.

/// The marks in the group are just one of these pieces, which are all of one size.
Facts one_piece_in(Rules& rules, const Group& group, const std::vector<Piece>& pieces);
/// The walls divide the grid into some of these pieces. Hints begin with those over a clue.
Facts divided_into_pieces(Rules& rules, const std::vector<Piece>& pieces);

/// The lines make one loop, which neither branches nor crosses itself.
void one_loop(Rules& rules);
/// The loop goes through that point just when the fact is true. The fact may be `always`.
void loop_visits(Rules& rules, Cell point, Fact fact, const Subject& subject);
/// A hidden fact that says whether it does.
Fact on_loop(Rules& rules, Cell point);

} // namespace gridplay::logic

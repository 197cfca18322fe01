#pragma once

#include <gridplay/logic/rules.hpp>
#include <gridplay/values/rng.hpp>

#include <numeric>

// Rules about the shape of the whole solution: one region, and one loop.
namespace gridplay::logic {

namespace inner {

/// Sets that can be joined.
class Unions {
public:
    explicit Unions(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    std::size_t find(std::size_t item) {
        while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
        return item;
    }
    void join(std::size_t a, std::size_t b) { parents_[find(a)] = find(b); }

private:
    std::vector<std::size_t> parents_;
};

/// The corners at each end of an edge, numbered in reading order.
struct Link {
    Fact fact;
    std::size_t from;
    std::size_t to;
};

inline void deduce_loop(const std::vector<Link>& links, std::size_t corners, Findings& findings) {
    Unions drawn{corners};
    Unions possible{corners};
    std::optional<std::size_t> on_a_loop;
    std::optional<std::size_t> on_a_line;
    for (const Link& link : links) {
        if (!findings.is_false(link.fact)) possible.join(link.from, link.to);
        if (!findings.is_true(link.fact)) continue;
        if (drawn.find(link.from) == drawn.find(link.to)) on_a_loop = link.from;
        drawn.join(link.from, link.to);
        on_a_line = link.from;
    }
    if (!on_a_line) return;
    const bool has_several_pieces = std::any_of(links.begin(), links.end(), [&](const Link& link) {
        return findings.is_true(link.fact) && drawn.find(link.from) != drawn.find(*on_a_line);
    });
    for (const Link& link : links) {
        const bool is_cut_off = possible.find(link.from) != possible.find(*on_a_line);
        if (findings.is_true(link.fact)) {
            if (on_a_loop && has_several_pieces && drawn.find(link.from) == drawn.find(*on_a_loop))
                findings.fail({link.fact});
            if (is_cut_off) findings.fail();
        } else if (on_a_loop || (has_several_pieces && drawn.find(link.from) == drawn.find(link.to))) {
            findings.force(!link.fact);
        }
    }
}

/// Which of the cells that may be in the region can be reached from `start` without passing `avoided`.
inline std::vector<bool> reachable(Size size, const Facts& inside, const Findings& findings,
                                   std::size_t start, std::size_t avoided) {
    std::vector<bool> reached(inside.size());
    reached[start] = true;
    for (std::vector<std::size_t> waiting{start}; !waiting.empty();) {
        const Cell cell = size.cell_at(static_cast<int>(waiting.back()));
        waiting.pop_back();
        for (const Direction way : directions) {
            if (!size.contains(cell.step(way))) continue;
            const auto next = static_cast<std::size_t>(size.index_of(cell.step(way)));
            if (reached[next] || next == avoided || findings.is_false(inside[next])) continue;
            reached[next] = true;
            waiting.push_back(next);
        }
    }
    return reached;
}

inline void deduce_region(Size size, const Facts& inside, Findings& findings) {
    const auto first =
        std::find_if(inside.begin(), inside.end(), [&](Fact fact) { return findings.is_true(fact); });
    if (first == inside.end()) return;
    const auto start = static_cast<std::size_t>(first - inside.begin());
    const std::vector<bool> reached = reachable(size, inside, findings, start, start);
    for (std::size_t cell = 0; cell < inside.size(); ++cell) {
        if (!reached[cell]) findings.force(!inside[cell]);
    }
    for (std::size_t cell = 0; cell < inside.size() && !findings.has_failed; ++cell) {
        if (!reached[cell] || !findings.is_open(inside[cell])) continue;
        const std::vector<bool> without = reachable(size, inside, findings, start, cell);
        for (std::size_t other = 0; other < inside.size(); ++other) {
            if (without[other] || !findings.is_true(inside[other])) continue;
            findings.force(inside[cell]);
            break;
        }
    }
}

} // namespace inner

/// The cells that hold `value` are joined by their sides.
inline void one_region(Rules& rules, int value, const char* words = "the region must stay in one piece") {
    const Size size = rules.board().size();
    const Facts inside = rules.are(all_cells(size), value);
    rules
        .add(inside, {}, words,
             [size, inside](Findings& findings) { inner::deduce_region(size, inside, findings); })
        .slow()
        .when_broken("the region would be cut in two");
}

/// The lines make one loop, which neither branches nor crosses itself.
inline void one_loop(Rules& rules) {
    const Board& board = rules.board();
    const Size corners{board.size().width + 1, board.size().height + 1};
    const auto number_of = [corners](Point corner) {
        return static_cast<std::size_t>(corners.index_of(cell_under(corner)));
    };
    std::vector<Facts> at_corner(static_cast<std::size_t>(corners.area()));
    std::vector<inner::Link> links;
    Facts all;
    for (std::size_t slot = 0; slot < board.slot_count(); ++slot) {
        const Rect edge = area_of(board.place_of(slot));
        all.push_back(rules.is(slot, marked));
        links.push_back({all.back(), number_of(edge.corner()), number_of({edge.right(), edge.bottom()})});
        for (const std::size_t end : {links.back().from, links.back().to}) {
            at_corner[end].reserve(directions.size());
            at_corner[end].push_back(all.back());
        }
    }
    for (const Cell corner : corners.cells()) {
        const Point point = rect_of(corner).corner();
        rules
            .one_of({0, 2}, std::move(at_corner[number_of(point)]),
                    {"the marked dot", Rect::around(point, 0.5F, 0.5F)})
            .obvious()
            .when_needed("the line that ends at {} has only one way to go on")
            .when_full("a line that came to {} would have no way on")
            .when_broken("the loop would branch or end at a dot");
    }
    rules.at_least(1, all, {}).when_needed("the loop must go somewhere");
    rules
        .add(all, {}, "there is only one loop, and it can't close while other lines lie outside it",
             [links, count = at_corner.size()](Findings& findings) {
                 inner::deduce_loop(links, count, findings);
             })
        .slow()
        .when_broken("there would be more than one loop");
}

// ---- Drawing a loop for a deal ----

inline int lines_round(const Board& board, Cell cell) {
    return static_cast<int>(std::count_if(directions.begin(), directions.end(), [&](Direction side) {
        return board[Place{cell, side}].value == marked;
    }));
}

/// Moves the loop to the cell's other sides, if it stays one loop. Returns whether it did.
inline bool push_loop_over(Board& board, Cell cell) {
    const auto has_line = [&](Cell owner, Direction side) {
        return board.size().contains(owner) && board[Place{owner, side}].value == marked;
    };
    int bends = 0;
    for (const Direction upright : {Direction::up, Direction::down}) {
        for (const Direction level : {Direction::left, Direction::right}) {
            const bool on_first = has_line(cell, upright);
            const bool on_second = has_line(cell, level);
            if (!on_first && !on_second && has_line(cell.step(upright), level)) return false;
            bends += on_first != on_second ? 1 : 0;
        }
    }
    if (bends != 2) return false;
    for (const Direction side : directions)
        board[Place{cell, side}].value = has_line(cell, side) ? crossed : marked;
    return true;
}

/// Grows a loop from one cell, so that it winds over most of the board.
inline void draw_random_loop(Board& board, Rng& rng) {
    constexpr int tries_for_each_cell = 60;
    // In percent, by how many lines the cell has. The fewer, the longer the loop gets.
    constexpr std::array chance_to_move{0, 100, 60, 30, 0};
    for (std::size_t slot = 0; slot < board.slot_count(); ++slot) board[slot].value = crossed;
    for (const Direction side : directions)
        board[Place{{board.size().height / 2, board.size().width / 2}, side}].value = marked;
    for (int attempt = 0; attempt < tries_for_each_cell * board.size().area(); ++attempt) {
        const Cell cell = rng.cell(board.size());
        if (rng.below(100) < chance_to_move[static_cast<std::size_t>(lines_round(board, cell))])
            push_loop_over(board, cell);
    }
}

} // namespace gridplay::logic

// These rule out whatever would leave a pattern of digits that could be swapped round for a second solution.

#include "latin/candidates.hpp"
#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

/// Four empty cells that can all hold two digits. The first two can hold nothing else.
struct Rectangle {
    std::array<int, 2> floor;
    std::array<int, 2> roof; ///< Each is in line with the floor's cell of the same index.
    std::uint32_t digits;

    Candidates::Cells corners() const { return {floor[0], floor[1], roof[0], roof[1]}; }
};

/// Each house must lose one of each digit and gain one, or have none of the cells.
bool could_swap(const Candidates& grid, const Rectangle& rectangle) {
    const Array<Candidates::House>& houses = grid.square().houses;
    return std::all_of(houses.begin(), houses.end(), [&](const Candidates::House& house) {
        const auto count_of_diagonal = [&](std::size_t end) {
            return (lists(house.cells, rectangle.floor[end]) ? 1 : 0) +
                   (lists(house.cells, rectangle.roof[1 - end]) ? 1 : 0);
        };
        return count_of_diagonal(0) == count_of_diagonal(1) && count_of_diagonal(0) <= 1;
    });
}

void conclude_from(const Candidates& grid, const Rectangle& rectangle, const Facts& denials,
                   const std::string& way_out, Findings& findings) {
    if (denials.empty()) return;
    Candidates::Cells corners = rectangle.corners();
    std::sort(corners.begin(), corners.end());
    Reason reason{techniques::unique_rectangle};
    reason.words = concat("if ", grid.names_of(corners), " held only ", listed_digits(rectangle.digits),
                          ", the two could swap, and there would be two solutions. ", way_out);
    reason.where = concat("look at the cells that can hold both ", listed_digits(rectangle.digits));
    grid.mark(corners, rectangle.digits, reason);
    findings.force_all(denials, std::move(reason));
}

void try_rectangle(const Candidates& grid, const Rectangle& rectangle, Findings& findings) {
    const Candidates::Cells roof{rectangle.roof[0], rectangle.roof[1]};
    const std::uint32_t first_extra = grid.digits_of(roof.front()) & ~rectangle.digits;
    const std::uint32_t second_extra = grid.digits_of(roof.back()) & ~rectangle.digits;
    if (first_extra == 0 || second_extra == 0) {
        const int odd_one = first_extra != 0 ? roof.front() : roof.back();
        Facts denials;
        for (const int digit : digits_in(rectangle.digits)) denials.push_back(!grid.is(odd_one, digit));
        return conclude_from(grid, rectangle, denials,
                             concat("Only ", grid.name_of(odd_one), " can be something else"), findings);
    }
    if (first_extra == second_extra && std::popcount(first_extra) == 1) {
        const int extra = digit_in(first_extra);
        conclude_from(grid, rectangle, grid.denials_seeing(roof, extra),
                      concat("To avoid that, ", grid.names_of(roof, "or"), " is ", symbol_of(extra)),
                      findings);
    }
    for (const int digit : digits_in(rectangle.digits)) {
        const int other = digit_in(rectangle.digits & ~bit_for(digit));
        for (const Candidates::Pair& pair : grid.pairs_of(digit)) {
            if (pair.first != roof.front() || pair.second != roof.back()) continue;
            conclude_from(grid, rectangle, {!grid.is(pair.first, other), !grid.is(pair.second, other)},
                          concat("One of ", grid.names_of(roof), " is the ", symbol_of(digit), " of ",
                                 grid.house_name(pair.house)),
                          findings);
        }
    }
}

void find_rectangles_on(const Candidates& grid, int first, int second, Findings& findings) {
    const Cell a = grid.cell_at(first);
    const Cell b = grid.cell_at(second);
    const Size size{grid.side(), grid.side()};
    const std::uint32_t digits = grid.digits_of(first);
    if (a.row != b.row && a.column != b.column) return;
    for (int line = 0; line < grid.side(); ++line) {
        const auto across_from = [&](Cell cell) {
            return size.index_of(a.row == b.row ? Cell{line, cell.column} : Cell{cell.row, line});
        };
        const Rectangle rectangle{{first, second}, {across_from(a), across_from(b)}, digits};
        const std::uint32_t in_both = grid.digits_of(rectangle.roof[0]) & grid.digits_of(rectangle.roof[1]);
        if (rectangle.roof[0] != first && (in_both & digits) == digits && could_swap(grid, rectangle))
            try_rectangle(grid, rectangle, findings);
    }
}

/// Whether, but for that candidate, each house would have two places for each digit that it lacks.
bool is_only_odd_candidate(const Candidates& grid, int odd_cell, int odd_digit) {
    for (const Candidates::House& house : grid.square().houses) {
        for (int digit = 1; digit <= grid.side(); ++digit) {
            const auto is_place = [&](int cell) {
                return grid.has(cell, digit) && (cell != odd_cell || digit != odd_digit);
            };
            const auto places = std::count_if(house.cells.begin(), house.cells.end(), is_place);
            if (places != 0 && (places != 2 || !grid.square().is_whole(house))) return false;
        }
    }
    return true;
}

void find_bug_plus_one(const Candidates& grid, Findings& findings) {
    std::optional<int> odd_cell;
    for (int cell = 0; cell < grid.cell_count(); ++cell) {
        if (grid.count_at(cell) == 0 || grid.count_at(cell) == 2) continue;
        if (odd_cell || grid.count_at(cell) != 3) return;
        odd_cell = cell;
    }
    if (!odd_cell) return;
    for (const int digit : digits_in(grid.digits_of(*odd_cell))) {
        if (!is_only_odd_candidate(grid, *odd_cell, digit)) continue;
        Reason reason{techniques::bug_plus_one, "", the_cell(grid.cell_at(*odd_cell))};
        reason.words = concat("only {} has more than two candidates. Without its ", symbol_of(digit),
                              ", every digit would have just two places wherever it is missing, and such a "
                              "board never has just one solution.");
        reason.where = "count the candidates in each empty cell";
        findings.force(grid.is(*odd_cell, digit), std::move(reason));
    }
}

} // namespace

void find_by_uniqueness(const Candidates& grid, Findings& findings) {
    for (int first = 0; first < grid.cell_count(); ++first) {
        if (grid.count_at(first) != 2) continue;
        for (const int second : grid.seen_by(first)) {
            if (first < second && grid.digits_of(second) == grid.digits_of(first))
                find_rectangles_on(grid, first, second, findings);
        }
    }
    find_bug_plus_one(grid, findings);
}

} // namespace gridplay::logic

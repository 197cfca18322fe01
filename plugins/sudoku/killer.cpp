// The rules of Killer's cages, and what follows from them for whole rows, columns and boxes.

#include "variants.hpp"

namespace sudoku {

namespace {

/// With more cells left over than this, their total says little.
constexpr std::size_t most_left_over = 3;

/// The cells that the cages leave over in some houses, or that stick out of them.
class Leftovers {
public:
    Leftovers(const Board& board, const std::vector<Group>& all_cages)
        : board_(board), cages_(all_cages), cage_at_(board.size()) {
        for (std::size_t index = 0; index < cages_.size(); ++index) {
            for (const Cell cell : cages_[index].cells) cage_at_[cell] = index;
        }
    }

    /// The subject's number is the cells' total, and its text says why.
    void add_for(const Group& houses, const std::string& name, std::vector<Group>& found) const {
        const int side = board_.size().width;
        const int whole = static_cast<int>(houses.cells.size()) * (side + 1) / 2;
        std::vector<std::size_t> cells_inside(cages_.size());
        for (const Cell cell : houses.cells) ++cells_inside[cage_at_[cell]];
        int inner_total = 0;
        int outer_total = 0;
        std::size_t innies = 0;
        std::size_t outies = 0;
        for (std::size_t index = 0; index < cages_.size(); ++index) {
            if (cells_inside[index] == 0) continue;
            const int total = cages_[index].subject.number;
            const std::size_t outside = cages_[index].cells.size() - cells_inside[index];
            outer_total += total;
            outies += total > 0 ? outside : most_left_over + 1;
            inner_total += total > 0 && outside == 0 ? total : 0;
            innies += total > 0 && outside == 0 ? 0 : cells_inside[index];
        }
        if (std::min(innies, outies) > most_left_over || innies == 0) return;

        Group left{{}, houses.subject};
        const bool looks_inside = innies <= outies;
        for (const Cell cell : board_.cells()) {
            const Group& cage = cages_[cage_at_[cell]];
            const std::size_t inside = cells_inside[cage_at_[cell]];
            if (inside == 0 || (inside == cage.cells.size() && cage.subject.number > 0)) continue;
            if (std::binary_search(houses.cells.begin(), houses.cells.end(), cell) == looks_inside)
                left.cells.push_back(cell);
        }
        left.subject.number = looks_inside ? whole - inner_total : outer_total - whole;
        left.subject.text = concat("the digits of ", name, " add up to ", whole, ", and the cages ",
                                   looks_inside ? concat("wholly inside to ", inner_total)
                                                : concat("that cover them to ", outer_total));
        found.push_back(std::move(left));
    }

private:
    const Board& board_;
    const std::vector<Group>& cages_;
    Grid<std::size_t> cage_at_;
};

std::vector<Group> all_leftovers(const Board& board, const std::vector<Group>& all_cages) {
    const int side = board.size().width;
    const Leftovers leftovers{board, all_cages};
    std::vector<Group> found;
    for (const Group& box : boxes(board)) {
        const std::string name = is_jigsaw(board) ? concat("the region at ", box.cells.front())
                                                  : concat("box ", box.subject.number);
        if (std::ssize(box.cells) == side) leftovers.add_for(box, name, found);
    }
    // Any more lines are the rest of the grid, less some of these.
    for (int count = 1; count <= side / 2; ++count) {
        for (int first = 0; first + count <= side; ++first) {
            const std::string numbers =
                count == 1 ? concat(' ', first + 1) : concat("s ", first + 1, " to ", first + count);
            leftovers.add_for(block({first, 0}, {side, count}, "", 0), "row" + numbers, found);
            leftovers.add_for(block({0, first}, {count, side}, "", 0), "column" + numbers, found);
        }
    }
    for (Group& group : found) group.subject.name = "the marked cells";
    return found;
}

/// Notes, as bits, the digits of each way to make the total from that cell on. Returns whether there is any.
bool find_ways(const Spot& spot, std::vector<int>& chosen, int total, std::vector<std::uint32_t>& used) {
    const std::vector<Cell>& cells = spot.group->cells;
    const std::size_t index = chosen.size();
    if (index == cells.size()) return total == 0;
    const int side = spot.board.size().width;
    bool has_way = false;
    for (int digit = index + 1 == cells.size() ? std::max(total, 1) : 1; digit <= std::min(side, total);
         ++digit) {
        bool fits = !spot.findings.is_false(spot.is(cells[index], digit));
        for (std::size_t earlier = 0; earlier < index && fits; ++earlier)
            fits = chosen[earlier] != digit || !direction_between(cells[earlier], cells[index]);
        if (!fits) continue;
        chosen.push_back(digit);
        if (find_ways(spot, chosen, total - digit, used)) {
            used[index] |= 1U << digit;
            has_way = true;
        }
        chosen.pop_back();
    }
    return has_way;
}

void look_at_leftover(const Spot& spot) {
    const Group& left = *spot.group;
    std::vector<int> chosen;
    std::vector<std::uint32_t> used(left.cells.size());
    if (!find_ways(spot, chosen, left.subject.number, used)) return;
    Facts forced;
    std::string names;
    for (std::size_t index = 0; index < used.size(); ++index) {
        const Cell cell = left.cells[index];
        names += concat(index == 0 ? "" : index + 1 == used.size() ? " and " : ", ", cell);
        for (int digit = 1; digit <= spot.board.size().width; ++digit) {
            if (used[index] == 1U << digit) forced.push_back(spot.is(cell, digit));
            if (!has_bit(used[index], digit)) forced.push_back(!spot.is(cell, digit));
        }
    }
    spot.conclude(forced, concat(left.subject.text, ". That leaves ", left.subject.number, " for ", names),
                  left.cells);
}

} // namespace

void add_cage_rules(const Board& board, Rules& rules) {
    std::vector<Group> all = cages.of(board);
    for (Group& cage : all) {
        cage.subject.name = "the {n} cage at {cell}";
        cage.subject.number = board.clue(totals, cage.cells.front());
        if (cage.subject.number > 0) rules.different_sum(cage.subject.number, cage);
        if (cage.subject.number == unknown) rules.all_different(cage);
    }
    std::vector<Group> leftovers = all_leftovers(board, all);
    const auto several = std::stable_partition(leftovers.begin(), leftovers.end(),
                                               [](const Group& left) { return left.cells.size() == 1; });
    rules.pattern(rule_of_45, {leftovers.begin(), several}, look_at_leftover);
    rules.pattern(innies_and_outies, {several, leftovers.end()}, look_at_leftover);
}

} // namespace sudoku

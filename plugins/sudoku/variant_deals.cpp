#include "variants.hpp"

namespace sudoku {

namespace {

constexpr int smallest_cage = 2;

/// Gives the cage its total. Returns false if it has a digit twice.
bool add_up(Board& board, const std::vector<Cell>& cage) {
    int total = 0;
    std::set<int> seen;
    for (const Cell cell : cage) {
        total += board.value(cell);
        seen.insert(board.value(cell));
        board.set_clue(totals, cell, blank);
    }
    board.set_clue(totals, *std::min_element(cage.begin(), cage.end()), total);
    return seen.size() == cage.size();
}

/// A cage with a digit twice is cut again, smaller each time.
void settle_cages(Board& board, const std::vector<std::vector<Cell>>& cut, int most, Rng& rng) {
    for (const std::vector<Cell>& cage : cut) {
        if (add_up(board, cage)) continue;
        const auto parts = random_rooms(cage, most > smallest_cage ? std::max(smallest_cage, most - 4) : 1,
                                        std::max(most - 1, smallest_cage), rng);
        cages.put(board, parts);
        settle_cages(board, parts, most - 1, rng);
    }
}

} // namespace

/// It starts from the boxes, or else the rows. Two regions then trade a cell each, again and again.
void draw_random_regions(Board& board, Rng& rng) {
    const Size size = board.size();
    const Size box = usual_box(size.width);
    Grid<std::size_t> region_at{size};
    std::vector<std::vector<Cell>> all(static_cast<std::size_t>(size.width));
    for (const Cell cell : board.cells()) {
        const int index = cell.row / box.height * box.height + cell.column / box.width;
        all[region_at[cell] = static_cast<std::size_t>(index)].push_back(cell);
    }
    // On a large board, wild regions have few solutions, and those are hard to find.
    const int trades = size.width <= 9 ? size.area() / 2 : size.width;
    for (int done = 0; done < trades;) {
        const Cell given = rng.cell(size);
        const std::size_t ours = region_at[given];
        const std::size_t theirs = region_at[rng.pick(beside(size, given))];
        if (ours == theirs) continue;
        const Cell taken = rng.pick(all[theirs]);
        std::vector<Cell> first = all[ours];
        std::vector<Cell> second = all[theirs];
        std::replace(first.begin(), first.end(), given, taken);
        std::replace(second.begin(), second.end(), taken, given);
        if (!are_joined(first) || !are_joined(second)) continue;
        all[ours] = first;
        all[theirs] = second;
        std::swap(region_at[given], region_at[taken]);
        ++done;
    }
    regions.put(board, all);
}

/// The larger its cages, the harder a board is.
void draw_random_cages(Board& board, Difficulty difficulty, Rng& rng) {
    const int wanted = std::array{3, 3, 4, 7}[static_cast<std::size_t>(difficulty)];
    const int most = std::min(wanted, board.size().width - 1);
    const auto cut = random_rooms(all_cells(board.size()), std::max(smallest_cage, most - 3), most, rng);
    cages.put(board, cut);
    settle_cages(board, cut, most + 1, rng);
}

void recut_cages(Board& board, Cell near, Rng& rng) {
    constexpr int most = 4;
    const int least = rng.below(8) == 0 ? 1 : smallest_cage;
    settle_cages(board, recut_rooms(board, cages, near, least, most, rng), most + 1, rng);
}

} // namespace sudoku

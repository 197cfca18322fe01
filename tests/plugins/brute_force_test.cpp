// Small random boards, whose solutions are counted by trying everything against rules that are written out
// again here.

#include "tests/support/puzzles.hpp"

#include <gridplay/logic.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {

namespace {

using logic::all_cells, logic::count_where, logic::those_where;
using CellList = std::vector<Cell>;
using Filling = Grid<int>;

struct SmallBoard {
    std::string text;
    std::function<bool(const Filling&)> is_solution;
};

std::vector<Filling> every_marking(Size size) {
    std::vector<Filling> all;
    for (unsigned bits = 0; bits < 1U << size.area(); ++bits) {
        Filling& marks = all.emplace_back(size);
        for (int index = 0; index < size.area(); ++index)
            marks[index] = static_cast<int>((bits >> index) & 1U);
    }
    return all;
}

CellList cells_with(const Filling& filling, int value) {
    return those_where(all_cells(filling.size()), [&](Cell cell) { return filling[cell] == value; });
}

bool any_two(const CellList& cells, const std::function<bool(Cell, Cell)>& holds) {
    return std::any_of(cells.begin(), cells.end(), [&](Cell a) {
        return std::any_of(cells.begin(), cells.end(), [&](Cell b) { return a < b && holds(a, b); });
    });
}

bool touch_at_all(Cell a, Cell b) {
    return std::abs(a.row - b.row) <= 1 && std::abs(a.column - b.column) <= 1;
}

bool share_a_line(Cell a, Cell b) {
    return a.row == b.row || a.column == b.column;
}

std::vector<int> values_at(const Filling& filling, const CellList& cells) {
    std::vector<int> values;
    values.reserve(cells.size());
    for (const Cell cell : cells) values.push_back(filling[cell]);
    return values;
}

int total_at(const Filling& filling, const CellList& cells) {
    const std::vector<int> values = values_at(filling, cells);
    return std::accumulate(values.begin(), values.end(), 0);
}

bool all_differ(const Filling& filling, const CellList& cells) {
    return !any_two(cells, [&](Cell a, Cell b) { return filling[a] == filling[b]; });
}

std::vector<Filling> every_latin_square() {
    std::vector<Filling> all;
    Filling square{{4, 4}};
    const std::function<void(int)> fill_from = [&](int index) {
        if (index == square.size().area()) return all.push_back(square);
        const Cell cell = square.size().cell_at(index);
        for (int digit = 1; digit <= 4; ++digit) {
            square[cell] = digit;
            const auto clashes = [&](Cell other) {
                return other < cell && share_a_line(cell, other) && square[other] == digit;
            };
            if (count_where(all_cells(square.size()), clashes) == 0) fill_from(index + 1);
        }
    };
    fill_from(0);
    return all;
}

/// Random rooms, with their walls as a link and as an ID have them.
struct RandomRooms {
    RandomRooms(Size size, int least, int most, Rng& rng)
        : all(logic::random_rooms(all_cells(size), least, most, rng)) {
        static constexpr logic::Rooms walls{};
        static constexpr logic::Digits digits{};
        for (CellList& room : all) std::sort(room.begin(), room.end());
        std::sort(all.begin(), all.end());
        logic::Board board{size, logic::Layers{walls, digits}};
        walls.put(board, all);
        link = walls.write_link(board);
        id = logic::write_id_walls(board, walls, false);
    }

    bool each(const std::function<bool(const CellList&)>& holds) const {
        return std::all_of(all.begin(), all.end(), holds);
    }

    std::vector<CellList> all;
    std::string link;
    std::string id;
};

SmallBoard small_hitori(Size size, const Filling& /*model*/, Rng& rng) {
    Filling numbers{size};
    for (const Cell cell : size.cells()) numbers[cell] = rng.between(1, 4);
    return {write_grid(
                numbers, [](int number) { return number; }, " "),
            [numbers](const Filling& shade) {
                const CellList clear = cells_with(shade, 0);
                return !any_two(cells_with(shade, 1), [](Cell a, Cell b) { return distance(a, b) == 1; }) &&
                       logic::are_joined(clear) && !any_two(clear, [&](Cell a, Cell b) {
                           return share_a_line(a, b) && numbers[a] == numbers[b];
                       });
            }};
}

SmallBoard small_star_battle(Size size, const Filling& /*model*/, Rng& rng) {
    const RandomRooms rooms{size, 3, 5, rng};
    return {"starbattle/4/4/1/" + rooms.link, [rooms](const Filling& marks) {
                if (marks.count(1) != 4) return false;
                const auto clash = [](Cell a, Cell b) { return touch_at_all(a, b) || share_a_line(a, b); };
                return !any_two(cells_with(marks, 1), clash) &&
                       rooms.each([&](const CellList& room) { return total_at(marks, room) == 1; });
            }};
}

/// The same for every way that a shape is turned or mirrored: the squares of the distances between its cells.
std::multiset<int> fingerprint_of(const CellList& shape) {
    std::multiset<int> squares;
    for (const Cell a : shape) {
        for (const Cell b : shape)
            squares.insert((a.row - b.row) * (a.row - b.row) + (a.column - b.column) * (a.column - b.column));
    }
    return squares;
}

SmallBoard small_lits(Size size, const Filling& /*model*/, Rng& rng) {
    const RandomRooms rooms{size, 5, 9, rng};
    return {"lits/4/4/" + rooms.link, [rooms, size](const Filling& shade) {
                if (shade.count(1) != 4 * std::ssize(rooms.all)) return false;
                Grid<CellList> shape_at{size};
                for (const CellList& room : rooms.all) {
                    const CellList shape = those_where(room, [&](Cell cell) { return shade[cell] == 1; });
                    if (shape.size() != 4 || !logic::are_joined(shape)) return false;
                    for (const Cell cell : shape) shape_at[cell] = shape;
                }
                for (const logic::Group& square : logic::blocks(size, {2, 2})) {
                    if (total_at(shade, square.cells) == 4) return false;
                }
                return logic::are_joined(cells_with(shade, 1)) &&
                       !any_two(cells_with(shade, 1), [&](Cell a, Cell b) {
                           return distance(a, b) == 1 && shape_at[a] != shape_at[b] &&
                                  fingerprint_of(shape_at[a]) == fingerprint_of(shape_at[b]);
                       });
            }};
}

SmallBoard small_tents(Size size, const Filling& /*model*/, Rng& rng) {
    CellList trees = all_cells(size);
    rng.shuffle(trees);
    trees.resize(3);
    std::sort(trees.begin(), trees.end());
    std::string id = concat(size, ':');
    int next = 0;
    for (const int index :
         {size.index_of(trees[0]), size.index_of(trees[1]), size.index_of(trees[2]), size.area()}) {
        const int gap = index - std::exchange(next, index + 1);
        id += gap == 0 ? '_' : static_cast<char>('a' + gap - 1);
    }
    const int in_first_row = rng.below(3);
    return {concat(id, ",,,,,", in_first_row, ",,"), [=](const Filling& marks) {
                CellList tents = cells_with(marks, 1);
                if (tents.size() != 3 || any_two(tents, touch_at_all) || total_at(marks, trees) > 0 ||
                    total_at(marks, logic::row(size, 0).cells) != in_first_row)
                    return false;
                do {
                    if (std::equal(tents.begin(), tents.end(), trees.begin(),
                                   [](Cell a, Cell b) { return distance(a, b) == 1; }))
                        return true;
                } while (std::next_permutation(tents.begin(), tents.end()));
                return false;
            }};
}

/// How many lines meet at each corner. Empty if there is a loop.
std::vector<int> slant_counts(const Filling& lines) {
    const Size corners{lines.width() + 1, lines.height() + 1};
    std::vector<int> counts(static_cast<std::size_t>(corners.area()));
    std::vector<int> trees(counts.size());
    std::iota(trees.begin(), trees.end(), 0);
    for (const Cell cell : lines.cells()) {
        const auto upper = static_cast<std::size_t>(corners.index_of({cell.row, cell.column + lines[cell]}));
        const auto lower =
            static_cast<std::size_t>(corners.index_of({cell.row + 1, cell.column + 1 - lines[cell]}));
        if (trees[upper] == trees[lower]) return {};
        std::replace(trees.begin(), trees.end(), int{trees[upper]}, int{trees[lower]});
        ++counts[upper];
        ++counts[lower];
    }
    return counts;
}

SmallBoard small_slant(Size size, const Filling& model, Rng& rng) {
    std::vector<int> clues = slant_counts(model);
    clues.resize(20, 1);
    for (int& clue : clues) clue = rng.below(4) == 0 ? clue : logic::blank;
    return {concat(size, ':', run_lengths::write(clues, true)), [clues](const Filling& lines) {
                const std::vector<int> counts = slant_counts(lines);
                return std::equal(clues.begin(), clues.end(), counts.begin(), counts.end(),
                                  [](int clue, int count) { return clue < 0 || clue == count; });
            }};
}

SmallBoard small_skyscrapers(Size size, const Filling& model, Rng& rng) {
    const auto seen = [size](const Filling& square, int clue) {
        const int line = clue % 4;
        CellList cells = clue < 8 ? logic::column(size, line).cells : logic::row(size, line).cells;
        if (clue / 4 % 2 == 1) std::reverse(cells.begin(), cells.end());
        std::set<int> tallest;
        for (const int height : values_at(square, cells))
            tallest.insert(tallest.empty() ? height : std::max(height, *tallest.rbegin()));
        return static_cast<int>(tallest.size());
    };
    std::map<int, int> clues;
    std::string id = "4:";
    for (int clue = 0; clue < 16; ++clue) {
        if (rng.below(4) == 0) id += concat(clues[clue] = seen(model, clue));
        if (clue < 15) id += '/';
    }
    return {id, [=](const Filling& square) {
                return std::all_of(clues.begin(), clues.end(),
                                   [&](const auto& clue) { return seen(square, clue.first) == clue.second; });
            }};
}

SmallBoard small_futoshiki(Size size, const Filling& model, Rng& rng) {
    std::vector<std::pair<Cell, Cell>> signs;
    std::string id = "4:";
    for (const Cell cell : size.cells()) {
        id += '0';
        for (const Direction way : directions) {
            if (model.get(cell.step(way), 9) > model[cell] || rng.below(4) != 0) continue;
            signs.emplace_back(cell, cell.step(way));
            id += to_text(way);
        }
        id += ',';
    }
    return {id, [signs](const Filling& square) {
                return std::all_of(signs.begin(), signs.end(), [&](const auto& sign) {
                    return square[sign.first] > square[sign.second];
                });
            }};
}

int keen_result(char operation, const std::vector<int>& digits) {
    const auto [low, high] = std::minmax(digits.front(), digits.back());
    if (operation == 's') return high - low;
    if (operation == 'd') return high % low == 0 ? high / low : 0;
    return operation == 'a' ? std::accumulate(digits.begin(), digits.end(), 0)
                            : std::accumulate(digits.begin(), digits.end(), 1, std::multiplies{});
}

/// Now and then its cages are too large to list the ways to fill them.
SmallBoard small_calcudoku(Size size, const Filling& model, Rng& rng) {
    const RandomRooms cages =
        rng.below(4) == 0 ? RandomRooms{size, 14, 15, rng} : RandomRooms{size, 1, 5, rng};
    std::string operations;
    std::string id = concat("4:", cages.id, ',');
    for (const CellList& cage : cages.all) {
        const char wanted = "amsd"[rng.below(cage.size() == 2 ? 4 : 2)];
        operations += keen_result(wanted, values_at(model, cage)) > 0 ? wanted : 'a';
        id += concat(operations.back(), keen_result(operations.back(), values_at(model, cage)));
    }
    return {id, [=](const Filling& square) {
                return std::equal(cages.all.begin(), cages.all.end(), operations.begin(),
                                  [&](const CellList& cage, char operation) {
                                      return keen_result(operation, values_at(square, cage)) ==
                                             keen_result(operation, values_at(model, cage));
                                  });
            }};
}

/// A Killer, with or without diagonals, whose regions are its boxes or others.
SmallBoard small_sudoku(Size size, const Filling& model, Rng& rng) {
    const bool has_diagonals = rng.below(4) == 0;
    const bool is_jigsaw = rng.coin();
    const RandomRooms regions{size, 4, 4, rng};
    const RandomRooms cages{size, 2, 3, rng};
    std::vector<CellList> houses = regions.all;
    if (!is_jigsaw)
        houses = {logic::block({0, 0}, {2, 2}, "", 0).cells, logic::block({0, 2}, {2, 2}, "", 0).cells,
                  logic::block({2, 0}, {2, 2}, "", 0).cells, logic::block({2, 2}, {2, 2}, "", 0).cells};
    if (has_diagonals)
        houses.insert(houses.end(), {{{0, 0}, {1, 1}, {2, 2}, {3, 3}}, {{0, 3}, {1, 2}, {2, 1}, {3, 0}}});
    std::vector<int> totals(16, logic::blank);
    std::vector<CellList> summed;
    for (const CellList& cage : cages.all) {
        if (rng.below(3) == 0)
            totals[static_cast<std::size_t>(size.index_of(cage.back()))] =
                total_at(model, summed.emplace_back(cage));
    }
    const std::string id =
        concat(is_jigsaw ? "4j" : "2x2", has_diagonals ? "x" : "", "k:p,", is_jigsaw ? regions.id + ',' : "",
               cages.id, ',', run_lengths::write(totals, false));
    return {id, [=](const Filling& square) {
                const auto is_house = [&](const CellList& house) {
                    return house.size() == 4 && all_differ(square, house);
                };
                const auto adds_up = [&](const CellList& cage) {
                    return all_differ(square, cage) && total_at(square, cage) == total_at(model, cage);
                };
                return std::all_of(houses.begin(), houses.end(), is_house) &&
                       std::all_of(summed.begin(), summed.end(), adds_up);
            }};
}

struct SmallGenre {
    const char* id;
    Size size;
    bool is_latin;
    SmallBoard (*make)(Size, const Filling&, Rng&);
};

void PrintTo(const SmallGenre& genre, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << genre.id;
}

class BruteForce : public testing::TestWithParam<SmallGenre> {};

TEST_P(BruteForce, FindsAsManySolutionsAsTheSolver) {
    const SmallGenre& genre = GetParam();
    const TextPuzzle puzzle{genre.id};
    const std::vector<Filling> fillings = genre.is_latin ? every_latin_square() : every_marking(genre.size);
    Rng rng{22};
    int solvable = 0;
    for (int boards = 0; boards < 30; ++boards) {
        const SmallBoard board = genre.make(genre.size, rng.pick(fillings), rng);
        const auto count = std::count_if(fillings.begin(), fillings.end(), board.is_solution);
        ASSERT_EQ(puzzle.solve(board.text).solution_count, concat(std::min<std::ptrdiff_t>(count, 1000)))
            << board.text;
        if (count == 0) continue;
        ++solvable;
        EXPECT_NE(hardest_hint_to_win(puzzle, board.text), "") << board.text;
    }
    EXPECT_GE(solvable, 4);
}

INSTANTIATE_TEST_SUITE_P(Each, BruteForce,
                         testing::Values(SmallGenre{"hitori", {4, 3}, false, small_hitori},
                                         SmallGenre{"star-battle", {4, 4}, false, small_star_battle},
                                         SmallGenre{"lits", {4, 4}, false, small_lits},
                                         SmallGenre{"tents", {4, 3}, false, small_tents},
                                         SmallGenre{"slant", {4, 3}, false, small_slant},
                                         SmallGenre{"skyscrapers", {4, 4}, true, small_skyscrapers},
                                         SmallGenre{"futoshiki", {4, 4}, true, small_futoshiki},
                                         SmallGenre{"calcudoku", {4, 4}, true, small_calcudoku},
                                         SmallGenre{"sudoku", {4, 4}, true, small_sudoku}),
                         [](const auto& genre) { return std::string{split(genre.param.id, '-').front()}; });

/// It covers the first free cell with each rectangle in turn.
int count_shikaku_solutions(const Filling& numbers, Grid<bool> is_covered) {
    const std::optional<Cell> corner = is_covered.find(false);
    if (!corner) return 1;
    int count = 0;
    for (const Cell last : Size{numbers.width() - corner->column, numbers.height() - corner->row}.cells()) {
        const CellList cells = logic::block(*corner, {last.column + 1, last.row + 1}, "", 0).cells;
        const CellList clues = those_where(cells, [&](Cell cell) { return numbers[cell] != logic::blank; });
        if (clues.size() != 1 || count_where(cells, [&](Cell cell) { return is_covered[cell]; }) > 0)
            continue;
        if (numbers[clues.front()] != logic::unknown && numbers[clues.front()] != std::ssize(cells)) continue;
        Grid<bool> with_it = is_covered;
        for (const Cell cell : cells) with_it[cell] = true;
        count += count_shikaku_solutions(numbers, with_it);
    }
    return count;
}

TEST(Shikaku, CountsAgreeWithBruteForceWhereNumbersAreHidden) {
    const TextPuzzle shikaku{"shikaku"};
    Rng rng{22};
    for (int boards = 0; boards < 60; ++boards) {
        Filling numbers{{5, 4}, logic::blank};
        for (const CellList& piece : logic::random_rectangles(numbers.size(), 6, rng))
            numbers[rng.pick(piece)] = rng.coin() ? logic::unknown : static_cast<int>(piece.size());
        const std::string text = write_grid(
            numbers,
            [](int number) { return number > 0                 ? concat(number)
                                    : number == logic::unknown ? "?"
                                                               : "."; },
            " ");
        ASSERT_EQ(shikaku.solve(text).solution_count,
                  concat(count_shikaku_solutions(numbers, Grid<bool>{numbers.size()})))
            << text;
    }
}

} // namespace

} // namespace gridplay::test

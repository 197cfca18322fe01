#include "random_models.hpp"

namespace gridplay::logic {

namespace {

using Test = std::function<bool(const Board&)>;

constexpr Marks model_marks{};
constexpr Digits three_digits{3};
constexpr Digits six_digits{6};
constexpr SideLines model_sides{};
constexpr CenterLines model_centers{};
constexpr Walls model_walls{};
constexpr Letters two_letters{"AB"};

std::vector<Cell> some_cells(Size size, int least, int most, Rng& rng) {
    std::vector<Cell> cells = all_cells(size);
    rng.shuffle(cells);
    cells.resize(static_cast<std::size_t>(rng.between(least, std::min(most, size.area()))));
    return cells;
}

std::vector<int> values_in(const Board& board, const std::vector<Cell>& cells) {
    std::vector<int> values;
    values.reserve(cells.size());
    for (const Cell cell : cells) values.push_back(board.value(cell));
    return values;
}

int total_in(const Board& board, const std::vector<Cell>& cells) {
    const std::vector<int> values = values_in(board, cells);
    return std::accumulate(values.begin(), values.end(), 0);
}

bool are_distinct(const Board& board, const std::vector<Cell>& cells) {
    const std::vector<int> values = values_in(board, cells);
    return std::set<int>(values.begin(), values.end()).size() == cells.size();
}

std::vector<std::vector<Cell>> marked_regions(const Board& board) {
    return pieces_where(board.size(), [&](Cell cell) { return board.value(cell) == marked; });
}

bool holds_on(const Board& board, const Rules& rules, Fact fact) {
    const Rules::Meaning meaning = rules.meaning_of(fact);
    return (board.slot(meaning.layer, rules.place_of(fact)).value == meaning.claim.value) ==
           meaning.claim.holds;
}

Test add_count(Rules& rules, Rng& rng, int most_facts_counted) {
    Facts facts;
    for (int variable = 1; variable < rules.end_of_seen(); ++variable)
        facts.push_back(rng.below(4) == 0 ? !Fact::numbered(variable) : Fact::numbered(variable));
    rng.shuffle(facts);
    const Fact condition = rng.below(4) == 0 ? rng.pick(facts) : always;
    facts.resize(std::min(facts.size(), static_cast<std::size_t>(rng.between(2, most_facts_counted))));
    const int least = rng.between(0, count_of(facts) / 2 + 1);
    std::vector<int> counts{least, least + rng.below(3)};
    rules.one_of(counts, facts, {}).only_if(condition);
    return [&rules, facts, counts, condition](const Board& board) {
        const auto count = std::count_if(facts.begin(), facts.end(),
                                         [&](Fact fact) { return holds_on(board, rules, fact); });
        return count == counts[0] || count == counts[1] ||
               (condition != always && !holds_on(board, rules, condition));
    };
}

Test add_large_count(Rules& rules, Rng& rng) {
    const std::vector<Cell> cells = all_cells(rules.board().size());
    const int most = rng.between(6, 8);
    rules.between(6, most, rules.are(cells), {});
    const Test other = add_count(rules, rng, 12);
    return [=](const Board& board) {
        return total_in(board, cells) >= 6 && total_in(board, cells) <= most && other(board);
    };
}

Test add_sum(Rules& rules, Rng& rng) {
    const std::vector<Cell> added = some_cells(rules.board().size(), 2, 4, rng);
    const Cell taken = rng.cell(rules.board().size());
    const int least = rng.between(0, 7);
    const int most = least + rng.below(2);
    std::vector<Number> numbers = rules.numbers(added);
    numbers.push_back(rules.number(taken).times(-1));
    rules.sum_between(least, most, numbers, {});
    return [=](const Board& board) {
        const int total = total_in(board, added) - board.value(taken);
        return total >= least && total <= most;
    };
}

Test add_different_sum(Rules& rules, Rng& rng) {
    const std::vector<Cell> cells = some_cells(rules.board().size(), 1, 4, rng);
    const int total = rng.between(2 * count_of(cells), 5 * count_of(cells));
    rules.different_sum(total, region(cells));
    return [=](const Board& board) { return total_in(board, cells) == total && are_distinct(board, cells); };
}

Test add_table(Rules& rules, Rng& rng) {
    const std::vector<Cell> cells = some_cells(rules.board().size(), 2, 4, rng);
    const auto is_allowed = [seed = rng.next()](const TableRow& row) {
        return Rng{std::accumulate(row.begin(), row.end(), seed, [](std::uint64_t key, int value) {
                   return 7 * key + static_cast<std::uint64_t>(value);
               })}.below(3) == 0;
    };
    rules.table(rules.numbers(cells), is_allowed, {});
    return [=](const Board& board) { return is_allowed(values_in(board, cells)); };
}

Test add_all_different(Rules& rules, Rng& rng) {
    const std::vector<Cell> cells = some_cells(rules.board().size(), 3, 4, rng);
    const bool is_from_one = rng.coin();
    is_from_one ? rules.each_once(region(cells)) : rules.all_different(region(cells));
    rules.less(cells[0], cells[1]);
    return [=](const Board& board) {
        const bool are_low = total_in(board, cells) == count_of(cells) * (count_of(cells) + 1) / 2;
        return are_distinct(board, cells) && board.value(cells[0]) < board.value(cells[1]) &&
               (are_low || !is_from_one);
    };
}

/// Just one of two pairs is wholly marked, and a hidden number can make the marks up to a total in two ways.
Test add_hidden(Rules& rules, Rng& rng) {
    const Size size = rules.board().size();
    const std::vector<Cell> first = some_cells(size, 2, 2, rng);
    const std::vector<Cell> second = some_cells(size, 3, 3, rng);
    rules.exactly(1, {rules.all_of(rules.are(first)), rules.any_of(rules.are(second, crossed))}, {});
    std::vector<Number> numbers = rules.numbers(second);
    numbers.push_back(rules.hidden_number(0, 1, {}));
    rules.sum_between(2, 3, numbers, {});
    return [=](const Board& board) {
        return (total_in(board, first) == 2) != (total_in(board, second) < 3) && total_in(board, second) >= 1;
    };
}

Test add_letters(Rules& rules, Rng& rng) {
    const std::vector<Cell> cells = some_cells(rules.board().size(), 2, 4, rng);
    const bool needs_each = rng.coin();
    needs_each ? rules.each_once({cells, {}}) : rules.all_different({cells, {}});
    return [=](const Board& board) {
        const auto suits = [&](int letter) {
            const int count = count_where(cells, [&](Cell cell) { return board.value(cell) == letter; });
            return count == 1 || (count == 0 && !needs_each);
        };
        return suits(1) && suits(2);
    };
}

Test add_odd_count(Rules& rules, Rng& rng, int unwatched) {
    const std::vector<Cell> cells = some_cells(rules.board().size(), 3, 5, rng);
    const Facts facts = rules.are(cells);
    rules.add({facts.begin() + unwatched, facts.end()}, {}, "the marks are odd", [facts](Findings& findings) {
        Facts open;
        bool is_odd = false;
        for (const Fact fact : facts) {
            if (findings.is_open(fact)) open.push_back(fact);
            is_odd = is_odd != findings.is_true(fact);
        }
        if (open.empty() && !is_odd) findings.fail();
        if (open.size() == 1) findings.force(is_odd ? !open.front() : open.front());
    });
    return [=](const Board& board) { return total_in(board, cells) % 2 == 1; };
}

Test add_own(Rules& rules, Rng& rng) {
    return add_odd_count(rules, rng, 0);
}

/// It reads a fact that it doesn't list, as an author's might.
Test add_own_that_watches_too_little(Rules& rules, Rng& rng) {
    return add_odd_count(rules, rng, 1);
}

Test add_connected(Rules& rules, Rng& /*rng*/) {
    one_region(rules, marked);
    return [](const Board& board) { return marked_regions(board).size() <= 1; };
}

bool has_line(const Board& board, Cell cell, Cell next) {
    return board.value(cell, direction_between(cell, next).value()) == marked;
}

Graph graph_of_lines(const Rules& rules) {
    const std::vector<Cell> cells = all_cells(rules.board().size());
    Graph graph = graph_of(cells, Facts(cells.size(), always));
    for (Graph::Link& link : graph.links) {
        const Cell from = graph.cells[static_cast<std::size_t>(link.from)];
        link.fact =
            rules.line(from, direction_between(from, graph.cells[static_cast<std::size_t>(link.to)]).value());
    }
    return graph;
}

int count_lines(const Board& board) {
    return static_cast<int>(std::count_if(board.slots(0).begin(), board.slots(0).end(),
                                          [](const Slot& slot) { return slot.value == marked; }));
}

int count_joined_pieces(const Board& board) {
    return count_of(pieces(board.size(), [&](Cell cell, Cell next) { return has_line(board, cell, next); }));
}

Test add_connected_links(Rules& rules, Rng& /*rng*/) {
    connected(rules, graph_of_lines(rules), "");
    return [](const Board& board) { return count_joined_pieces(board) == 1; };
}

Test add_no_loops(Rules& rules, Rng& /*rng*/) {
    no_loops(rules, graph_of_lines(rules), "");
    return [](const Board& board) {
        return count_joined_pieces(board) + count_lines(board) == board.size().area();
    };
}

Test add_marks_without_loops(Rules& rules, Rng& /*rng*/) {
    const std::vector<Cell> cells = all_cells(rules.board().size());
    no_loops(rules, graph_of(cells, rules.are(cells)), "");
    return [cells](const Board& board) {
        int touching = 0;
        for (const Cell cell : cells) {
            for (const Direction way : right_and_down)
                touching += board.value(cell) == marked && board.value(cell.step(way)) == marked ? 1 : 0;
        }
        return count_of(marked_regions(board)) + touching == total_in(board, cells);
    };
}

Test add_center_loop(Rules& rules, Rng& rng) {
    const auto lines_at = [](const Board& board, Cell cell) {
        return count_where(beside(board.size(), cell),
                           [&](Cell next) { return has_line(board, cell, next); });
    };
    const Cell visited = rng.cell(rules.board().size());
    one_loop(rules);
    if (rng.coin()) {
        loop_visits(rules, visited, always, {});
    } else {
        rules.at_least(1, {on_loop(rules, visited)}, {});
    }
    return [=](const Board& board) {
        const std::vector<Cell> cells = all_cells(board.size());
        const int unvisited = count_where(cells, [&](Cell cell) { return lines_at(board, cell) == 0; });
        const int passed = count_where(cells, [&](Cell cell) { return lines_at(board, cell) == 2; });
        return lines_at(board, visited) == 2 && unvisited + passed == count_of(cells) &&
               count_joined_pieces(board) == unvisited + 1;
    };
}

Test add_side_loop(Rules& rules, Rng& /*rng*/) {
    one_loop(rules);
    return [](const Board& board) {
        // On so small a board, one loop is the outline of one region.
        Grid<bool> is_inside{board.size()};
        for (const Cell cell : board.cells())
            is_inside[cell] =
                is_inside.get(cell.step(Direction::left)) != (board.value(cell, Direction::left) == marked);
        for (const Cell cell : board.cells()) {
            for (const Direction way : directions) {
                if ((is_inside[cell] != is_inside.get(cell.step(way))) != (board.value(cell, way) == marked))
                    return false;
            }
        }
        return pieces_where(board.size(), [&](Cell cell) { return is_inside[cell]; }).size() == 1;
    };
}

Test regions_have_size(int size) {
    return [size](const Board& board) {
        const auto regions = marked_regions(board);
        return std::all_of(regions.begin(), regions.end(),
                           [size](const Piece& piece) { return count_of(piece) == size; });
    };
}

Test add_sized_regions(Rules& rules, Rng& rng) {
    const int size = rng.between(1, 5);
    regions_of_size(rules, marked, size);
    return regions_have_size(size);
}

Test add_islands(Rules& rules, Rng& rng) {
    std::vector<Island> clues;
    for (const Cell cell : some_cells(rules.board().size(), 1, 2, rng))
        clues.push_back({cell, rng.below(5) == 0 ? unknown : rng.between(1, 6)});
    islands(rules, marked, clues);
    return [clues](const Board& board) {
        const auto regions = marked_regions(board);
        return regions.size() == clues.size() &&
               std::all_of(regions.begin(), regions.end(),
                           [&](const Piece& piece) {
                               return std::any_of(clues.begin(), clues.end(), [&](const Island& clue) {
                                   return std::count(piece.begin(), piece.end(), clue.cell) == 1 &&
                                          (clue.size == unknown || clue.size == count_of(piece));
                               });
                           }) &&
               std::all_of(clues.begin(), clues.end(),
                           [&](const Island& clue) { return board.value(clue.cell) == marked; });
    };
}

Test add_one_piece(Rules& rules, Rng& rng) {
    const int size = rng.between(2, 5);
    const std::vector<Cell> cells = all_cells(rules.board().size());
    one_piece_in(rules, region(cells), polyominoes_in(cells, size));
    return [size](const Board& board) {
        return marked_regions(board).size() == 1 && regions_have_size(size)(board);
    };
}

Test add_division(Rules& rules, Rng& /*rng*/) {
    divided_into_pieces(rules, polyominoes_in(all_cells(rules.board().size()), 3));
    return [](const Board& board) {
        const auto rooms =
            pieces(board.size(), [&](Cell cell, Cell next) { return !has_line(board, cell, next); });
        // Three rooms of three leave six of the twelve sides open.
        return count_lines(board) == 6 &&
               std::all_of(rooms.begin(), rooms.end(), [](const Piece& room) { return room.size() == 3; });
    };
}

std::vector<int> runs_along(const std::vector<int>& values) {
    std::vector<int> lengths;
    for (int before = crossed; const int value : values) {
        if (value == marked && before != marked) lengths.push_back(0);
        if (value == marked) ++lengths.back();
        before = value;
    }
    return lengths;
}

/// Along any cells, so that the lines cross in every way.
Test add_runs(Rules& rules, Rng& rng) {
    const std::vector<Cell> cells = some_cells(rules.board().size(), 4, 9, rng);
    std::vector<int> values(cells.size());
    for (int& value : values) value = rng.below(2);
    const std::vector<int> lengths = runs_along(values);
    runs(rules, rules.are(cells), lengths, {});
    return [=](const Board& board) { return runs_along(values_in(board, cells)) == lengths; };
}

struct Kind {
    std::string name;
    Size size;
    const AnswerLayer* layer;
    std::function<Test(Rules&, Rng&)> add;
    int most_rules = 1;
};

const std::vector<Kind>& kinds() {
    static const std::vector<Kind> all{
        {"counts", {3, 3}, &model_marks, [](Rules& rules, Rng& rng) { return add_count(rules, rng, 5); }, 9},
        {"large_counts", {4, 3}, &model_marks, add_large_count},
        {"sums", {3, 2}, &three_digits, add_sum, 3},
        {"different_sums", {2, 2}, &six_digits, add_different_sum, 3},
        {"tables", {3, 2}, &three_digits, add_table, 3},
        {"all_different", {2, 2}, &six_digits, add_all_different, 2},
        {"hidden_facts", {3, 3}, &model_marks, add_hidden, 2},
        {"letters", {3, 2}, &two_letters, add_letters, 4},
        {"own_rules", {3, 3}, &model_marks, add_own, 4},
        {"careless_own_rules", {3, 3}, &model_marks, add_own_that_watches_too_little, 4},
        {"connected_cells", {4, 3}, &model_marks, add_connected},
        {"connected_links", {3, 3}, &model_centers, add_connected_links},
        {"links_without_loops", {3, 3}, &model_centers, add_no_loops},
        {"cells_without_loops", {4, 3}, &model_marks, add_marks_without_loops},
        {"center_loop", {4, 2}, &model_centers, add_center_loop},
        {"side_loop", {4, 1}, &model_sides, add_side_loop},
        {"sized_regions", {4, 3}, &model_marks, add_sized_regions},
        {"islands", {4, 3}, &model_marks, add_islands},
        {"runs", {4, 3}, &model_marks, add_runs, 3},
        {"pieces", {3, 3}, &model_marks, add_one_piece},
        {"division", {3, 3}, &model_walls, add_division}};
    return all;
}

} // namespace

void RandomModel::for_each_board(const std::function<void(const Board&, bool)>& visit) const {
    const std::vector<int>& values = rules->values(0);
    Board tried = board;
    const std::function<void(int)> fill_from = [&](int slot) {
        if (slot == count_of(tried.slots(0)))
            return visit(tried, std::all_of(tests.begin(), tests.end(),
                                            [&](const Test& passes) { return passes(tried); }));
        if (!rules->is_playable(0, slot)) return fill_from(slot + 1);
        for (const int value : values) {
            tried.slots(0)[static_cast<std::size_t>(slot)].value = value;
            fill_from(slot + 1);
        }
    };
    fill_from(0);
}

std::vector<Board> RandomModel::solutions() const {
    std::vector<Board> found;
    for_each_board([&](const Board& tried, bool passes) {
        if (passes) found.push_back(tried);
    });
    return found;
}

const std::vector<std::string>& kinds_of_rule() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        for (const Kind& kind : kinds()) all.push_back(kind.name);
        return all;
    }();
    return names;
}

RandomModel random_model(const std::string& kind, std::uint64_t seed, bool has_counts) {
    const Kind& chosen =
        *std::find_if(kinds().begin(), kinds().end(), [&](const Kind& each) { return each.name == kind; });
    Rng rng{seed};
    const Board board{chosen.size, Layers{*chosen.layer}};
    RandomModel model{board, std::make_unique<Rules>(board)};
    for (int left = rng.between(1, chosen.most_rules); left > 0; --left)
        model.tests.push_back(chosen.add(*model.rules, rng));
    for (int left = has_counts ? rng.between(1, 4) : 0; left > 0; --left)
        model.tests.push_back(add_count(*model.rules, rng, 4));
    model.rules->finish();
    return model;
}

} // namespace gridplay::logic

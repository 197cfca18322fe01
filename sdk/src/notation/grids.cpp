// Boards as ordinary grids.

#include "notation/grids.hpp"
#include "layers/givens.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>
#include <gridplay/logic/layers/clue_kinds.hpp>
#include <gridplay/logic/puzzle/text.hpp>

namespace gridplay::logic {

namespace {

/// A longer run of digits is a row of cells.
constexpr std::size_t longest_given = 2;
/// Nobody publishes a logic puzzle of one row, so 16 cells in a row are a 4x4 board.
constexpr int longest_likely_row = 15;

using ReadValue = std::function<std::optional<int>(std::string_view)>;

Cells read_cells(BoardText text, GridForm form, const ReadValue& read_value) {
    const auto read_cell = [&](std::string_view mark) -> std::optional<WrittenCell> {
        if (mark.empty()) return WrittenCell{};
        if (mark == "." || mark == "-" || mark == "_") return WrittenCell{blank, mark.front()};
        const std::optional<int> value = read_value(mark);
        return value ? std::optional{WrittenCell{*value, mark.front()}} : std::nullopt;
    };
    const std::string cell = concat(form.cell, " or a dot");
    form.cell = cell;
    form.longest_likely_row = longest_likely_row;
    const Grid<WrittenCell> grid = read_grid(text, form, read_cell);
    return {grid.size(), values_of(grid)};
}

Board read_grid_of_clues(const Genre& genre, const ClueLayer& layer, BoardText text) {
    const int margin = layer.places({1, 1}).front().cell == Cell{-1, -1} ? 1 : 0;
    const SizeRange sizes = genre.read_sizes();
    const std::string wanted = layer.what_a_clue_is();
    const GridForm form{.cell = wanted,
                        .compact = true,
                        .max = {sizes.max.width + margin, sizes.max.height + margin},
                        .may_be_canonical = genre.largest_board.empty()};
    const Cells cells = read_cells(text, form, [&](std::string_view mark) -> std::optional<int> {
        // Where numbers start at 1, programs write 0 for a blank.
        return mark == "0" && !layer.clue_of("0") && layer.clue_of("1") ? blank : layer.clue_of(mark);
    });
    const Size size{cells.size.width - margin, cells.size.height - margin};
    require_size(size, sizes.min, sizes.max);
    Board board{size, genre.layers};
    for (const Cell cell : cells.size.cells()) {
        const Cell place{cell.row - margin, cell.column - margin};
        const int clue = cells.values[static_cast<std::size_t>(cells.size.index_of(cell))];
        if (clue == blank && !size.contains(place))
            throw Error(concat(name_of(cell), ": the top row and the left column must be blocks"));
        board.set_clue(layer, place, clue);
    }
    return board;
}

Board read_grid_of_givens(const Genre& genre, BoardText text) {
    const SizeRange sizes = genre.read_sizes();
    const bool has_zeros = dynamic_cast<const Digits*>(&genre.layers.answer(0)) == nullptr;
    const GridForm form{.cell = "a number", .compact = true, .max = sizes.max, .may_be_canonical = false};
    const Cells cells = read_cells(text, form, [has_zeros](std::string_view mark) -> std::optional<int> {
        if (mark == "0") return has_zeros ? 0 : blank;
        const std::optional<int> number = mark.front() == '0' ? std::nullopt : to_number(mark);
        return number > 0 && mark.size() <= longest_given ? number : std::nullopt;
    });
    require_size(cells.size, sizes.min, sizes.max);
    Board board{cells.size, genre.layers};
    set_givens(board, cells.values);
    return board;
}

} // namespace

std::vector<int> givens_of(const Board& board) {
    return givens_in(board, board.first_layer(false));
}

void set_givens(Board& board, std::span<const int> values) {
    set_givens_in(board, board.first_layer(false), values);
}

std::vector<int> clues_of(const Board& board) {
    std::vector<int> clues;
    for (const Cell cell : board.cells()) clues.push_back(board.clue(cell));
    return clues;
}

void set_clues(Board& board, const std::vector<int>& clues) {
    for (const Cell cell : board.cells())
        board.set_clue(cell, clues[static_cast<std::size_t>(board.size().index_of(cell))]);
}

std::optional<Cell> second_kind_of_blank(const Grid<WrittenCell>& grid) {
    char first_mark = 0;
    for (const Cell cell : grid.cells()) {
        if (grid[cell].value != blank || grid[cell].mark == 0) continue;
        if (first_mark == 0) first_mark = grid[cell].mark;
        if (grid[cell].mark != first_mark) return cell;
    }
    return std::nullopt;
}

std::vector<int> values_of(const Grid<WrittenCell>& grid) {
    if (const std::optional<Cell> odd = second_kind_of_blank(grid))
        throw Error(concat(name_of(*odd), ": '", grid[*odd].mark,
                           "' is a second mark for a blank cell; write '.' for every one"));
    std::vector<int> values;
    values.reserve(static_cast<std::size_t>(grid.size().area()));
    for (const Cell cell : grid.cells()) values.push_back(grid[cell].value);
    return values;
}

Cells read_marks(BoardText text, std::string_view marks, const SizeRange& sizes, bool may_be_canonical) {
    const Symbols symbols{marks};
    const std::string wanted = symbols.what_a_clue_is();
    const GridForm form{
        .cell = wanted, .compact = true, .max = sizes.max, .may_be_canonical = may_be_canonical};
    return read_cells(text, form, [&](std::string_view mark) { return symbols.clue_of(mark); });
}

Cells read_id_or_marks(BoardText text, const TathamGame& game, std::string_view marks,
                       const SizeRange& sizes) {
    const std::optional<TathamId> id = find_tatham_id(text.text, game);
    if (!id) return read_marks(text, marks, sizes, /*may_be_canonical=*/false);
    require_size(id->size, {1, 1}, sizes.max);
    return {id->size, run_lengths::read(id->body, id->size.area(), marks), id->parameters};
}

std::optional<Board> read_plain_grid(const Genre& genre, BoardText text) {
    const std::span<const ClueLayer* const> clues = genre.layers.clues();
    if (clues.empty() && genre.layers.answer(0).fills_every_place()) return read_grid_of_givens(genre, text);
    if (clues.size() != 1 || clues.front()->where() != Where::cells ||
        clues.front()->what_a_clue_is().empty())
        return std::nullopt;
    return read_grid_of_clues(genre, *clues.front(), text);
}

} // namespace gridplay::logic

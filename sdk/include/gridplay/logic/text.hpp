#pragma once

#include <gridplay/reader/grid_reader.hpp>
#include <gridplay/puzzle/info.hpp>
#include <gridplay/logic/groups.hpp>
#include <gridplay/text/run_lengths.hpp>
#include <gridplay/text/tatham.hpp>

#include <span>

// The parts of a puzzle's text. Lists of cells are in reading order.
namespace gridplay::logic {

inline std::vector<int> givens_of(const Board& board) {
    std::vector<int> values;
    for (const Cell cell : board.cells())
        values.push_back(board[Place{cell}].is_given ? board.value(cell) : blank);
    return values;
}

inline void set_givens(Board& board, std::span<const int> values) {
    const bool are_digits = board.entry() == Entry::digits;
    for (const Cell cell : board.cells()) {
        const int value = values[static_cast<std::size_t>(board.size().index_of(cell))];
        if (value > (are_digits ? board.size().width : 1) || (are_digits && value == 0))
            throw Error(concat(name_of(cell), " can't be ", value, " on a ", board.size(), " board"));
        board.give(cell, value);
    }
}

inline std::vector<int> clues_of(const Board& board) {
    std::vector<int> clues;
    for (const Cell cell : board.cells()) clues.push_back(board.clue(cell));
    return clues;
}

inline void set_clues(Board& board, const std::vector<int>& clues) {
    for (const Cell cell : board.cells())
        board.set_clue(cell, clues[static_cast<std::size_t>(board.size().index_of(cell))]);
}

/// A digit's clue is its value, and any other character's is its code.
constexpr int clue_of_mark(char mark) {
    return is_digit(mark) ? mark - '0' : mark;
}

inline std::string mark_of_clue(int clue) {
    return clue < 'A' ? concat(clue) : concat(static_cast<char>(clue));
}

struct Cells {
    Size size;
    std::vector<int> values;
    std::string parameters{}; ///< What follows the size in an ID.
};

/// A cell of a grid, and the character that it was written as; 0 for an empty field.
struct WrittenCell {
    int value = blank;
    char mark = 0;

    /// Two marks for a blank are the same cell.
    bool operator==(const WrittenCell& other) const { return value == other.value; }
};

/// The first cell with a second mark for a blank. It may show something that the puzzle lacks, or be a
/// border.
inline std::optional<Cell> second_kind_of_blank(const Grid<WrittenCell>& grid) {
    char first_mark = 0;
    for (const Cell cell : grid.cells()) {
        if (grid[cell].value != blank || grid[cell].mark == 0) continue;
        if (first_mark == 0) first_mark = grid[cell].mark;
        if (grid[cell].mark != first_mark) return cell;
    }
    return std::nullopt;
}

inline std::vector<int> values_of(const Grid<WrittenCell>& grid) {
    if (const std::optional<Cell> odd = second_kind_of_blank(grid))
        throw Error(concat(name_of(*odd), ": '", grid[*odd].mark,
                           "' is a second mark for a blank cell; write '.' for every one"));
    std::vector<int> values;
    for (const Cell cell : grid.cells()) values.push_back(grid[cell].value);
    return values;
}

/// An ordinary grid. Each of `marks` is a clue, and one of '.', '-' and '_' is empty.
inline Cells read_marks(BoardText text, std::string_view marks, const SizeRange& sizes,
                        bool may_be_canonical = true) {
    std::string cell;
    for (const char mark : marks) cell += concat(cell.empty() ? "" : ", ", mark);
    cell += " or a dot";
    const auto read_cell = [marks](std::string_view mark) -> std::optional<WrittenCell> {
        if (mark.empty()) return WrittenCell{};
        if (mark == "." || mark == "-" || mark == "_") return WrittenCell{blank, mark.front()};
        if (mark.size() != 1 || marks.find(to_upper(mark.front())) == std::string_view::npos)
            return std::nullopt;
        return WrittenCell{clue_of_mark(to_upper(mark.front())), mark.front()};
    };
    const GridForm form{
        .cell = cell, .compact = true, .max = sizes.max, .may_be_canonical = may_be_canonical};
    const Grid<WrittenCell> grid = read_grid(text, form, read_cell);
    return {grid.size(), values_of(grid)};
}

/// A game ID of Simon Tatham's with one character for each clue, or else an ordinary grid.
inline Cells read_id_or_marks(BoardText text, const TathamGame& game, std::string_view marks,
                              const SizeRange& sizes) {
    const std::optional<TathamId> id = find_tatham_id(text.text, game);
    if (!id) return read_marks(text, marks, sizes, /*may_be_canonical=*/false);
    require_size(id->size, {1, 1}, sizes.max);
    return {id->size, run_lengths::read(id->body, id->size.area(), marks), id->parameters};
}

/// For a puzzle with no notation of its own: the size and the variant, and then the givens and each layer of
/// clues with its margin, divided by commas.
inline std::string write_plain_id(const Board& board) {
    std::string text = concat(board.size(), board.variant, ':');
    if (board.entry() != Entry::edges) text += run_lengths::write(givens_of(board), false);
    for (int layer = 0; layer < board.layers(); ++layer) {
        std::vector<int> clues;
        for (const Cell cell : board.clue_cells()) clues.push_back(board.clue(cell, layer));
        text += concat(',', run_lengths::write(clues, false));
    }
    return text;
}

inline Board read_plain_id(std::string_view text, Entry entry, const SizeRange& sizes) {
    constexpr int most_layers = 8;
    text = trim(text);
    const bool has_colon = text.find(':') != std::string_view::npos;
    const std::string_view head = take_until(text, ':');
    const std::string_view size_text = head.substr(0, head.find_first_not_of("0123456789x"));
    const std::optional<Size> size = to_size(size_text);
    if (!size || !has_colon)
        throw Error("a board begins with its size and a colon, as 'gridplay new' writes it");
    require_size(*size, sizes.min, sizes.max);
    require_shape(*size, entry);
    Board board{*size, entry};
    board.variant = head.substr(size_text.size());
    if (!std::all_of(board.variant.begin(), board.variant.end(), is_letter))
        throw Error("only letters may follow the size");
    const std::string_view givens = take_until(text, ',');
    if (entry != Entry::edges) set_givens(board, run_lengths::read(givens, size->area()));
    for (int layer = 0; !text.empty(); ++layer) {
        if (layer == most_layers) throw Error("the board has too many layers of clues");
        const std::vector<Cell> cells = board.clue_cells();
        const std::vector<int> clues =
            run_lengths::read(take_until(text, ','), static_cast<int>(cells.size()));
        for (std::size_t index = 0; index < cells.size(); ++index)
            board.set_clue(cells[index], clues[index], layer);
    }
    return board;
}

/// A row a line, with '*' for a mark. Lines are drawn between dots.
inline std::string write_picture(const Board& board) {
    const auto clue_or = [&](Cell cell, std::string_view otherwise) {
        return board.clue(cell) != blank ? mark_of_clue(board.clue(cell)) : std::string{otherwise};
    };
    std::string text;
    if (board.entry() != Entry::edges) {
        for (const Cell cell : board.cells()) {
            const int value = board.value(cell);
            if (cell != Cell{}) text += cell.column == 0 ? '\n' : ' ';
            text += board.entry() == Entry::marks ? (value == marked ? "*" : clue_or(cell, "."))
                                                  : concat(value == blank ? '.' : symbol_of(value));
        }
        return text;
    }
    const auto line_or_gap = [&](Cell cell, Direction side, std::string_view line) {
        return board[Place{cell, side}].value == marked ? std::string{line} : std::string(line.size(), ' ');
    };
    const auto add_dots = [&](int index, Direction side) {
        for (const Cell cell : row(board.size(), index).cells) text += '+' + line_or_gap(cell, side, "---");
        text += '+';
    };
    add_dots(0, Direction::up);
    for (const Cell cell : board.cells()) {
        if (cell.column == 0) text += '\n' + line_or_gap(cell, Direction::left, "|");
        text += concat(' ', clue_or(cell, " "), ' ', line_or_gap(cell, Direction::right, "|"));
        if (cell.column + 1 < board.size().width) continue;
        text += '\n';
        add_dots(cell.row, Direction::down);
    }
    return text;
}

} // namespace gridplay::logic

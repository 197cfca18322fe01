#include "notation.hpp"

#include <gridplay/grid_reader.hpp>

namespace lights_out {

namespace {

constexpr std::string_view wrap_prefix = "wrap:";
constexpr std::string_view hex_digits = "0123456789abcdef";

/// A letter O is lit beside dots and dark beside crosses, so it is settled only once the whole board is read.
enum class Mark : std::uint8_t { dark, lit, letter_o, digit_dark, digit_lit };

std::optional<Mark> read_mark(std::string_view text) {
    const auto is_one_of = [text](std::initializer_list<std::string_view> marks) {
        return std::any_of(marks.begin(), marks.end(),
                           [text](std::string_view mark) { return equal_ignoring_case(text, mark); });
    };
    if (text == "0") return Mark::digit_dark;
    if (text == "1") return Mark::digit_lit;
    if (is_one_of({"o"})) return Mark::letter_o;
    if (is_one_of({"#", "*", "x", "@", "on", "true", "■", "●", "█", "◼", "▪", "★", "•", "💡", "🟨", "🟡"}))
        return Mark::lit;
    if (is_one_of({".", "-", "_", "off", "false", "□", "○", "░", "◻", "▫", "☆", "·", "⬛", "⚫"}))
        return Mark::dark;
    return std::nullopt;
}

BitGrid read_lights(BoardText board) {
    const Grid<Mark> marks = read_grid(
        board, {.cell = "a light; write 1 for on and 0 for off", .compact = true, .max = largest_cross},
        read_mark);
    const std::optional<Cell> letter_o = marks.find(Mark::letter_o);
    const bool o_is_lit = letter_o && marks.find(Mark::dark);
    if (letter_o && (marks.find(Mark::digit_dark) || marks.find(Mark::digit_lit) ||
                     o_is_lit == marks.find(Mark::lit).has_value())) {
        throw Error(concat(name_of(*letter_o),
                           ": the letter 'O' could be on or off here; write 1 for on and 0 for off"));
    }
    BitGrid lit{marks.size()};
    for (const Cell cell : marks.cells()) {
        const Mark mark = marks[cell];
        if (mark == Mark::lit || mark == Mark::digit_lit || (mark == Mark::letter_o && o_is_lit))
            lit.set(cell);
    }
    return lit;
}

/// Flip's bit strings: hexadecimal, with the first bit highest.
class HexBits {
public:
    HexBits(std::string_view digits, std::size_t bits, std::string_view part) : digits_(digits) {
        if (const std::size_t wrong = digits.find_first_not_of("0123456789abcdefABCDEF");
            wrong != std::string_view::npos) {
            throw Error(concat("the Flip ID's ", part, " has ", quote(first_character(digits.substr(wrong))),
                               " at digit ", wrong + 1, ", which is not hexadecimal"));
        }
        if (digits.size() != (bits + 3) / 4) {
            throw Error(concat("the Flip ID's ", part, " has ", digits.size(),
                               " digits where its size needs ", (bits + 3) / 4));
        }
    }

    BitGrid next_grid(Size size) {
        BitGrid grid{size};
        for (const Cell cell : size.cells()) {
            if ((hex_digits.find(to_lower(digits_[at_ / 4])) & (8U >> (at_ % 4))) != 0) grid.set(cell);
            ++at_;
        }
        return grid;
    }

private:
    std::string_view digits_;
    std::size_t at_ = 0;
};

std::string write_hex(std::span<const BitGrid> grids) {
    std::string digits;
    std::size_t at = 0;
    for (const BitGrid& grid : grids) {
        for (const Cell cell : grid.size().cells()) {
            if (at % 4 == 0) digits += '\0';
            if (grid[cell]) digits.back() = static_cast<char>(digits.back() | (8 >> (at % 4)));
            ++at;
        }
    }
    for (char& digit : digits) digit = hex_digits[static_cast<std::size_t>(digit)];
    return digits;
}

bool has_patterns(const Board& board, const Patterns& patterns) {
    for (const Cell cell : board.size().cells()) {
        if (pattern_of(board, cell) != patterns[static_cast<std::size_t>(board.size().index_of(cell))])
            return false;
    }
    return true;
}

/// One board has one text, so patterns that spell out the cross or the wrap are written as that.
Shape plainest_shape(Size size, const Patterns& patterns) {
    for (const Shape shape : {Shape::cross, Shape::wrap}) {
        if (has_patterns({BitGrid{size}, shape}, patterns)) return shape;
    }
    return Shape::custom;
}

Board read_flip_id(GameId id) {
    require_size(id.size, {1, 1}, largest_cross);
    const auto cells = static_cast<std::size_t>(id.size.area());
    if (id.body.find(',') == std::string_view::npos)
        throw Error("a Flip ID is WxH:MATRIX,GRID, but this has no comma");
    HexBits matrix{take_until(id.body, ','), cells * cells, "matrix"};
    Board board{HexBits{id.body, cells, "grid"}.next_grid(id.size)};
    if (id.size.area() > 4 * largest_other_shape.area()) require_shape_fits(Shape::custom, id.size);

    Patterns patterns;
    for (std::size_t cell = 0; cell < cells; ++cell) patterns.push_back(matrix.next_grid(id.size));
    board.shape = plainest_shape(id.size, patterns);
    require_shape_fits(board.shape, id.size);
    if (board.shape == Shape::custom) board.patterns = std::make_shared<const Patterns>(std::move(patterns));
    return board;
}

/// Where "wrap:" starts a line, which may be below a title.
std::size_t find_wrap_prefix(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = trim(take_until(rest, '\n'));
        const std::string_view start = line.substr(line.starts_with('"') ? 1 : 0, wrap_prefix.size());
        if (equal_ignoring_case(start, wrap_prefix))
            return static_cast<std::size_t>(start.data() - text.data());
    }
    return std::string_view::npos;
}

} // namespace

Board read_board(BoardText board) {
    if (const std::optional<GameId> id = find_game_id(board.text)) return read_flip_id(*id);
    const std::size_t prefix = find_wrap_prefix(board.text);
    if (prefix == std::string_view::npos) return {read_lights(board)};

    Board wrapping{read_lights({std::string{board.text}.erase(prefix, wrap_prefix.size()), board.size}),
                   Shape::wrap};
    require_shape_fits(wrapping.shape, wrapping.size());
    return wrapping;
}

std::string write_board(const Board& board) {
    const Shape shape =
        board.shape == Shape::custom ? plainest_shape(board.size(), *board.patterns) : board.shape;
    if (shape == Shape::custom)
        return concat(board.size(), ':', write_hex(*board.patterns), ',', write_hex({&board.lit, 1}));

    std::string text{shape == Shape::wrap ? wrap_prefix : ""};
    for (const Cell cell : board.size().cells()) {
        if (cell.column == 0 && cell.row > 0) text += '/';
        text += static_cast<char>('0' + static_cast<int>(board.lit[cell]));
    }
    return text;
}

} // namespace lights_out

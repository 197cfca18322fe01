#include "notation.hpp"

#include <gridplay/grid_reader.hpp>
#include <gridplay/tatham.hpp>

namespace lights_out {

namespace {

constexpr std::string_view wrap_prefix = "wrap:";
constexpr std::string_view hex_digits = "0123456789abcdef";

enum class Meaning : std::uint8_t { dark, lit, letter_o };

struct Mark {
    std::string_view text;
    Meaning meaning;
};

constexpr std::string_view how_to_write = "write 1 for on and 0 for off";

const std::vector<Mark>& known_marks() {
    static const std::vector<Mark> known = [] {
        std::vector<Mark> marks{{"O", Meaning::letter_o}};
        for (const char* lit :
             {"1", "#", "*", "x", "@", "on", "true", "■", "●", "█", "◼", "▪", "★", "•", "💡", "🟨", "🟡"})
            marks.push_back({lit, Meaning::lit});
        for (const char* dark :
             {"0", ".", "-", "_", "off", "false", "□", "○", "░", "◻", "▫", "☆", "·", "⬛", "⚫"})
            marks.push_back({dark, Meaning::dark});
        return marks;
    }();
    return known;
}

/// Its place among the known marks.
std::optional<std::uint8_t> read_mark(std::string_view text) {
    const std::vector<Mark>& known = known_marks();
    const auto found = std::find_if(known.begin(), known.end(), [text](const Mark& mark) {
        return equal_ignoring_case(text, mark.text);
    });
    if (found == known.end()) return std::nullopt;
    return static_cast<std::uint8_t>(found - known.begin());
}

/// Which of the board's marks is the lit one, if any. Each state has one mark.
std::optional<std::uint8_t> lit_mark_of(const Grid<std::uint8_t>& marks) {
    std::vector<int> uses(known_marks().size());
    for (int index = 0; index < marks.size().area(); ++index) ++uses[marks[index]];
    std::vector<std::uint8_t> used;
    for (std::size_t mark = 0; mark < uses.size(); ++mark) {
        if (uses[mark] > 0) used.push_back(static_cast<std::uint8_t>(mark));
    }
    // The rarest is the likeliest to be the slip.
    std::stable_sort(used.begin(), used.end(),
                     [&](std::uint8_t a, std::uint8_t b) { return uses[a] > uses[b]; });
    const auto refuse = [&](std::uint8_t mark, const std::string& cause) {
        throw Error(concat(name_of(*marks.find(mark)), ": ", quote(known_marks()[mark].text), cause, "; ",
                           how_to_write));
    };
    if (used.size() > 2) refuse(used.back(), " is a third mark, and a light has two states");

    std::array<std::optional<std::uint8_t>, 3> by_meaning;
    for (const std::uint8_t mark : used) {
        const auto earlier =
            std::exchange(by_meaning[static_cast<std::size_t>(known_marks()[mark].meaning)], mark);
        if (earlier)
            refuse(mark,
                   concat(" and ", quote(known_marks()[*earlier].text), " are two marks for one state"));
    }
    const auto [dark, lit, letter_o] = by_meaning;
    if (!letter_o || lit == read_mark("x")) return lit;
    if (!dark || dark == read_mark("0")) refuse(*letter_o, ", the letter, could be on or off here");
    return letter_o;
}

BitGrid read_lights(BoardText board) {
    const std::string cell = concat("a light; ", how_to_write);
    const Grid<std::uint8_t> marks =
        read_grid(board, {.cell = cell, .compact = true, .max = largest_cross}, read_mark);
    const std::optional<std::uint8_t> lit_mark = lit_mark_of(marks);
    BitGrid lit{marks.size()};
    for (const Cell place : marks.cells()) {
        if (marks[place] == lit_mark) lit.set(place);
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

Board read_flip_id(const TathamId& id) {
    std::string_view body = id.body;
    require_size(id.size, {1, 1}, largest_cross);
    const auto cells = static_cast<std::size_t>(id.size.area());
    if (body.find(',') == std::string_view::npos)
        throw Error("a Flip ID is WxH:MATRIX,GRID, but this has no comma");
    HexBits matrix{take_until(body, ','), cells * cells, "matrix"};
    Board board{HexBits{body, cells, "grid"}.next_grid(id.size)};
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

/// A board in rows takes the given shape, or else the cross.
Board read_any_form(BoardText board, std::optional<Shape> given) {
    if (const std::optional<TathamId> id = find_tatham_id(board.text, {.name = "Flip", .parameters = "cr"}))
        return read_flip_id(*id);
    const std::size_t prefix = find_wrap_prefix(board.text);
    if (prefix == std::string_view::npos) return {read_lights(board), given.value_or(Shape::cross)};
    return {read_lights({std::string{board.text}.erase(prefix, wrap_prefix.size()), board.size}),
            Shape::wrap};
}

} // namespace

Board read_board(BoardText text, const GivenOptions& given) {
    std::optional<Shape> shape;
    // "random" only shapes deals.
    if (given.text("shape").value_or("random") != "random")
        shape = static_cast<Shape>(*given.number("shape"));
    Board board = read_any_form(text, shape);
    require_shape_fits(board.shape, board.size());
    if (shape && shape != board.shape)
        throw Error(concat("the board has a shape of its own, which is not shape=", *given.text("shape")));
    return board;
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

#include "flip_id.hpp"

namespace lights_out {

namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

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

} // namespace

Shape plainest_shape(Size size, const Patterns& patterns) {
    for (const Shape shape : {Shape::cross, Shape::wrap}) {
        if (has_patterns({Lights{size, 2}, shape}, patterns)) return shape;
    }
    return Shape::custom;
}

void read_matrix(Board& board, std::string_view digits) {
    const auto cells = static_cast<std::size_t>(board.size().area());
    HexBits matrix{digits, cells * cells, "matrix"};
    board.shape = Shape::custom;
    // A somewhat larger one may yet turn out to be the cross.
    if (board.size().area() > 4 * largest_other_shape.area()) require_size_fits(board);

    Patterns patterns;
    for (std::size_t cell = 0; cell < cells; ++cell) patterns.push_back(matrix.next_grid(board.size()));
    board.shape = plainest_shape(board.size(), patterns);
    if (board.shape == Shape::custom) board.patterns = std::make_shared<const Patterns>(std::move(patterns));
}

std::string write_matrix(const Board& board) {
    return write_hex(*board.patterns);
}

Board read_flip_id(const TathamId& id) {
    std::string_view grid = id.body;
    require_size(id.size, {1, 1}, largest_cross);
    if (grid.find(',') == std::string_view::npos)
        throw Error("a Flip ID is WxH:MATRIX,GRID, but this has no comma");
    Board board{Lights{id.size, 2}};
    read_matrix(board, take_until(grid, ','));
    board.lights.bits() = HexBits{grid, static_cast<std::size_t>(id.size.area()), "grid"}.next_grid(id.size);
    return board;
}

std::string write_flip_id(const Board& board) {
    return concat(board.size(), ':', write_matrix(board), ',', write_hex({&board.lights.bits(), 1}));
}

} // namespace lights_out

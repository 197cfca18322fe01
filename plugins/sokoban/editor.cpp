#include "editor.hpp"

#include "notation.hpp"

namespace sokoban {

namespace {

enum class Tool : std::uint8_t { wall, box, goal, player };

/// XSB squares, with a spare ring round the level for it to grow into.
Grid<char> squares_of(const Board& board) {
    Grid<char> squares{{board.size().width + 2, board.size().height + 2}, '-'};
    for (const Cell cell : board.boxes.cells())
        squares[Cell{cell.row + 1, cell.column + 1}] = square_in(board, cell);
    return squares;
}

/// What a square becomes under a tool. Each string pairs the squares that turn into each other.
char toggled(char square, Tool tool) {
    constexpr std::array<std::string_view, 4> pairs{"-#", "-$.*", "-.$*@+", "-@.+"};
    const std::string_view paired = pairs[static_cast<std::size_t>(tool)];
    const std::size_t place = paired.find(square);
    return place == std::string_view::npos ? square : paired[place ^ 1U];
}

std::optional<Board> edited(const Board& board, Tool tool, Cell cell) {
    Grid<char> squares = squares_of(board);
    const auto square_at = [&squares](Cell place) -> char& {
        return squares[Cell{place.row + 1, place.column + 1}];
    };
    const bool is_wall = board.floor->walls()[cell];
    if (is_wall) tool = Tool::wall;
    if (tool != Tool::wall && board.floor->square_at(cell) == 0) return std::nullopt;
    if (toggled(square_at(cell), tool) == square_at(cell) || (tool == Tool::player && cell == board.player))
        return std::nullopt;
    if (tool == Tool::player) square_at(board.player) = toggled(square_at(board.player), tool);
    square_at(cell) = toggled(square_at(cell), tool);
    for (const Cell offset : Size{3, is_wall ? 3 : 0}.cells()) {
        const Cell near{cell.row + offset.row - 1, cell.column + offset.column - 1};
        if (near != cell && square_at(near) == '-' && board.floor->square_at(near) == 0)
            square_at(near) = '#';
    }
    std::string text = write_grid(squares, [](char square) { return square; });
    std::replace(text.begin(), text.end(), '/', '|');
    try {
        return board_from({{text, 1}}, Counts::may_differ);
    } catch (const Error&) {
        // It would be too large.
        return std::nullopt;
    }
}

} // namespace

std::optional<Board> edit(const Board& board, Ui& ui, const Event& event) {
    for (std::size_t tool = 0; tool < tool_names.size(); ++tool) {
        const char32_t key = static_cast<unsigned char>(to_lower(tool_names[tool][0]));
        if (event.button() == static_cast<int>(tool) || event.character() == key) ui.tool = tool;
    }
    const std::optional<Cell> cell = ui.cursor.follow(event, board.size());
    return cell ? edited(board, static_cast<Tool>(ui.tool), *cell) : std::nullopt;
}

} // namespace sokoban

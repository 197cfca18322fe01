#include "input.hpp"

namespace fifteen {

namespace {

using Response = gridplay::Response<Direction>;

/// The moves that slide a tile and all those between it and the gap. None if it isn't in line.
Moves run_from(const Board& board, Cell cell) {
    const std::optional<Direction> way = direction_between(cell, board.gap);
    return way ? Moves(static_cast<std::size_t>(distance(cell, board.gap)), *way) : Moves{};
}

Board with_swap(const Board& board, Cell a, Cell b) {
    Grid<Tile> tiles = board.tiles;
    std::swap(tiles[a], tiles[b]);
    return {std::move(tiles), *board.goal};
}

/// Puts the typed tile at the cursor and moves on, so that a real puzzle can be typed in reading order.
std::optional<Board> place_typed_tile(const Board& board, Ui& ui) {
    const Cell cell = ui.cursor.cell().value_or(Cell{});
    const std::optional<Cell> source =
        board.tiles.find(to_number<Tile>(std::exchange(ui.typed, {})).value_or(0));
    if (!source) return std::nullopt;
    ui.cursor.show_at(board.size().cell_at((board.size().index_of(cell) + 1) % board.size().area()));
    return with_swap(board, cell, *source);
}

} // namespace

Response input(const Board& board, Ui& ui, const Event& event, const Options& options) {
    if (const std::optional<Direction> arrow = event.arrow()) {
        const Direction move = options.flag("reverse-arrows") ? opposite(*arrow) : *arrow;
        return board.allows(move) ? Response::play(move) : Response::refuse();
    }
    if (event.kind == Event::Kind::cancel || event.kind == Event::Kind::pointer_leave) ui.has_met_gap = false;
    if (event.is_pointer() && event.cell() == board.gap) ui.has_met_gap = true;
    const bool hovers = event.kind == Event::Kind::pointer_move && options.flag("hover") && ui.has_met_gap;
    if (!(event.pressed() || hovers) || board.tiles.get(event.cell()) == 0) return {};
    const Moves run = run_from(board, event.cell());
    if (!run.empty()) return Response::play_all(run);
    return hovers ? Response{} : Response::refuse("only a tile in the gap's row or column can slide");
}

std::optional<Board> edit(const Board& board, Ui& ui, const Event& event) {
    constexpr std::size_t most_digits = 4;
    if (const std::optional<int> button = event.button()) {
        const bool is_named = *button < own_goal_button;
        return Board{board.tiles,
                     is_named ? *Goal::named(Goal::names.at(static_cast<std::size_t>(*button)), board.size())
                              : Goal{board.tiles}};
    }
    if (const char32_t typed = event.character();
        typed >= '0' && typed <= '9' && ui.typed.size() < most_digits) {
        ui.typed += static_cast<char>(typed);
        ui.cursor.show_at(ui.cursor.cell().value_or(Cell{}));
        return std::nullopt;
    }
    if (event.confirms() && !ui.typed.empty()) return place_typed_tile(board, ui);
    if (event.kind != Event::Kind::character) ui.typed.clear();
    if (event.kind == Event::Kind::cancel) ui.picked.reset();

    const std::optional<Cell> chosen = ui.cursor.follow(event, board.size());
    if (!chosen) return std::nullopt;
    const std::optional<Cell> first = std::exchange(ui.picked, ui.picked ? std::nullopt : chosen);
    if (!first || first == chosen) return std::nullopt;
    return with_swap(board, *first, *chosen);
}

} // namespace fifteen

#include "input.hpp"

namespace sokoban {

namespace {

using Response = gridplay::Response<Move>;

Response try_step(const Board& board, Direction way) {
    const std::optional<std::string_view> cause = obstacle(board, way);
    // Walking into a wall needs no words.
    if (cause) return Response::refuse(board.boxes[board.player.step(way)] ? std::string{*cause} : "");
    return Response::play({way});
}

Response click(const Board& board, Cell cell) {
    const Square target = board.floor->square_at(cell);
    if (target == 0 || cell == board.player) return {};
    if (distance(board.player, cell) == 1) return try_step(board, *direction_between(board.player, cell));
    if (board.boxes[cell]) return Response::refuse("stand beside a box, then click it to push it");

    Walk walk{*board.floor};
    walk.explore(board.floor->square_at(board.player), board.occupied());
    if (!walk.reaches(target)) return Response::refuse("the boxes block every way there");
    Moves moves;
    for (const Direction way : walk.path_to(target)) moves.push_back({way});
    return Response::play_all(std::move(moves));
}

} // namespace

Response input(const Board& board, Cursor& cursor, const Event& event, const Options& /*options*/) {
    if (const std::optional<Direction> way = event.arrow()) return try_step(board, *way);
    if (event.kind == Event::Kind::key) return {};
    const Cursor before = cursor;
    if (const std::optional<Cell> cell = cursor.follow(event, board.size())) return click(board, *cell);
    return cursor == before ? Response{} : Response::ui_changed();
}

} // namespace sokoban

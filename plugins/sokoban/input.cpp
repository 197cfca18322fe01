#include "input.hpp"

#include "box_routes.hpp"

namespace sokoban {

namespace {

using Response = gridplay::Response<Move>;

Response try_step(const Board& board, Direction way) {
    const std::optional<std::string_view> cause = obstacle(board, way);
    // Walking into a wall needs no words.
    if (cause) return Response::refuse(board.boxes[board.player.step(way)] ? std::string{*cause} : "");
    return Response::play({way});
}

BoxRoutes routes_of(const Board& board, Cell box) {
    Occupied boxes = board.occupied();
    Walk walk{*board.floor};
    walk.explore(board.floor->square_at(board.player), boxes);
    BoxRoutes routes{*board.floor};
    routes.explore(boxes, board.floor->square_at(box), walk, false);
    return routes;
}

Response push_to(const Board& board, Cell box, Cell place) {
    const BoxRoutes routes = routes_of(board, box);
    for (std::size_t stop = 0; stop < routes.stops().size(); ++stop) {
        if (routes.stops()[stop].box == board.floor->square_at(place))
            return Response::play_all(moves_for(board, routes.pushes_to(stop)));
    }
    return Response::refuse("that box can't be pushed there");
}

Response walk_to(const Board& board, Cell cell) {
    const Square target = board.floor->square_at(cell);
    if (target == 0 || cell == board.player) return Response::ui_changed();
    Walk walk{*board.floor};
    walk.explore(board.floor->square_at(board.player), board.occupied());
    if (!walk.reaches(target)) return Response::refuse("the boxes block every way there");
    Moves moves;
    for (const Direction way : walk.path_to(target)) moves.push_back({way});
    return Response::play_all(std::move(moves));
}

} // namespace

std::vector<Cell> places_for(const Board& board, Cell box) {
    const BoxRoutes routes = routes_of(board, box);
    std::vector<Cell> places;
    for (const BoxRoutes::Stop stop : routes.stops()) {
        const Cell place = board.floor->cell_of(stop.box);
        if (place != box && std::find(places.begin(), places.end(), place) == places.end())
            places.push_back(place);
    }
    return places;
}

Response input(const Board& board, Ui& ui, const Event& event, const Options& /*options*/) {
    if (event.arrow() || event.kind == Event::Kind::cancel || (ui.picked && !board.boxes.get(*ui.picked)))
        ui.picked.reset();
    if (const std::optional<Direction> way = event.arrow()) return try_step(board, *way);
    if (event.kind == Event::Kind::key) return {};
    const Cursor before = ui.cursor;
    const std::optional<Cell> clicked = ui.cursor.follow(event, board.size());
    if (clicked && board.boxes[*clicked] && board.floor->square_at(*clicked) != 0) {
        ui.picked = ui.picked == clicked ? std::nullopt : clicked;
        if (!ui.picked || !places_for(board, *clicked).empty()) return Response::ui_changed();
        ui.picked.reset();
        return Response::refuse("that box can't be pushed from any side that you can reach");
    }
    const bool drops = event.released() && ui.picked && event.cell() != ui.picked;
    if (ui.picked && (clicked || drops))
        return push_to(board, *std::exchange(ui.picked, std::nullopt), event.cell());
    if (clicked) return walk_to(board, *clicked);
    return ui.cursor == before ? Response{} : Response::ui_changed();
}

} // namespace sokoban

// A room is carved at random, its boxes are put on their goals, and they are pulled away. Every pull can be
// pushed back, so the result has a solution.

#include "rules.hpp"

#include <set>

namespace sokoban {

namespace {

std::vector<Cell> carve_room(Size size, Rng& rng) {
    const Size inner{size.width - 2, size.height - 2};
    std::vector<Cell> cells;
    Cell digger = rng.cell(inner);
    Direction way = rng.pick(directions);
    while (std::ssize(cells) < inner.area() * 7 / 10) {
        const Cell dug{digger.row + 1, digger.column + 1};
        if (std::find(cells.begin(), cells.end(), dug) == cells.end()) cells.push_back(dug);
        if (rng.below(5) < 2) way = rng.pick(directions);
        if (inner.contains(digger.step(way))) digger = digger.step(way);
    }
    return cells;
}

Board solved_room(Size size, int boxes, Rng& rng) {
    std::vector<Cell> cells = carve_room(size, rng);
    rng.shuffle(cells);
    Grid<bool> walls{size};
    Grid<bool> goals{size};
    for (const Cell cell : cells) {
        for (const Cell around : Size{3, 3}.cells())
            walls[{cell.row + around.row - 1, cell.column + around.column - 1}] = true;
    }
    for (const Cell cell : cells) walls[cell] = false;
    for (int box = 0; box < boxes; ++box) goals[cells[static_cast<std::size_t>(box)]] = true;
    return {std::make_shared<const Floor>(walls, goals, cells.back()), goals, cells.back()};
}

struct Pulled {
    std::vector<Square> boxes;
    Square player = 0;
    int pulls = 0;
};

/// Breadth-first search by pulling, for the position that is farthest from solved and leaves few boxes on
/// goals.
std::pair<int, Pulled> hardest_position(const Board& solved) {
    constexpr std::size_t most_positions = 4000;
    const Floor& floor = *solved.floor;
    std::vector<Pulled> queue{{floor.squares_where(solved.boxes), floor.square_at(solved.player)}};
    std::set<std::pair<std::vector<Square>, Square>> seen;
    std::pair<int, Pulled> best{0, queue.front()};
    Walk walk{floor};
    for (std::size_t index = 0; index < queue.size() && seen.size() < most_positions; ++index) {
        const Pulled position = queue[index];
        Occupied occupied(floor.squares());
        for (const Square box : position.boxes) occupied[box] = 1;
        walk.explore(position.player, occupied);
        if (!seen.emplace(position.boxes, walk.lowest()).second) continue;
        const auto away = static_cast<int>(std::count_if(position.boxes.begin(), position.boxes.end(),
                                                         [&](Square box) { return !floor.is_goal(box); }));
        if (const int score = position.pulls * away * away; score > best.first) best = {score, position};

        for (std::size_t box = 0; box < position.boxes.size(); ++box) {
            for (const Direction way : directions) {
                const Square to = floor.next(position.boxes[box], way);
                if (!walk.reaches(to) || !walk.reaches(floor.next(to, way))) continue;
                Pulled next{position.boxes, floor.next(to, way), position.pulls + 1};
                next.boxes[box] = to;
                std::sort(next.boxes.begin(), next.boxes.end());
                queue.push_back(std::move(next));
            }
        }
    }
    return best;
}

} // namespace

Board shuffle(const Deal& deal, Rng& rng) {
    constexpr int rooms_to_try = 12;
    const int boxes = deal.options.number("boxes");
    const int most_boxes = (deal.size.width - 2) * (deal.size.height - 2) / 5;
    if (boxes > most_boxes)
        throw Error(concat("in a ", deal.size, " room, boxes must be from 1 to ", most_boxes));

    std::optional<Board> best;
    int best_score = 0;
    for (int room = 0; room < rooms_to_try || !best; ++room) {
        deal.job.throw_if_stopped();
        Board board = solved_room(deal.size, boxes, rng);
        const auto [score, position] = hardest_position(board);
        if (score <= best_score) continue;
        board.boxes = Grid<bool>{deal.size};
        for (const Square box : position.boxes) board.boxes[board.floor->cell_of(box)] = true;
        board.player = board.floor->cell_of(position.player);
        best = std::move(board);
        best_score = score;
    }
    return *best;
}

} // namespace sokoban

// Each hint is the furthest step of the method that the position allows, by a shortest route that keeps that
// step possible. So every move shortens the route or reaches a later step, and hints can't go in circles.

#include "hint.hpp"

#include "lines.hpp"
#include "route.hpp"

namespace fifteen {

namespace {

/// "just below", to go before a tile.
std::string_view next_to(Direction side) {
    constexpr std::array words{"just above", "just below", "just left of", "just right of"};
    return words[static_cast<std::size_t>(side)];
}

class MethodGuide {
public:
    MethodGuide(const Board& board, const Job& job) : board_(board), job_(job), finished_(board.size()) {}

    Hint<Direction> next_step() {
        for (const OuterLine& line : lines_in_order(*board_.goal)) {
            const std::size_t singles = line.cells.size() - 2;
            for (std::size_t place = 0; place < singles; ++place) {
                if (!is_right(line.cells[place])) return bring_one_home(line, place);
                finished_[line.cells[place]] = true;
            }
            const Errand first = errand_to(line.cells[singles]);
            const Errand last = errand_to(line.cells.back());
            if (!is_right(first.target) || !is_right(last.target)) return bring_pair_home(line, first, last);
            finished_[first.target] = finished_[last.target] = true;
        }
        return turn_last_three();
    }

private:
    Tile tile_for(Cell home) const { return board_.goal->tiles()[home]; }
    bool is_right(Cell cell) const { return board_.tiles[cell] == tile_for(cell); }
    Errand errand_to(Cell home) const { return {tile_for(home), home}; }

    std::optional<Moves> route(const std::vector<Errand>& errands, std::vector<Cell> lane = {}) const {
        return shortest_route(board_, errands, {finished_, std::move(lane)}, job_);
    }

    /// An arrow runs from each tile to its target, which has the tile's number on it.
    Hint<Direction> shown(Moves moves, const std::vector<Errand>& errands, std::string technique,
                          std::string sentence) const {
        Hint<Direction> step{
            .moves = std::move(moves), .sentence = std::move(sentence), .technique = std::move(technique)};
        for (const auto& [tile, target] : errands) {
            const Cell place = board_.tiles.find(tile).value();
            if (place != target) point_out_journey(step.areas, tile, place, target);
        }
        return step;
    }

    static void point_out_journey(std::vector<MarkedArea>& areas, Tile tile, Cell from, Cell to) {
        // The arrow stops short of both cells' numbers.
        constexpr float clearance = 0.12F;
        const Point whole = center_of(to) - center_of(from);
        const Point margin = whole * (clearance / length_of(whole));
        const Point start = center_of(from) + margin;
        const Point span = whole - margin * 2;
        areas.push_back({rect_of(to), MarkedArea::Role::reason, concat(tile)});
        areas.push_back({rect_of(from), MarkedArea::Role::reason});
        areas.push_back({{start.x, start.y, span.x, span.y}, MarkedArea::Role::link});
    }

    Hint<Direction> bring_one_home(const OuterLine& line, std::size_t place) const {
        const Errand errand = errand_to(line.cells[place]);
        std::string sentence = concat("bring ", errand.tile, " home");
        if (place == 0) {
            sentence = concat("start ", line.name(), ": ", sentence);
            if (!finished_.find(true)) sentence += ". To move it, keep taking the gap round in front of it";
        } else if (place <= 2) {
            sentence += concat(", without disturbing ", tile_for(line.cells[0]));
            if (place == 2) sentence += concat(" and ", tile_for(line.cells[1]));
        } else {
            sentence += concat(", without disturbing the finished part of ", line.name());
        }
        return shown(route({errand}).value(), {errand}, "one tile home", sentence);
    }

    /// With one of a line's last two tiles home, the gap couldn't get in front of the other. So the first
    /// waits in the corner, the last lines up behind it, and they go in together.
    Hint<Direction> bring_pair_home(const OuterLine& line, Errand first, Errand last) const {
        if (auto step = slide_pair_in(line, first, last)) return *step;
        if (auto step = slide_pair_in(line, last, first)) return *step;

        const Errand to_corner{first.tile, last.target};
        const Errand behind{last.tile, last.target.step(line.inward)};
        if (auto step = line_up_behind(line, to_corner, behind)) return *step;
        if (auto step = line_up_both(line, to_corner, behind)) return *step;
        return shown(route({to_corner}).value(), {to_corner}, "last two together",
                     concat(first.tile, " and ", last.tile, " must go into ", line.name(),
                            " together. First put ", first.tile, " in the corner where ", last.tile,
                            " belongs"));
    }

    /// For a `leader` that waits in the `follower`'s home with the follower behind it, or has just left
    /// there.
    std::optional<Hint<Direction>> slide_pair_in(const OuterLine& line, Errand leader,
                                                 Errand follower) const {
        const std::optional<Moves> moves =
            route({leader, follower}, {leader.target, follower.target, follower.target.step(line.inward)});
        if (!moves) return std::nullopt;

        std::string sentence = concat("slide ", follower.tile, " home to finish ", line.name());
        if (!is_right(leader.target)) {
            sentence = concat(leader.tile, " and ", follower.tile, " are lined up: ");
            if (board_.gap != leader.target)
                sentence += concat("take the gap to where ", leader.tile, " belongs, then ");
            sentence += concat("slide ", leader.tile, " home and ", follower.tile, " after it");
        }
        return shown(*moves, {leader, follower}, "last two together", sentence);
    }

    std::optional<Hint<Direction>> line_up_behind(const OuterLine& line, Errand to_corner,
                                                  Errand behind) const {
        if (board_.tiles[to_corner.target] != to_corner.tile) return std::nullopt;
        Grid<bool> fixed = finished_;
        fixed[to_corner.target] = true;
        const std::optional<Moves> moves = shortest_route(board_, {behind}, {fixed}, job_);
        if (!moves) return std::nullopt;
        return shown(*moves, {behind}, "last two together",
                     concat("leave ", to_corner.tile, " in the corner, and bring ", behind.tile, ' ',
                            next_to(line.inward), " it, so that they can go in together"));
    }

    /// Close to their homes the two tiles get in each other's way, so there they are steered as a pair.
    std::optional<Hint<Direction>> line_up_both(const OuterLine& line, Errand to_corner,
                                                Errand behind) const {
        constexpr int depth_to_pass = 3; // In less, two tiles can only follow each other round.
        std::vector<Cell> close;
        for (int depth = 0; depth < depth_to_pass; ++depth) {
            for (const Tile tile : {to_corner.tile, behind.tile})
                close.push_back(board_.home_of(tile).step(line.inward, depth));
        }
        const std::optional<Moves> moves = route({to_corner, behind}, close);
        if (!moves) return std::nullopt;

        const std::string with_the_other = concat("with ", behind.tile, ' ', next_to(line.inward), " it");
        if (board_.tiles[to_corner.target] == to_corner.tile) {
            return shown(*moves, {behind}, "freeing a stuck tile",
                         concat(behind.tile, " is stuck on the wrong side of ", to_corner.tile,
                                ". Take both out of ", line.name(), ", then put ", to_corner.tile,
                                " back in the corner ", with_the_other));
        }
        return shown(*moves, {to_corner, behind}, "last two together",
                     concat(to_corner.tile, " and ", behind.tile, " must go into ", line.name(),
                            " together: put ", to_corner.tile, " in the corner where ", behind.tile,
                            " belongs, ", with_the_other));
    }

    Hint<Direction> turn_last_three() const {
        std::vector<Errand> errands;
        for (const Cell cell : finished_.cells()) {
            if (!finished_[cell] && tile_for(cell) != 0) errands.push_back(errand_to(cell));
        }
        const Moves moves = route(errands).value();
        const Tile first = board_.tiles[board_.source_of(moves.front())];
        return shown(moves, errands, "last three",
                     moves.size() == 1 ? concat("slide ", first, " home to finish")
                                       : concat("turn the last three tiles ",
                                                is_clockwise(moves.front()) ? "clockwise" : "anticlockwise",
                                                " until they are home"));
    }

    /// In the last block, a tile that goes clockwise has the rest of the block on its right hand.
    bool is_clockwise(Direction move) const {
        constexpr std::array right_hand_of{Direction::right, Direction::left, Direction::up, Direction::down};
        return !finished_.get(board_.gap.step(right_hand_of[static_cast<std::size_t>(move)]), true);
    }

    const Board& board_;
    const Job& job_;
    Grid<bool> finished_;
};

} // namespace

Hint<Direction> hint(const Board& board, const Task& task) {
    if (task.options.text("hints") != "method" || is_solved(board) || !is_solvable(board)) return {};
    return MethodGuide{board, task.job}.next_step();
}

} // namespace fifteen

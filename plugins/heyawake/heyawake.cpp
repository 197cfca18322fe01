#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

struct Heyawake : Puzzle<Heyawake> {
    static constexpr Rooms rooms{};
    static constexpr RoomNumbers numbers{rooms};
    static constexpr Shading shaded{};
    static constexpr Layers layers{rooms, numbers, shaded};

    static constexpr PuzzLink puzz_link{"heyawake heyawacky"};
    static constexpr Size largest_board = largest_published;
    static constexpr auto teach = heyawake::teach;

    static Info describe() {
        return {.id = "heyawake",
                .name = "Heyawake",
                .tagline = "Shade the rooms",
                .rules =
                    "Shade some cells, no two of which share a side. A number counts the shaded cells in its "
                    "room. The clear cells are all one piece, and no straight run of them crosses two walls.",
                .controls = "Click or drag to shade; the other button dots a cell that stays clear. With "
                            "keys: Enter shades, and X dots.",
                .notation = "A board is a puzz.link link. The move r2c3 shades that cell, r2c3x dots it, and "
                            "r2c3e erases.",
                .sample = "heyawake/6/6/555544307rvo101h02h;r3c4,r4c6,r5c1,r5c3,r5c5",
                .sizes = {.min = {6, 6}, .max = {20, 20}, .initial = {8, 8}},
                .count = {"shaded cell", "shaded cells"},
                .presets = graded_presets({8, 10, 12}),
                .family = "regions"};
    }

    static constexpr const char* edit_instructions =
        "Drag along the walls, or use Space and the arrows. Then press / to type the numbers.";

    /// From a cell with a wall on that side, to just past the next wall. Empty if there is none.
    static std::vector<Cell> run_through_room(const Board& board, Cell start, Direction way) {
        std::vector<Cell> cells{start};
        for (const Cell cell : ray(board.size(), start, way)) {
            cells.push_back(cell);
            if (cells.size() > 2 && rooms.has_wall(board, cell, opposite(way))) return cells;
        }
        return {};
    }

    static void room_rules(Rules& rules, const Group& room, int number) {
        rules.exactly(number, rules.are(room.cells), room.subject);
        // A rectangle with more shaded cells than clear ones is a chequerboard, with its corners shaded.
        if (room.subject.is_scattered || 2 * number != static_cast<int>(room.cells.size()) + 1) return;
        const auto is_like_corner = [&](Cell cell) { return distance(cell, room.cells.front()) % 2 == 0; };
        rules.exactly(number, rules.are(those_where(room.cells, is_like_corner)), room.subject)
            .by(heyawake::packed_room)
            .implied()
            .because("{} can hold so many shaded cells in only one way");
    }

    static void rules(const Board& board, Rules& rules) {
        rules.never_beside(marked, "shaded cells never share a side");
        for (const Group& room : rooms.of(board)) {
            const int number = board.clue(numbers, room.cells.front());
            if (number >= 0) room_rules(rules, room, number);
        }
        for (const Cell cell : board.cells()) {
            for (const Direction way : right_and_down) {
                if (!rooms.has_wall(board, cell, way)) continue;
                const std::vector<Cell> cells = run_through_room(board, cell, way);
                if (cells.empty()) continue;
                rules.at_least(1, rules.are(cells), region(cells, "the run from {cell}").subject)
                    .by(heyawake::three_rooms)
                    .because("a run of clear cells from {cell} mustn't cross two walls")
                    .when_broken("a run of clear cells from {cell} would cross two walls");
            }
        }
        one_region(rules, crossed, "the clear cells must be one piece")
            .when_broken("the clear cells would be cut in two");
    }

    /// Completes the shading round what is there, and numbers every room.
    static bool shade_and_number(Board& board, Rng& rng) {
        numbers.clear(board);
        if (!fill(board, rng, rng.pick(std::array{20, 100, 100}))) return false;
        for (const Group& room : rooms.of(board)) {
            const int count = count_where(room.cells, [&](Cell cell) { return board.value(cell) == marked; });
            board.set_clue(numbers, room.cells.front(), count);
        }
        return true;
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        constexpr int largest_room = 12;
        Board board{deal.size, layers};
        rooms.put(board, random_rectangles(deal.size, largest_room, rng));
        return shade_and_number(board, rng) ? std::optional{board} : std::nullopt;
    }

    /// A 0 says much, but a board of them is dull.
    static int cells_under_zeros(const Board& board) {
        int cells = 0;
        for (const Group& room : rooms.of(board))
            cells += board.clue(numbers, room.cells.front()) == 0 ? static_cast<int>(room.cells.size()) : 0;
        return cells;
    }

    static void cut_room(Board& board, Cell at, Rng& rng) {
        for (const Group& room : rooms.of(board)) {
            if (room.cells.size() < 6 || !room.subject.area.contains(center_of(at))) continue;
            const bool cuts_across = rng.coin();
            rooms.put(board, {those_where(room.cells, [&](Cell cell) {
                          return cuts_across ? cell.row <= at.row : cell.column <= at.column;
                      })});
        }
    }

    /// The cells near the doubt are shaded afresh, and now and then their room is cut in two.
    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        Board changed = solved;
        if (rng.below(6) == 0) cut_room(changed, in_doubt, rng);
        for (const Cell near : within(solved.size(), in_doubt, rng.between(1, 2))) changed.erase(near);
        if (shade_and_number(changed, rng) &&
            cells_under_zeros(changed) <= std::max(cells_under_zeros(solved), solved.size().area() / 5))
            solved = changed;
        return true;
    }
};

GRIDPLAY_EXPORT(Heyawake)

#include "layout.hpp"
#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;
using lits::letter_of, lits::letters, lits::shapes_in;

/// A shaded cell keeps clear of the walls, which would be lost between two.
struct LitsShading : Shading {
    static Rect face_of(Cell cell) { return rect_of(cell).inset(0.1F); }

    void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const override {
        if (view.board.value(cell) != marked || look.is_wrong)
            return Shading::draw_cell(view, canvas, cell, look);
        canvas.fill(face_of(cell), colors::muted_text, 0.1F);
    }
};

struct Lits : Puzzle<Lits> {
    static constexpr Rooms rooms{};
    static constexpr LitsShading shaded{};
    static constexpr Layers layers{rooms, shaded};

    static constexpr PuzzLink puzz_link{"lits"};
    static constexpr Size largest_board = largest_published;
    static constexpr auto teach = lits::teach;

    static Info describe() {
        return {.id = "lits",
                .name = "LITS",
                .tagline = "A shape in each room",
                .rules = "Shade four joined cells in each room, as an L, an I, a T or an S, turned or "
                         "mirrored in any way. The shaded cells are all one piece, with no 2 × 2 square. Two "
                         "shapes of the same letter never share a side.",
                .controls = "Click or drag to shade; the other button dots a cell that stays clear. With "
                            "keys: Enter shades, and X dots.",
                .notation = "A board is a puzz.link link. The move r2c3 shades that cell, r2c3x dots it, and "
                            "r2c3e erases.",
                .sample =
                    "lits/6/6/1ikptif914gm;r1c1,r1c2,r1c3,r1c6,r2c1,r2c3,r2c4,r2c5,r2c6,r3c1,r3c2,r3c3,r3c6",
                .sizes = {.min = {6, 6}, .max = {16, 16}, .initial = {8, 8}},
                .count = {"shaded cell", "shaded cells"},
                .presets = graded_presets({6, 8, 10}),
                .family = "regions"};
    }

    static constexpr const char* edit_instructions = "Drag along the walls, or use Space and the arrows.";

    static void rules(const Board& board, Rules& rules) {
        Grid<std::array<Facts, letters.size()>> over{board.size()};
        Grid<Cell> room_of{board.size()};
        for (const Group& room : rooms.of(board)) {
            const std::vector<Piece> shapes = shapes_in(room.cells);
            const Facts used = one_piece_in(rules, room, shapes);
            for (const Cell cell : room.cells) room_of[cell] = room.cells.front();
            for (std::size_t index = 0; index < shapes.size(); ++index) {
                const std::size_t letter = letters.find(letter_of(shapes[index]));
                for (const Cell cell : shapes[index]) over[cell][letter].push_back(used[index]);
            }
        }
        for (const Group& pair : neighbouring_pairs(board.size())) {
            const Cell cell = pair.cells.front();
            const Cell next = pair.cells.back();
            for (std::size_t letter = 0; letter < letters.size() && room_of[cell] != room_of[next];
                 ++letter) {
                if (over[cell][letter].empty() || over[next][letter].empty()) continue;
                Facts twins = over[cell][letter];
                twins.insert(twins.end(), over[next][letter].begin(), over[next][letter].end());
                Subject border = pair.subject;
                border.text = letters[letter];
                rules.at_most(1, std::move(twins), border)
                    .when_full("no other {n} may touch the {n} that is there")
                    .when_broken("one {n} would touch another");
            }
        }
        for (const Group& square : blocks(board.size(), {2, 2})) {
            rules.not_all(rules.are(square.cells), square.subject)
                .by(lits::no_square)
                .because("{} has three shaded cells")
                .when_broken("a 2 × 2 square would be shaded");
        }
        one_region(rules, marked, "the shaded cells must be one piece")
            .when_broken("the shaded cells would be cut in two");
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        lits::Layout layout{deal.size};
        layout.lay_shapes(all_cells(deal.size), rng);
        return layout.board_with({deal.size, layers}, rooms, rng);
    }

    /// Mostly a wall moves. Otherwise the shapes near the doubt are laid afresh.
    static bool repair(Board& solved, Cell in_doubt, Rng& rng) {
        const Cell near =
            solved.value(in_doubt) == marked ? rng.pick(beside(solved.size(), in_doubt)) : in_doubt;
        if (rng.below(4) != 0 && shift_wall(solved, rooms, near, rng)) return true;
        lits::Layout layout{solved.size()};
        for (const Group& room : rooms.of(solved)) {
            if (count_where(room.cells, [&](Cell cell) { return cell == in_doubt || cell == near; }) == 0)
                layout.keep(solved, room.cells);
        }
        layout.lay_shapes(within(solved.size(), in_doubt, 3), rng);
        solved = layout.board_with({solved.size(), layers}, rooms, rng);
        return true;
    }

    /// A finished shape takes its letter's colour, and shows the letter.
    /// A room's finished shape has the colour of its letter.
    static void draw_borders(const LogicView& view, Canvas& canvas) {
        if (view.on_paper) return;
        for (const Group& room : rooms.of(view.board)) {
            const Piece shape =
                those_where(room.cells, [&](Cell cell) { return view.board.value(cell) == marked; });
            if (shape.size() != 4 || !are_joined(shape) || letter_of(shape) == 'O') continue;
            const char letter = letter_of(shape);
            // The palette's first is too like the red of a mistake.
            const Color color = Color::palette(1 + static_cast<int>(letters.find(letter)));
            for (const Cell cell : shape) {
                // It leaves a rim of the colour beneath, which is red for a broken rule.
                canvas.fill(LitsShading::face_of(cell).inset(-0.01F), color, 0.1F);
                canvas.fill(rect_of(cell),
                            colors::good.faded(0.5F * win_wave(view.board.size(), cell, view.win)));
            }
            canvas.text({&letter, 1}, rect_of(shape.front()), {0.45F, colors::ink});
        }
    }
};

GRIDPLAY_EXPORT(Lits)

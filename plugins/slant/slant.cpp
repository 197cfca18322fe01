#include "teaching.hpp"

#include <gridplay/logic.hpp>

using namespace gridplay;
using namespace gridplay::logic;

/// 1 is a line that rises to the right, and 0 one that falls.
struct Diagonals : TwoColors {
    static constexpr int rising = 1;
    static constexpr int falling = 0;

    static void draw_line(Canvas& canvas, Cell cell, int value, float length, Color color, float thickness) {
        const Point half = Point{0.5F, value == rising ? -0.5F : 0.5F} * length;
        canvas.line({center_of(cell) - half, center_of(cell) + half}, color, thickness);
    }

    Phrase phrase(Claim claim, const Terms& /*terms*/) const override {
        return {Phrase::Verb::is, (claim.value == rising) == claim.holds ? "/" : "\\"};
    }
    Noun noun(Claim /*claim*/, const Terms& /*terms*/) const override { return {"line", "lines"}; }
    std::string text_of(int value) const override { return value == rising ? "/" : "\\"; }

    std::optional<int> typed_value(int present, char key) const override {
        if (key == '/' || key == '\\') return key == '/' ? rising : falling;
        return TwoColors::typed_value(present, key);
    }

    void draw_cell(const LogicView& /*view*/, Canvas& /*canvas*/, Cell /*cell*/,
                   Look /*look*/) const override {}

    void draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const override {
        for (const Cell cell : view.board.cells()) {
            if (view.board.value(cell) == blank) continue;
            const bool is_wrong = looks.of({cell}).is_wrong;
            draw_line(canvas, cell, view.board.value(cell), mix(0.4F, 1, growth(view, {cell})),
                      entry_color(view, is_wrong), is_wrong ? 0.16F : 0.1F);
        }
    }

    void draw_advice(const LogicView& /*view*/, Canvas& canvas, const Move& move) const override {
        if (move.action == Move::Action::put)
            draw_line(canvas, move.place.cell, move.value, 0.6F, colors::accent.faded(0.5F), 0.08F);
    }
};

struct Slant : Puzzle<Slant> {
    static constexpr Numbers numbers{0, 4, Where::corners};
    static constexpr Diagonals diagonals{};
    static constexpr Layers layers{numbers, diagonals};

    static constexpr PuzzLink puzz_link{"gokigen slant"};
    static constexpr TathamGame tatham_game{"Slant", "deh"};
    static constexpr Size largest_board = largest_published;
    static constexpr bool has_givens = false;
    static constexpr auto teach = slant::teach;

    static Info describe() {
        return {.id = "slant",
                .name = "Slant",
                .tagline = "Diagonals that meet",
                .rules = "Draw a diagonal line in every cell. A number counts the lines that meet at its "
                         "corner, and the lines never make a loop.",
                .controls = "Click for \\, again for /, and again to erase; the other button goes the other "
                            "way round. With keys: type \\ or /, or press Enter.",
                .notation = "A board is a puzz.link link, or a game ID of Simon Tatham's Slant. The move "
                            "r2c3=1 draws / in that cell, r2c3=0 draws \\, and r2c3e erases.",
                .sample = "gokigen/5/5/"
                          "g7ah2281cck13chba;r1c1=1,r1c2=0,r1c3=0,r1c4=1,r1c5=1,r2c1=0,r2c2=0,r2c3=0,r2c4=1,"
                          "r2c5=0,r3c1=0,r3c2=0,r3c3=0",
                .sizes = {.min = {4, 4}, .max = {25, 25}, .initial = {8, 8}},
                .count = {"line", "lines"},
                .presets = graded_presets({6, 8, 12}),
                .family = "loops"};
    }

    static Size corners_of(Size size) { return {size.width + 1, size.height + 1}; }

    static void rules(const Board& board, Rules& rules) {
        const Size corners = corners_of(board.size());
        Graph lines;
        for (const Cell corner : corners.cells()) {
            lines.add_point(corner);
            if (board.clue(corner) >= 0) slant::add_count(rules, corner);
        }
        for (const Cell cell : board.cells()) {
            const int upper_left = corners.index_of(cell);
            const int lower_left = upper_left + corners.width;
            lines.links.push_back({upper_left, lower_left + 1, rules.is(cell, Diagonals::falling)});
            lines.links.push_back({upper_left + 1, lower_left, rules.is(cell, Diagonals::rising)});
        }
        no_loops(rules, std::move(lines), "the other diagonal would close a loop");
        rules.pattern(slant::lonely_ones, slant::look_for_lonely_ones);
    }

    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, layers};
        if (!fill(board, rng)) return std::nullopt;
        for (const Cell corner : corners_of(deal.size).cells()) {
            const auto meets = [&](Cell cell) {
                return board.value(cell) == slant::value_towards(corner, cell);
            };
            board.set_clue(corner, count_where(slant::cells_round(deal.size, corner), meets));
        }
        return board;
    }

    static void read_id(const TathamId& id, Board& board) {
        const Size corners = corners_of(id.size);
        for (int index = 0; const int clue : run_lengths::read(id.body, corners.area(), "01234"))
            board.set_clue(corners.cell_at(index++), clue);
    }
};

GRIDPLAY_EXPORT(Slant)

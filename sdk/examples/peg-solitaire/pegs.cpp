#include <gridplay/gridplay.hpp>

using namespace gridplay;

struct Pegs {
    static constexpr char peg = 'o';
    static constexpr char hole = '.';

    using Board = Grid<char>; // Pegs, holes, and '#' where there is no hole.

    struct Move {
        Cell from;
        Direction way;

        Cell over() const { return from.step(way); }
        Cell to() const { return from.step(way, 2); }
    };

    static Info info() {
        return {.id = "pegs",
                .name = "Peg solitaire",
                .tagline = "Jump until one peg is left",
                .rules =
                    "A peg jumps over its neighbour into a hole, and takes that neighbour. Leave one peg.",
                .controls = "Click a peg, then the hole to jump to.",
                .notation = "A board has o for a peg, . for a hole and # for neither. A move is like r4c2R.",
                .sample = "##...##/##.o.##/..ooo../...o.../...o.../##...##/##...##",
                .count = {"jump", "jumps"},
                .options = {Option::integer("pegs", "Pegs", 2, 16, 10)},
                .presets = {{"Easy", {}, "pegs=6"}, {"Hard", {}, "pegs=14"}}};
    }

    static bool can_jump(const Board& board, Move jump) {
        return board.get(jump.from) == peg && board.get(jump.over()) == peg && board.get(jump.to()) == hole;
    }

    static void move(Board& board, Move jump) {
        if (!can_jump(board, jump)) throw Error("a peg must jump over a peg into a hole");
        board[jump.from] = board[jump.over()] = hole;
        board[jump.to()] = peg;
    }

    static bool won(const Board& board) { return board.count(peg) == 1; }

    // Jumping backwards from one peg makes a board that is sure to have a solution.
    static Board shuffle(const Deal& deal, Rng& rng) {
        while (true) {
            deal.job.throw_if_stopped();
            Board board = read_board({"##...##/##...##/......./...o.../......./##...##/##...##"});
            for (int attempt = 0; attempt < 2000; ++attempt) {
                const Move jump{rng.cell(board.size()), rng.pick(directions)};
                if (board.get(jump.to()) != peg || board[jump.over()] != hole || board[jump.from] != hole)
                    continue;
                board[jump.from] = board[jump.over()] = peg;
                board[jump.to()] = hole;
                if (board.count(peg) == deal.options.number("pegs")) return board;
            }
        }
    }

    static Board read_board(BoardText text) { return read_grid(text, "o.#"); }
    static std::string write_board(const Board& board) { return write_grid(board); }
    static Move read_move(MoveReader& reader) { return {reader.cell(), reader.direction()}; }
    static std::string write_move(Move jump) { return concat(jump.from, jump.way); }

    struct Ui {
        Cursor cursor;
        std::optional<Cell> picked;
    };

    static Response<Move> input(const Board& board, Ui& ui, const Event& event, const Options& /*options*/) {
        if (event.kind == Event::Kind::cancel) ui.picked.reset();
        const std::optional<Cell> chosen = ui.cursor.follow(event, board.size());
        if (chosen && board[*chosen] == peg) ui.picked = chosen;
        if (!chosen || !ui.picked || board[*chosen] == peg) return Response<Move>::ui_changed();
        for (const Direction way : directions) {
            const Move jump{*ui.picked, way};
            if (jump.to() != *chosen || !can_jump(board, jump)) continue;
            ui.picked.reset();
            return Response<Move>::play(jump);
        }
        return Response<Move>::refuse("that peg can't jump there");
    }

    static void draw(const View<Board, Move, Ui>& view, Canvas& canvas) {
        const std::optional<Move> jump = view.moves.empty() ? std::nullopt : std::optional{view.moves.back()};
        for (const Cell cell : view.board.cells()) {
            if (view.board[cell] == '#') continue;
            draw_tile(canvas, cell, colors::cell);
            canvas.circle(center_of(cell), 0.1F, colors::surface);
            if (view.board[cell] == peg && !(jump && cell == jump->to()))
                canvas.circle(center_of(cell), 0.32F, colors::accent);
        }
        if (jump) {
            canvas.circle(center_of(jump->over()), 0.32F * (1 - view.t), colors::accent);
            canvas.circle(mix(center_of(jump->from), center_of(jump->to()), view.t), 0.32F, colors::accent);
        }
        if (const std::optional<Move> next = view.next_move()) {
            draw_chevron(canvas, center_of(next->from), 0.14F, next->way, colors::on_accent);
        }
        if (view.ui.picked) canvas.circle(center_of(*view.ui.picked), 0.41F, colors::text, 0.04F);
        if (const auto cell = view.ui.cursor.keyboard_cell()) draw_cursor(canvas, *cell);
    }

    static std::vector<Move> legal_moves(const Board& board) {
        std::vector<Move> jumps;
        for (const Cell cell : board.cells()) {
            for (const Direction way : directions) {
                if (can_jump(board, {cell, way})) jumps.push_back({cell, way});
            }
        }
        return jumps;
    }

    // Each jump takes one peg, so no solution is shorter than this.
    static int estimate(const Board& board) { return std::max(0, board.count(peg) - 1); }

    static std::string explain(const Board& /*board*/, Move jump) {
        return concat("jump ", name_of(jump.way), " from ", name_of(jump.from));
    }

    static Status status(const Board& board) {
        const bool stuck = !won(board) && legal_moves(board).empty();
        return {stuck ? Phase::stuck : Phase::playing,
                {{"Pegs", board.count(peg)}},
                stuck ? "no peg can jump" : ""};
    }
};

GRIDPLAY_EXPORT(Pegs)

// Sliding blocks: dragging, and deals of a chosen difficulty.

#include <gridplay/gridplay.hpp>

using namespace gridplay;

struct Gridlock {
    using Board = Grid<char>; // A letter for each car, and '.' for the road. Car A must leave on the right.

    struct Move {
        Cell car; // Any of its cells.
        Direction way;
    };

    struct Ui {
        Cursor cursor;
        char held = 0;
        DraggedPiece drag;
    };

    static Info info() {
        return {.id = "gridlock",
                .name = "Gridlock",
                .tagline = "Drive the red car out",
                .rules = "Cars move only forwards and backwards. Get the red one to the right edge.",
                .controls = "Drag a car, or choose it with Enter and move it with the arrows.",
                .notation = "A board has a letter for each car. A move is a cell and a way: r3c1R.",
                .sample = "BB...C/D..E.C/DAAE.C/D..E../F...GG/F.HHH.",
                .options = {Option::integer("moves", "Moves needed", 2, 24, 8)},
                .presets = {{"Easy", {}, "moves=4"}, {"Hard", {}, "moves=12"}}};
    }

    static bool can_move(const Board& board, Cell cell, Direction way) {
        const char car = board.get(cell, '.');
        if (car == '.' || (board.get(cell.step(way)) != car && board.get(cell.step(way, -1)) != car))
            return false;
        while (board.get(cell) == car) cell = cell.step(way);
        return board.get(cell) == '.';
    }

    static void move(Board& board, Move drive) {
        if (!can_move(board, drive.car, drive.way)) throw Error("no car can go that way from there");
        Cell ahead = drive.car;
        Cell tail = drive.car;
        while (board[ahead] != '.') ahead = ahead.step(drive.way);
        while (board.get(tail.step(drive.way, -1)) == board[drive.car]) tail = tail.step(drive.way, -1);
        std::swap(board[ahead], board[tail]);
    }

    static std::vector<Move> legal_moves(const Board& board) {
        std::vector<Move> moves;
        for (const Cell cell : board.cells()) {
            for (const Direction way : directions) {
                if (board.get(cell.step(way)) == '.' && can_move(board, cell, way))
                    moves.push_back({cell, way});
            }
        }
        return moves;
    }

    static bool won(const Board& board) { return board[Cell{2, 5}] == 'A'; }

    // Moves can be undone, so a position is as far from a win as the nearest win is from it.
    static Board shuffle(const Deal& deal, Rng& rng) {
        constexpr std::size_t most = 1000;
        const auto wanted = static_cast<std::size_t>(deal.options.number("moves"));
        while (true) {
            Board parked = read_board({"....../....../....AA/....../....../......"});
            for (char car = 'B'; car <= 'Z'; ++car) park(parked, car, rng);
            std::vector<Board> wins;
            for (const std::vector<Board>& boards : explore<Gridlock>({parked}, deal.job, most))
                std::copy_if(boards.begin(), boards.end(), std::back_inserter(wins), won);
            const auto by_distance = explore<Gridlock>(wins, deal.job, most);
            if (by_distance.size() <= wanted) continue;
            Board board = rng.pick(by_distance[wanted]);
            if (shortest_path<Gridlock>(board, deal.job)->size() == wanted) return board;
        }
    }

    static void park(Board& board, char car, Rng& rng) {
        const Cell first = rng.cell(board.size());
        const Direction way = rng.coin() ? Direction::right : Direction::down;
        const int length = rng.pick(std::array{2, 2, 2, 3});
        for (int step = 0; step < length; ++step) {
            if (board.get(first.step(way, step)) != '.') return;
        }
        for (int step = 0; step < length; ++step) board[first.step(way, step)] = car;
    }

    static Board read_board(BoardText text) {
        Board board = read_grid(text, ".ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        require_size(board.size(), {6, 6}, {6, 6});
        return board;
    }

    static std::string write_board(const Board& board) { return write_grid(board); }
    static Move read_move(MoveReader& reader) { return {reader.cell(), reader.direction()}; }
    static std::string write_move(Move drive) { return concat(drive.car, drive.way); }

    // As many of that many steps as the road allows.
    static std::vector<Move> drive(Board board, char car, Direction way, int steps = 6) {
        std::vector<Move> moves;
        while (car != 0 && std::ssize(moves) < steps && can_move(board, board.find(car).value(), way))
            move(board, moves.emplace_back(Move{board.find(car).value(), way}));
        return moves;
    }

    static Response<Move> input(const Board& board, Ui& ui, const Event& event, const Options& /*options*/) {
        if (const std::optional<Cell> dropped = ui.drag.follow(event)) {
            const Direction way = direction_between({}, *dropped).value_or(Direction::up);
            return Response<Move>::play_all(drive(board, ui.held, way, distance({}, *dropped)))
                .already_shown();
        }
        if (event.arrow() && ui.held != 0)
            return Response<Move>::play_all(drive(board, ui.held, *event.arrow(), 1));
        const std::optional<Cell> chosen = ui.cursor.follow(event, board.size());
        if (chosen)
            ui.held = board[*chosen] == '.' || (event.confirms() && ui.held != 0) ? '\0' : board[*chosen];
        if (event.pressed() && chosen && ui.held != 0) {
            const auto room = [&](Direction way) {
                return unit_vector(way) * static_cast<float>(drive(board, ui.held, way).size());
            };
            ui.drag.grab(event, room(Direction::left) + room(Direction::up),
                         room(Direction::right) + room(Direction::down));
        }
        return Response<Move>::ui_changed();
    }

    static void draw(const View<Board, Move, Ui>& view, Canvas& canvas) {
        for (const Cell cell : view.board.cells()) draw_tile(canvas, cell, colors::cell);
        draw_chevron(canvas, center_of({2, 5}), 0.2F, Direction::right, colors::good);
        for (const Cell cell : view.board.cells()) {
            const char car = view.board[cell];
            if (car == '.' || view.board.find(car) != cell) continue;
            Rect place = mix(rect_of(view.before.find(car).value()), rect_of(cell), view.t);
            (view.board.get(cell.step(Direction::right)) == car ? place.width : place.height) =
                static_cast<float>(view.board.count(car));
            if (car == view.ui.held) place = place.moved(view.ui.drag.offset());
            draw_tile(canvas, place, car == 'A' ? Color::rgb(0xE5484D) : Color::palette(1 + car % 9));
            if (car == view.ui.held) draw_frame(canvas, place, colors::text);
        }
        if (const std::optional<Move> next = view.next_move())
            draw_chevron(canvas, center_of(next->car), 0.2F, next->way, colors::ink);
        if (const auto cell = view.ui.cursor.keyboard_cell(); cell && view.ui.held == 0)
            draw_cursor(canvas, *cell);
    }
};

GRIDPLAY_EXPORT(Gridlock)

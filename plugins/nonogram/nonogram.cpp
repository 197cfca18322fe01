#include "deal.hpp"
#include "notation.hpp"
#include "teaching.hpp"

using namespace gridplay;
using namespace gridplay::logic;

struct Nonogram : Puzzle<Nonogram> {
    static constexpr Layers layers = nonogram::layers;

    static constexpr Size largest_board = nonogram::largest;
    static constexpr bool is_graded = false;
    static constexpr auto rules = nonogram::state_rules;
    static constexpr auto shuffle = nonogram::shuffle;
    static constexpr auto levels = nonogram::levels;
    static constexpr auto read_puzzle = nonogram::read_puzzle;
    static constexpr auto write_puzzle = nonogram::write_puzzle;
    static constexpr auto write_board = nonogram::write_board;
    static constexpr auto bounds = nonogram::bounds_of;
    static constexpr auto teach = nonogram::teach;
    static constexpr auto rule_pictures = nonogram::rule_pictures;

    static Info describe() {
        return {
            .id = "nonogram",
            .name = "Nonogram",
            .tagline = "Paint by the clues",
            .rules = "Each clue gives the lengths of the runs of filled cells in its row or column, in "
                     "order, with at "
                     "least "
                     "one empty cell between runs. Fill the cells so that every clue is met. No deal needs a "
                     "guess.",
            .controls =
                "Click or drag to fill, and with the other button to cross. With keys: Enter fills, X "
                "crosses, and "
                "Shift with an arrow carries a mark along.",
            .notation =
                "A fresh board is a game ID of Simon Tatham's Pattern, with the columns' clues first: "
                "2x2:/2/1/1. "
                "Marks follow a semicolon, with # filled, x crossed and . blank. A .non file is read "
                "too. The move "
                "r2c3 fills, r2c3x crosses and r2c3e erases.",
            .sample = "5x5:2/4/4/4/2/1.1/5/5/3/1;.#.#./#####/#####/.##../.....",
            .sizes = {.min = {2, 2}, .max = largest_board, .initial = {10, 10}},
            .count = {"fill", "fills"},
            .options = {Option::deal_image("picture", "Picture")
                            .explained("Makes the puzzle from a picture, as large as fits the size."),
                        Option::boolean("auto-cross", "Cross out finished lines", false).preference()},
            .presets = {{"5 × 5", {5, 5}},
                        {"10 × 10", {10, 10}},
                        {"15 × 15", {15, 15}},
                        {"20 × 20", {20, 20}},
                        {"25 × 25", {25, 25}},
                        {"30 × 30", {30, 30}}},
            .file_types = "non",
            .secret_titles = true,
            .family = "shading",
        };
    }

    static std::string write_for_people(const Board& board) {
        std::string rows =
            write_grid(nonogram::picture_on(board), [](bool is_filled) { return is_filled ? '#' : '.'; });
        std::replace(rows.begin(), rows.end(), '/', '\n');
        return rows;
    }

    /// Every solution fills as many cells, so from an empty board any one is as near as can be.
    static Verdict all_solutions(const Board& board, const Task& task, Answers<Move>& answers,
                                 std::uint64_t most) {
        Verdict verdict = engine::solve(genre(), board, task, answers, most);
        const bool has_found_several = verdict.message.starts_with("this puzzle has");
        if (has_found_several && nonogram::picture_on(board) == nonogram::picture_on(board.fresh()))
            verdict.proof = GP_SHORTEST;
        return verdict;
    }

    static Verdict solve(const Board& board, const Task& task, Answers<Move>& answers) {
        return all_solutions(board, task, answers, 1);
    }

    static Status status(const Board& board) {
        int to_fill = 0;
        for (const Cell cell : board.cells())
            to_fill +=
                std::max(board.clue(nonogram::row_clues, cell), 0) - (board.value(cell) == marked ? 1 : 0);
        return {.counters = {{"To fill", to_fill}}};
    }

    /// A drag's cells are already on show.
    static Effect effect(const Board& after, const Moves& step) {
        Effect usual = Puzzle::effect(after, step);
        if (step.size() > 1) usual.seconds = 0;
        return usual;
    }

    static Reply input(const Board& board, Ui& ui, const Event& event, const Options& options) {
        Reply reply = engine::input(genre(), board, ui, event);
        if (!reply.moves.empty() && options.flag("auto-cross"))
            nonogram::cross_finished_lines(board, reply.moves);
        return reply;
    }

    static constexpr const char* edit_instructions =
        "Draw a picture, by dragging or with Enter and the arrows. The clues follow it.";

    /// The editor's board has the picture filled in.
    static std::optional<Board> edit(const Board& board, Ui& ui, const Event& event) {
        if (event.button() == clear_button) return Board{board.size(), layers};
        Board drawn = board;
        for (Slot& slot : drawn.slots(0)) slot = {slot.value == marked ? marked : blank};
        const Moves moves = engine::input(genre(), drawn, ui, event).moves;
        if (moves.empty()) return std::nullopt;
        for (const Move& played : moves) move(drawn, played);
        const nonogram::Picture picture = nonogram::picture_on(drawn);
        Board changed = nonogram::board_for(picture);
        for (const Cell cell : changed.cells()) changed.enter(cell, picture[cell] ? marked : blank);
        return changed;
    }

    static Board finish_edit(const Board& draft) { return draft.fresh(); }

    /// The layer of fills draws them all.
    static void draw_cell(const LogicView& /*view*/, Canvas& /*canvas*/, Cell /*cell*/, Look /*look*/) {}

    static std::vector<Button> buttons(const LogicView& view) {
        return view.mode == Mode::edit ? std::vector<Button>{{clear_button, "Clear all"}}
                                       : Puzzle::buttons(view);
    }
};

GRIDPLAY_EXPORT(Nonogram)

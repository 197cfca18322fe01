#include "notation.hpp"
#include "solver.hpp"
#include "teaching.hpp"
#include "view.hpp"

#include <gridplay/export/export.hpp>

namespace nonogram {

namespace {

Info describe() {
    return {
        .id = "nonogram",
        .name = "Nonogram",
        .tagline = "Paint by the clues",
        .rules =
            "Each clue gives the lengths of the runs of filled cells in its row or column, in order, with at "
            "least "
            "one empty cell between runs. Fill the cells so that every clue is met. No deal needs a guess.",
        .controls = "Click or drag to fill, and with the other button to cross. With keys: Enter fills, X "
                    "crosses, and "
                    "Shift with an arrow carries a mark along.",
        .notation = "A fresh board is a game ID of Simon Tatham's Pattern, with the columns' clues first: "
                    "2x2:/2/1/1. "
                    "Marks follow a semicolon, with # filled, x crossed and . blank. A .non file is read "
                    "too. The move "
                    "r2c3 fills, r2c3x crosses and r2c3e erases.",
        .sample = "5x5:2/4/4/4/2/1.1/5/5/3/1;.#.#./#####/#####/.##../.....",
        .sizes = {.min = {2, 2}, .max = largest, .initial = {10, 10}},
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
        .no_par = true,
        .unique_deals = true,
        .file_types = "non",
        .secret_titles = true,
        .family = "shading",
    };
}

struct Nonogram {
    using Board = nonogram::Board;
    using Move = nonogram::Move;
    using Ui = nonogram::Ui;

    static constexpr auto info = describe;
    static constexpr auto shuffle = nonogram::shuffle;
    static constexpr auto move = put_mark;
    static constexpr auto won = meets_clues;
    static constexpr auto read_board = nonogram::read_board;
    static constexpr auto write_board = nonogram::write_board;
    static constexpr auto read_move = nonogram::read_move;
    static constexpr auto write_move = nonogram::write_move;
    static constexpr auto input = nonogram::input;
    static constexpr auto buttons = nonogram::buttons;
    static constexpr auto bounds = nonogram::bounds;
    static constexpr auto draw = nonogram::draw;

    static constexpr auto legal_moves = nonogram::legal_moves;
    static constexpr auto solve = nonogram::solve;
    static constexpr auto all_solutions = nonogram::all_solutions;
    static constexpr auto hint = nonogram::hint;
    static constexpr auto course = nonogram::course;
    static constexpr auto rule_pictures = nonogram::rule_pictures;
    static constexpr auto levels = nonogram::levels;

    static std::string write_for_people(const Board& board) {
        std::string rows =
            write_grid(board.marks, [](Mark mark) { return mark == Mark::filled ? '#' : '.'; });
        std::replace(rows.begin(), rows.end(), '/', '\n');
        return rows;
    }

    /// Crosses are only notes, and rubbing out is punished enough by the wasted fill.
    static int cost(Move step) { return step.mark == Mark::filled ? 1 : 0; }

    static Status status(const Board& board) {
        return {.counters = {{"To fill", cells_to_fill(board) - board.marks.count(Mark::filled)}}};
    }
    static Effect effect(const Board& /*after*/, const Moves& step) {
        return {step.size() > 1 ? 0 : 0.08F, step.back().mark == Mark::filled ? Cue::move : Cue::soft};
    }
};

} // namespace

} // namespace nonogram

GRIDPLAY_EXPORT(nonogram::Nonogram)

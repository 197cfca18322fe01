#include "editor.hpp"
#include "notation.hpp"
#include "solver/solver.hpp"
#include "teaching.hpp"
#include "view.hpp"

#include <gridplay/export/export.hpp>

namespace sokoban {

namespace {

Info describe() {
    return {
        .id = "sokoban",
        .name = "Sokoban",
        .tagline = "Push the boxes home",
        .rules = "Push every box onto a ring. You can push only one box at a time, and never pull, so mind "
                 "the corners.",
        .controls = "Walk with the arrows or WASD, or click where to go. Drag a box to a place, or click the "
                    "box and then the place. Backspace undoes.",
        .notation =
            "A board is XSB, with rows joined by '|': # wall, - floor, . goal, $ box, * box on a goal, "
            "@ player, + player on a goal. Packs in .xsb, .sok and .slc files are read too. Moves are l, u, "
            "r "
            "and d, in capitals for pushes; 3r is rrr, and 2(dr) is drdr.",
        .sample = "-#####|##---#|#--$.#|#-@*-#|#.$--#|##--##|-####",
        .sizes = {.min = {6, 6}, .max = {16, 16}, .initial = {9, 8}},
        .count = {"step", "steps"},
        .options = {Option::integer("boxes", "Boxes", 1, 8, 3)},
        .presets = {{"Easy", {7, 7}, "boxes=2"}, {"Medium", {9, 8}}, {"Hard", {10, 9}, "boxes=4"}},
        .unspaced_moves = true,
        .levels_first = true,
        .file_types = "xsb sok slc",
        .record_counter = "Pushes",
        .family = "moving",
    };
}

struct Sokoban {
    using Board = sokoban::Board;
    using Move = sokoban::Move;
    using Ui = sokoban::Ui;

    static constexpr auto info = describe;
    static constexpr auto shuffle = sokoban::shuffle;
    static constexpr auto move = step;
    static constexpr auto won = all_on_goals;
    static constexpr auto read_board = sokoban::read_board;
    static constexpr auto write_board = sokoban::write_board;
    static constexpr auto read_move = sokoban::read_move;
    static constexpr auto write_move = sokoban::write_move;
    static constexpr auto read_typed_moves = sokoban::read_typed_moves;
    static constexpr auto input = sokoban::input;
    static constexpr auto draw = sokoban::draw;

    static constexpr auto legal_moves = sokoban::legal_moves;
    static constexpr auto solve = sokoban::solve;
    static constexpr auto course = sokoban::course;
    static constexpr auto rule_pictures = sokoban::rule_pictures;
    static constexpr auto levels = sokoban::levels;
    static constexpr auto read_pack = sokoban::read_pack;
    static constexpr auto edit = sokoban::edit;
    static constexpr const char* edit_instructions =
        "Click to add or remove. Taking away an outer wall makes more room.";

    static std::vector<Button> buttons(const View& view) {
        std::vector<Button> tools;
        for (std::size_t tool = 0; view.mode == Mode::edit && tool < tool_names.size(); ++tool)
            tools.push_back({static_cast<int>(tool), tool_names[tool], view.ui.tool == tool});
        return tools;
    }

    static std::string write_for_people(const Board& board) {
        std::string rows = write_board(board);
        std::replace(rows.begin(), rows.end(), '|', '\n');
        std::replace(rows.begin(), rows.end(), '-', ' ');
        return rows;
    }

    /// The moves up to the last push of the first box, before another is touched.
    static Hint<Move> hint_from_solution(const Board& board, const Moves& solution) {
        Hint<Move> hint;
        std::optional<Cell> first;
        Cell box;
        Cell player = board.player;
        for (auto next = solution.begin(); next != solution.end(); ++next) {
            player = player.step(next->way);
            if (!next->pushes) continue;
            if (first && player != box) break;
            first = first.value_or(player);
            box = player.step(next->way);
            hint.moves.assign(solution.begin(), next + 1);
        }
        if (!first) return {solution, "walk on to the next box"};
        hint.sentence = concat("push the box at ", name_of(*first), " to ",
                               board.floor->goals()[box] ? "the goal at " : "", name_of(box));
        return hint;
    }

    static Status status(const Board& board) {
        const std::vector<Cell> lost = lost_boxes(board);
        if (lost.empty()) return {Phase::playing, {{"Pushes", board.pushes}}};
        return {Phase::stuck,
                {{"Pushes", board.pushes}},
                concat("the box at ", name_of(lost.front()), " can never reach a goal")};
    }

    static Effect effect(const Board& after, const Moves& steps) {
        const float seconds = 0.06F + 0.04F * static_cast<float>(std::min<std::size_t>(steps.size(), 16));
        if (!steps.back().pushes) return {seconds, Cue::soft};
        return {seconds, after.floor->goals()[after.player.step(steps.back().way)] ? Cue::good : Cue::heavy};
    }

    static std::string explain(const Board& board, Move next) {
        return concat(board.boxes[board.player.step(next.way)] ? "push the box " : "step ",
                      name_of(next.way));
    }
};

} // namespace

} // namespace sokoban

GRIDPLAY_EXPORT(sokoban::Sokoban)

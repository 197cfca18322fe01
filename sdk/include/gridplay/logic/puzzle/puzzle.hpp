#pragma once

#include <gridplay/logic/layers/answer_kinds.hpp>
#include <gridplay/logic/layers/clue_kinds.hpp>
#include <gridplay/logic/puzzle/genre.hpp>
#include <gridplay/logic/puzzle/signatures.hpp>

namespace gridplay::logic {

/// A whole puzzle, from `P`'s `layers` or `entry`, `describe` and `rules`. `P` derives from it, and may hide
/// any member.
template <typename P>
struct Puzzle {
    using Board = logic::Board;
    using Move = logic::Move;
    using Ui = logic::Ui;

    // ---- What a puzzle is most likely to replace ----

    /// A solution, with all its clues. Nothing has the dealer ask again.
    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, genre().layers};
        return fill(board, rng) ? std::optional{board} : std::nullopt;
    }

    /// Changes a solved board and its clues near a cell that deduction can't settle. False starts again.
    static bool repair(Board& /*solved*/, Cell /*in_doubt*/, Rng& /*rng*/) { return false; }

    /// What is left of a clue that the dealer takes away. One that must stay is returned as it is.
    static int weaker_clue(int /*clue*/, int /*plane*/) { return blank; }

    /// With `has_givens`, whether this deal may have some.
    static bool deals_givens(const Board& /*solved*/) { return true; }

    static bool is_playable(const Board& /*board*/, Cell /*cell*/) { return true; }

    /// Adds the puzzle's own names, words and examples to its lessons.
    static void teach(Syllabus& /*syllabus*/) {}

    static constexpr PuzzLink puzz_link{};
    static constexpr TathamGame tatham_game{};   ///< Its IDs are read with `read_id`.
    static constexpr Size largest_board{};       ///< The largest board that is read, if more than is dealt.
    static constexpr FewestCells fewest_cells{}; ///< Below these, a difficulty isn't offered.
    static constexpr bool is_graded =
        true; ///< If not, it has a `shuffle` of its own, and no difficulty option.
    static constexpr bool symmetric = false;        ///< Givens and clues go in opposite pairs.
    static constexpr bool has_givens = true;        ///< A deal may give some digits or colours.
    static constexpr std::string_view clue_marks{}; ///< With an `entry`, the clues that go in cells.
    static constexpr Adjectives adjectives{};       ///< With none, hints say that a cell has a mark.

    /// Sets the clues and givens of an empty board of the ID's size.
    static void read_id(const TathamId& /*id*/, Board& /*board*/) {
        throw std::logic_error("a puzzle with a tatham_game needs read_id");
    }

    /// A fresh board's text. The kit reads links and IDs before it asks, and adds the player's entries.
    static Board read_puzzle(BoardText text) { return engine::read_puzzle(genre(), text); }
    static std::string write_puzzle(const Board& board) { return engine::write_puzzle(genre(), board); }

    /// For each cell, and for each place round the grid that has a clue. The kit draws digits and lines.
    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) {
        engine::draw_cell(genre(), view, canvas, cell, look);
    }

    /// After the cells, for borders and for signs between them.
    static void draw_borders(const LogicView& /*view*/, Canvas& /*canvas*/) {}

    // ---- For the puzzle to call ----

    /// Completes the board with a random solution, and returns false if it finds none soon. It tries for a
    /// mark or a line at that share of the places.
    static bool fill(Board& board, Rng& rng, int percent_marked = 100) {
        return engine::fill(genre(), board, rng, percent_marked);
    }

    static const Genre& genre() {
        static const Genre made = make_genre();
        return made;
    }

    // ---- The SDK's members ----

    static Info info() { return engine::info(genre()); }
    static Board shuffle(const Deal& deal, Rng& rng) { return engine::shuffle(genre(), deal, rng); }

    static Move read_move(MoveReader& reader) { return engine::read_move(genre(), reader); }
    static std::string write_move(Move played) { return engine::write_move(genre(), played); }
    static Move move(Board& board, Move played) { return engine::move(genre(), board, played); }
    static int cost(Move played) { return played.action == Move::Action::put ? 1 : 0; }
    static bool won(const Board& board) { return engine::won(genre(), board); }
    static Status status(const Board& board) { return engine::status(genre(), board); }

    static Effect effect(const Board& /*after*/, const Moves& step) {
        return {0.09F, cost(step.back()) == 1 ? Cue::move : Cue::soft};
    }

    /// The fresh board, and then the moves that make the player's entries: "2x2:d;r1c1,r1c2x".
    static Board read_board(BoardText text) { return engine::read_board(genre(), text); }
    static std::string write_board(const Board& board) { return engine::write_board(genre(), board); }
    static std::string write_for_people(const Board& board) {
        return engine::write_for_people(genre(), board);
    }

    static Verdict solve(const Board& board, const Task& task, Answers<Move>& answers) {
        return engine::solve(genre(), board, task, answers, 1);
    }
    static Verdict all_solutions(const Board& board, const Task& task, Answers<Move>& answers,
                                 std::uint64_t most) {
        return engine::solve(genre(), board, task, answers, most);
    }
    static Hint<Move> hint(const Board& board, const Task& task) {
        return engine::hint(genre(), board, task.job);
    }

    static teaching::Course course() { return engine::course(genre()); }
    static std::vector<teaching::RulePicture> rule_pictures(const Board& board, const Task& task) {
        return engine::rule_pictures(genre(), board, task.job);
    }
    static Board with_notes_for_practice(const Board& board, const Task& task) {
        return engine::with_notes_for_practice(genre(), board, task.job);
    }
    static Hint<Move> reason_for(const Board& before, const Board& after, const Task& task) {
        return engine::reason_for(genre(), before, after, task.job);
    }
    static std::vector<teaching::WrongEntry> wrong_entries(const Board& board, const Task& task) {
        return engine::wrong_entries(genre(), board, task.job);
    }

    static Reply input(const Board& board, Ui& ui, const Event& event, const Options& /*options*/) {
        return engine::input(genre(), board, ui, event);
    }

    static constexpr const char* edit_instructions =
        "Choose a place, and type or tap its clue. Space leaves a place empty, or ends a number.";

    static std::optional<Board> edit(const Board& board, Ui& ui, const Event& event) {
        return engine::edit(genre(), board, ui, event);
    }
    static std::vector<Button> buttons(const LogicView& view) { return engine::buttons(genre(), view); }

    static Rect bounds(const Board& board) { return engine::bounds(genre(), board); }
    static void draw(const LogicView& view, Canvas& canvas) { engine::draw(genre(), view, canvas); }

private:
    static Layers declared_layers() {
        if constexpr (inner::HasEntry<P>) {
            static constexpr PlainClues clues{P::clue_marks};
            return Layers{clues, layer_for(P::entry)};
        } else {
            return P::layers;
        }
    }

    static Genre make_genre() {
        if constexpr (inner::has_fitting_members<P>()) {
            Syllabus syllabus;
            P::teach(syllabus);
            return {
                declared_layers(),
                P::puzz_link,
                P::tatham_game,
                P::largest_board,
                P::fewest_cells,
                P::adjectives,
                P::is_graded,
                P::symmetric,
                P::has_givens,
                P::describe(),
                std::move(syllabus),
                [](const Board& board, Rules& rules) { P::rules(board, rules); },
                [](const Board& board, Cell cell) -> bool { return P::is_playable(board, cell); },
                [](const Deal& deal, Rng& rng) -> std::optional<Board> { return P::solved_board(deal, rng); },
                [](Board& solved, Cell in_doubt, Rng& rng) -> bool {
                    return P::repair(solved, in_doubt, rng);
                },
                [](const Board& solved) -> bool { return P::has_givens && P::deals_givens(solved); },
                [](int clue, int plane) -> int { return P::weaker_clue(clue, plane); },
                [](const TathamId& id, Board& board) { P::read_id(id, board); },
                [](BoardText text) -> Board { return P::read_puzzle(text); },
                [](const Board& board) -> std::string { return P::write_puzzle(board); },
                [](Board& board, Move played) { return play_move<P>(board, played); },
                [](const LogicView& view, Canvas& canvas, Cell cell, Look look) {
                    P::draw_cell(view, canvas, cell, look);
                },
                [](const LogicView& view, Canvas& canvas) { P::draw_borders(view, canvas); }};
        }
    }
};

} // namespace gridplay::logic

#pragma once

#include <gridplay/logic/dealing.hpp>
#include <gridplay/logic/hints.hpp>
#include <gridplay/logic/picture.hpp>
#include <gridplay/puzzle/status.hpp>

namespace gridplay::logic {

/// A whole puzzle, from `P`'s `entry`, `describe` and `rules`. `P` derives from it, and may hide any member.
template <typename P>
struct Puzzle {
    using Board = logic::Board;
    using Move = logic::Move;
    using Ui = logic::Ui;

    // ---- What a puzzle is most likely to replace ----

    /// A solution, with all its clues. Nothing has the dealer ask again.
    static std::optional<Board> solved_board(const Deal& deal, Rng& rng) {
        Board board{deal.size, P::entry};
        return fill(board, rng) ? std::optional{board} : std::nullopt;
    }

    /// Changes a solved board and its clues near a cell that deduction can't settle. False starts again.
    static bool repair(Board& /*solved*/, Cell /*in_doubt*/, Rng& /*rng*/) { return false; }

    /// What is left of a clue that the dealer takes away. One that must stay is returned as it is.
    static int weaker_clue(int /*clue*/, int /*layer*/) { return blank; }

    static bool is_playable(const Board& /*board*/, Cell /*cell*/) { return true; }

    static constexpr bool symmetric = false;        ///< The givens look the same upside down.
    static constexpr std::string_view clue_marks{}; ///< The clues that edit mode offers.
    static constexpr Adjectives adjectives{};       ///< With none, hints say that a cell has a mark.

    /// A fresh board's text. The kit adds the player's entries.
    static Board read_puzzle(BoardText text) {
        if (P::clue_marks.empty() || text.text.find(':') != std::string_view::npos)
            return read_plain_id(text.text, P::entry, P::describe().sizes);
        const SizeRange sizes = P::describe().sizes;
        const Cells cells = read_marks(text, P::clue_marks, sizes);
        require_size(cells.size, sizes.min, sizes.max);
        require_shape(cells.size, P::entry);
        Board board{cells.size, P::entry};
        set_clues(board, cells.values);
        return board;
    }
    static std::string write_puzzle(const Board& board) { return write_plain_id(board); }

    /// For each cell, and for each place round the grid that has a clue. The kit draws digits and lines.
    static void draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) {
        if (P::entry != Entry::edges && view.board.size().contains(cell)) draw_square(view, canvas, cell);
        const int value =
            P::entry == Entry::marks || P::entry == Entry::two_colors ? view.board.value(cell) : blank;
        if (value == marked)
            canvas.circle(center_of(cell), 0.3F, look.is_wrong ? colors::bad : colors::accent);
        if (value == crossed) draw_cross(canvas, center_of(cell), 0.1F, colors::muted_text);
        if (P::entry != Entry::digits || !view.board.size().contains(cell))
            draw_clue(view, canvas, cell, look);
    }

    /// After the cells, for borders and for signs between them.
    static void draw_borders(const LogicView& /*view*/, Canvas& /*canvas*/) {}

    // ---- For the puzzle to call ----

    static std::shared_ptr<const Rules> rules_for(const Board& board) {
        // One board is asked about again and again, and a batch of one size may share its rules.
        thread_local std::shared_ptr<const Rules> last;
        if (last && last->board().has_same_clues(board)) return last;
        auto rules = std::make_shared<Rules>(board);
        P::rules(rules->board(), *rules);
        std::vector<Cell> unplayable;
        for (const Cell cell : board.cells()) {
            if (P::entry == Entry::marks && !P::is_playable(board, cell)) unplayable.push_back(cell);
        }
        if (!unplayable.empty()) rules->at_most(0, rules->are(unplayable), {}).obvious();
        rules->finish();
        return last = std::move(rules);
    }

    static bool fill(Board& board, Rng& rng) { return fill_at_random(board, *rules_for(board), rng); }

    // ---- The SDK's members ----

    static Info info() {
        Info info = P::describe();
        info.options.insert(info.options.begin(), difficulty_option());
        if (P::entry == Entry::digits)
            info.options.push_back(Option::boolean("tidy-notes", "Keep pencil marks up to date", true)
                                       .preference()
                                       .explained("Hides a pencil mark that a digit rules out."));
        info.no_par = info.unique_deals = true;
        return info;
    }

    static Board shuffle(const Deal& deal, Rng& rng) { return Dealer<P>{deal, rng}.deal(); }

    static Move move(Board& board, Move played) {
        if (board.size().contains(played.place.cell) && !P::is_playable(board, played.place.cell))
            throw Error("nothing can go in that cell");
        return play_entry(board, played);
    }

    static bool won(const Board& board) {
        return count_blanks(board) == 0 && meets_every_rule(*rules_for(board), board);
    }

    static Move read_move(MoveReader& reader) { return read_entry(reader, P::entry); }
    static std::string write_move(Move played) { return write_entry(played, P::entry); }
    static int cost(Move played) { return played.action == Move::Action::put ? 1 : 0; }

    /// The fresh board, and then the moves that make the player's entries: "2x2:d;r1c1,r1c2x".
    static Board read_board(BoardText text) {
        std::size_t end = text.text.find(";r");
        if (end != std::string_view::npos && (end + 2 == text.text.size() || !is_digit(text.text[end + 2])))
            end = std::string_view::npos;
        Board board = P::read_puzzle({text.text.substr(0, end), text.size, text.untidied});
        rules_for(board); // It throws for clues that make no sense, before anything is drawn or solved.
        for (MoveReader reader{text.text.substr(std::min(end, text.text.size()))}; reader.next_move();) {
            try {
                P::move(board, read_move(reader));
            } catch (const Error& error) {
                throw Error(concat("the entry ", quote(reader.word()), ": ", error.what()));
            }
        }
        return board;
    }

    static std::string write_board(const Board& board) {
        std::string text = P::write_puzzle(board);
        char separator = ';';
        for (const Move& entry : entries_on(board)) text += std::exchange(separator, ',') + write_move(entry);
        return text;
    }

    static std::string write_for_people(const Board& board) { return write_picture(board); }

    static Status status(const Board& board) {
        if (!has_values(P::entry)) return {};
        return {.counters = {{"To fill", count_blanks(board)}}};
    }

    static Effect effect(const Board& /*after*/, const Moves& step) {
        return {0.09F, cost(step.back()) == 1 ? Cue::move : Cue::soft};
    }

    static Verdict solve(const Board& board, const Task& task, Answers<Move>& answers) {
        return count_and_offer(board, task, answers, 1);
    }
    static Verdict all_solutions(const Board& board, const Task& task, Answers<Move>& answers,
                                 std::uint64_t most) {
        return count_and_offer(
            board, task, answers,
            std::min<std::uint64_t>(most, task.job.memory_bytes() / (64 * board.slot_count())));
    }

    static Hint<Move> hint(const Board& board, const Task& task) {
        return hint_for(*rules_for(board), board, {P::describe().count, P::adjectives}, task.job);
    }

    static Reply input(const Board& board, Ui& ui, const Event& event, const Options& /*options*/) {
        if (P::entry != Entry::digits) return Painter{board, ui, P::is_playable}.respond(event);
        return event.button() == fill_notes_button ||
                       to_lower(static_cast<char>(std::min<char32_t>(event.character(), 127))) == 'm'
                   ? Reply::play_all(missing_notes(board))
                   : type_digit(board, ui, event);
    }

    static constexpr const char* edit_instructions =
        "Type or tap each clue in turn. Space leaves a cell empty.";

    static std::optional<Board> edit(const Board& board, Ui& ui, const Event& event) {
        return edit_puzzle(board, ui, event, keypad_marks(board),
                           P::clue_marks.empty() && has_values(P::entry));
    }

    static std::vector<Button> buttons(const LogicView& view) {
        std::vector<Button> buttons;
        const bool edits = view.mode == Mode::edit;
        if (!edits && P::entry == Entry::two_colors) return buttons;
        if (!edits && P::entry != Entry::digits) return tool_buttons(view.ui);
        for (const char mark : keypad_marks(view.board))
            buttons.push_back({static_cast<int>(buttons.size()) + (edits ? 0 : 1), concat(mark)});
        buttons.push_back({.id = erase_button, .label = edits ? "Empty" : "Erase", .starts_row = true});
        if (edits) buttons.push_back({clear_button, "Clear all"});
        if (!edits)
            buttons.insert(buttons.end(), {{notes_button, "Pencil", view.ui.takes_notes},
                                           {fill_notes_button, "Pencil all"}});
        return buttons;
    }

    static Rect bounds(const Board& board) {
        Rect all = rect_of(board.size()).inset(P::entry == Entry::edges ? -0.3F : -0.04F);
        for (const Cell cell : board.clue_cells()) {
            if (board.clue(cell) == blank || board.size().contains(cell)) continue;
            const Rect place = rect_of(cell);
            const Point corner{std::min(all.x, place.x), std::min(all.y, place.y)};
            all = {corner.x, corner.y, std::max(all.right(), place.right()) - corner.x,
                   std::max(all.bottom(), place.bottom()) - corner.y};
        }
        return all;
    }

    static void draw(const LogicView& view, Canvas& canvas) {
        const std::shared_ptr<const Rules> rules = rules_for(view.board);
        const Marking marking{*rules, view.board};
        for (const Cell cell : view.board.clue_cells()) {
            if (view.board.size().contains(cell) || view.board.clue(cell) != blank)
                P::draw_cell(view, canvas, cell, marking.look_of(cell));
        }
        P::draw_borders(view, canvas);
        draw_entries(view, canvas, marking);
    }

private:
    /// Only where every cell needs a value.
    static int count_blanks(const Board& board) {
        int count = 0;
        for (std::size_t slot = 0; has_values(P::entry) && slot < board.slot_count(); ++slot)
            count += board[slot].value == blank ? 1 : 0;
        return count;
    }

    static std::vector<Button> tool_buttons(const Ui& ui) {
        const bool has_adjectives = !P::adjectives.marked.empty();
        std::vector<Button> tools{
            {entry_button, has_adjectives ? concat(P::adjectives.marked) : P::describe().count.one,
             !ui.takes_notes},
            {notes_button, has_adjectives ? concat(P::adjectives.crossed) : "cross", ui.takes_notes}};
        for (Button& tool : tools) tool.label.front() = to_upper(tool.label.front());
        return tools;
    }

    static std::string keypad_marks(const Board& board) {
        if (P::entry != Entry::digits)
            return std::string{P::entry == Entry::two_colors ? "01" : P::clue_marks};
        std::string marks;
        for (int digit = 1; digit <= board.size().width; ++digit) marks += symbol_of(digit);
        return marks;
    }

    static Moves missing_notes(const Board& board) {
        const std::shared_ptr<const Rules> rules = rules_for(board);
        const Marking marking{*rules, board};
        Moves moves;
        for (const Cell cell : board.cells()) {
            const Slot& slot = board[Place{cell}];
            const std::uint32_t missing =
                slot.value == blank ? marking.candidates(cell) & ~slot.notes & ~slot.ruled_out : 0;
            for (int digit = 1; (missing >> digit) != 0; ++digit) {
                if (((missing >> digit) & 1U) != 0) moves.push_back({{cell}, Move::Action::add_note, digit});
            }
        }
        return moves;
    }

    /// Offers the solutions that are nearest to what is on the board.
    static Verdict count_and_offer(const Board& board, const Task& task, Answers<Move>& answers,
                                   std::size_t offered) {
        constexpr std::size_t most_counted = 1000;
        const double most_seconds_to_count = offered == 1 ? 1 : INFINITY;
        const std::size_t most = std::max(offered, most_counted);
        const std::shared_ptr<const Rules> rules = rules_for(board);
        const Solutions found =
            find_solutions(*rules, board.fresh(), most + 1, task.job, most_seconds_to_count);
        answers.add_nodes(found.nodes);
        if (found.boards.empty() && found.are_all) answers.set_solution_count("0");
        if (found.boards.empty())
            return found.are_all ? Verdict::unsolvable("no solution meets all the clues")
                                 : Verdict::unproven();

        std::vector<Moves> solutions;
        solutions.reserve(found.boards.size());
        for (const Board& solution : found.boards) solutions.push_back(moves_towards(board, solution));
        const auto length = [](const Moves& moves) {
            return std::count_if(moves.begin(), moves.end(), cost);
        };
        std::stable_sort(solutions.begin(), solutions.end(),
                         [&](const Moves& a, const Moves& b) { return length(a) < length(b); });
        for (std::size_t index = 0; index < std::min(offered, solutions.size()); ++index)
            answers.offer(solutions[index]);
        const std::size_t count = std::min(solutions.size(), most);
        if (found.are_all || count > 1) answers.set_solution_count(concat(count));
        if (found.are_all)
            return {GP_SHORTEST, count > 1 ? concat("this puzzle has ", count, " solutions") : ""};
        return Verdict::unproven(count > 1 ? concat("this puzzle has at least ", count, " solutions")
                                           : "the time ran out before a second solution was ruled out");
    }
};

} // namespace gridplay::logic

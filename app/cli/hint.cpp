#include "core/solving/hint.hpp"
#include "app/cli/common.hpp"
#include "app/cli/json.hpp"
#include "core/solving/solve.hpp"
#include "core/text/escape.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

using Takes = Flag::Takes;

Exit give_hints(const Arguments& arguments, const Console& console) {
    const core::PuzzlePtr puzzle = chosen_puzzle(arguments, load_catalog(arguments, console));
    const core::Abilities& abilities = puzzle->abilities();
    if (!abilities.solves() && !abilities.has_own_hints())
        throw Error(concat(puzzle->info().name, " has no hints"));
    const core::OptionValues options = chosen_options(arguments, *puzzle);
    const core::OptionTexts given = given_options(arguments, *puzzle);
    core::State board = chosen_board(arguments, *puzzle, first_operand(arguments), console);
    if (puzzle->is_won(board)) console.complain("the board is already solved");

    // Kept between hints, as a fresh search each time could lead round in circles.
    std::optional<core::Plan> plan;
    std::size_t step = 0;
    for (int count = 0; !puzzle->is_won(board) && console.out && (count == 0 || arguments.has("all"));
         ++count) {
        if (count == GP_MAX_MOVES) throw Stopped{};
        core::Job job{puzzle->budget()};
        core::HintText hint = core::own_hint(*puzzle, board, options, job);
        if (hint.is_empty() && abilities.solves()) {
            if (!plan) {
                const core::Answer answer = core::solve(*puzzle, board, options, {}, job);
                if (!answer.solved()) return complain_of(answer, console);
                plan.emplace(puzzle, board, answer.moves);
                step = 0;
            }
            hint = core::hint_from_plan(*puzzle, board, *plan, step);
            step += core::Plan{puzzle, board, hint.moves}.size();
        } else {
            plan.reset();
        }
        const std::string moves = puzzle->write_typed_moves(board, hint.moves, given);
        const std::string sentence = core::on_one_line(core::as_sentence(hint.sentence));
        Json json{{"moves", moves}, {"sentence", sentence}};
        if (!hint.difficulty.empty()) json["difficulty"] = hint.difficulty;
        if (!hint.technique.empty()) json["technique"] = hint.technique;
        console.out << (arguments.has("json")
                            ? json_line(json)
                            : core::printable(concat(moves, moves.empty() ? "" : ": ", sentence, '\n')));
        if (hint.moves.empty()) return Exit::answer_is_no;
        board = puzzle->apply(board, hint.moves).state;
    }
    return Exit::done;
}

} // namespace

Command hint_command() {
    return {"hint",
            "-p ID [BOARD] [--all]",
            "Give the hint that the window would",
            {flags::puzzle,
             flags::file,
             flags::level,
             flags::flat_size,
             flags::option,
             {"all", Takes::nothing, "", "Follow the hints to the win"},
             {"json", Takes::nothing, "", "Print one JSON object for each hint"}},
            1,
            give_hints,
            "gridplay new -p ID | gridplay hint -p ID --all"};
}

} // namespace gridplay::cli

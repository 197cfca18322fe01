// The commands that advise a player: hint and review.

#include "app/cli/common.hpp"
#include "app/cli/json.hpp"
#include "app/cli/layout.hpp"
#include "app/cli/stored.hpp"
#include "core/game/sources.hpp"
#include "core/solving/hint.hpp"
#include "core/solving/review.hpp"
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
        Json json{{"moves", moves}, {"sentence", core::as_sentence(hint.sentence)}};
        if (!hint.difficulty.empty()) json["difficulty"] = hint.difficulty;
        if (!hint.technique.empty()) json["technique"] = hint.technique;
        console.out << (arguments.has("json")
                            ? json_line(json)
                            : core::printable(concat(moves, moves.empty() ? "" : ": ",
                                                     core::as_sentence(hint.sentence), '\n')));
        if (hint.moves.empty()) return Exit::answer_is_no;
        board = puzzle->apply(board, hint.moves).state;
    }
    return Exit::done;
}

struct PlayedGame {
    core::PuzzlePtr puzzle;
    core::Plan moves;
};

PlayedGame chosen_game(const Arguments& arguments, const Console& console) {
    const core::Catalog catalog = load_catalog(arguments, console);
    arguments.allow_one_of({"load", "game", "file"});
    arguments.allow_one_of({"load", "game", "level"});
    if (!arguments.has("load") && !arguments.has("game")) {
        const core::PuzzlePtr puzzle = chosen_puzzle(arguments, catalog);
        const auto [board, moves] = chosen_board_and_moves(arguments, *puzzle, console);
        return {puzzle, {puzzle, board, moves}};
    }
    if (!arguments.operands().empty())
        throw Error("give a board and its moves, or --load or --game, but not both");
    core::SavedGame saved;
    if (const std::optional<std::string> file = arguments.text("load")) {
        saved = core::game_from_save(catalog, core::read_text_file(*file)).saved(0);
    } else {
        with_database(core::Database::Access::read, console, [&](core::Database& database) {
            saved = database.finished_game(finished_game(database.contents(), *arguments.text("game")).id);
        });
    }
    const core::Game game{core::puzzle_of_game(catalog, saved.puzzle), saved};
    return {game.puzzle(), {game.puzzle(), game.start(), game.moves()}};
}

Json review_json(const PlayedGame& game, const core::Review& review, const core::OptionTexts& given) {
    const auto number_or_null = [](std::optional<std::int64_t> number) {
        return number ? Json(*number) : Json();
    };
    Json steps = Json::array();
    core::State board = game.moves.start();
    for (std::size_t move = 0; move < game.moves.size(); ++move) {
        const std::string played{game.moves.moves(move, move + 1)};
        const core::Review::Position& after = review.positions[move + 1];
        Json step{{"move", game.puzzle->write_typed_moves(board, played, given)},
                  {"remaining", number_or_null(after.remaining)},
                  {"proven", after.proven},
                  {"lost", review.is_fatal(move) ? Json() : Json(review.lost_at(move))}};
        if (review.is_mistake(move))
            step["better"] = game.puzzle->write_typed_moves(
                board, core::better_move(game.puzzle, game.moves, review, move), given);
        steps.push_back(std::move(step));
        board = game.puzzle->apply(board, played).state;
    }
    return {{"length", game.moves.cost(0, game.moves.size())},
            {"par", number_or_null(review.par())},
            {"exact", review.is_exact()},
            {"steps", std::move(steps)}};
}

std::string review_text(const Json& json, const core::Review& review, const Noun& noun) {
    const auto needed = [](const core::Review::Position& position) -> std::string {
        if (!position.remaining) return position.proven ? "unsolvable" : "unknown";
        return concat(position.proven ? "" : "at most ", *position.remaining);
    };
    std::vector<TableRow> rows{{"#", "MOVE", "REMAINING", "LOST", "BETTER"}};
    std::int64_t mistakes = 0;
    for (const Json& step : json.at("steps")) {
        const std::size_t move = rows.size() - 1;
        const std::int64_t lost = review.lost_at(move);
        mistakes += review.is_mistake(move) ? 1 : 0;
        rows.push_back({concat(move + 1), step.at("move"), needed(review.positions[move + 1]),
                        lost > 0 ? concat(lost) : "", step.value("better", "")});
    }
    return concat(table(rows), core::printable(core::counted(json.at("length"), noun)), ", against a par of ",
                  needed(review.positions.front()), "; ", core::counted(mistakes, {"mistake", "mistakes"}),
                  review.is_exact() ? "" : " that can be shown", ".\n");
}

Exit review(const Arguments& arguments, const Console& console) {
    const PlayedGame game = chosen_game(arguments, console);
    const core::Puzzle& puzzle = *game.puzzle;
    if (!puzzle.has_par())
        throw Error(concat(puzzle.info().name, " has no par, so there is nothing to review"));
    core::Budget budget = puzzle.budget();
    budget.threads = chosen_threads(arguments);
    const double limit = arguments.seconds("time-limit").value_or(core::usual_review_seconds);
    if (console.catch_interrupt) budget.interrupt = console.catch_interrupt();
    core::Job job{budget};
    const core::Review found =
        core::review_game(game.puzzle, game.moves, chosen_options(arguments, puzzle), {limit}, job);
    const Json json = review_json(game, found, given_options(arguments, puzzle));
    console.out << (arguments.has("json") ? json_line(json) : review_text(json, found, puzzle.info().count))
                << std::flush;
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

Command review_command() {
    return {
        "review",
        "-p ID BOARD MOVES",
        "Show where a game lost moves. It need not be finished",
        {flags::puzzle,
         flags::file,
         flags::level,
         flags::flat_size,
         flags::option,
         {"load", Takes::value, "SAVE", "Review a saved game"},
         {"game", Takes::value, "RESULT", "Review a finished game; 'gridplay records --json' gives the ids"},
         {"time-limit", Takes::value, "SECONDS", "For the whole game; the default is 60"},
         flags::threads,
         flags::json},
        2,
        review,
        "gridplay review --load game.json"};
}

} // namespace gridplay::cli

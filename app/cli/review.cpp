#include "core/solving/review.hpp"

#include "app/cli/common.hpp"
#include "app/cli/json.hpp"
#include "app/cli/layout.hpp"
#include "app/cli/stored.hpp"
#include "core/game/sources.hpp"
#include "core/teaching/debrief.hpp"
#include "core/text/escape.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

using Takes = Flag::Takes;

struct PlayedGame {
    core::PuzzlePtr puzzle;
    core::Plan moves;
    core::SavedGame saved; ///< Moves that are typed have no times.
};

PlayedGame chosen_game(const Arguments& arguments, const Console& console) {
    const core::Catalog catalog = load_catalog(arguments, console);
    arguments.allow_one_of({"load", "game", "file"});
    arguments.allow_one_of({"load", "game", "level"});
    if (!arguments.has("load") && !arguments.has("game")) {
        const core::PuzzlePtr puzzle = chosen_puzzle(arguments, catalog);
        const auto [board, moves] = chosen_board_and_moves(arguments, *puzzle, console);
        PlayedGame typed{puzzle, {puzzle, board, moves}, {.start = puzzle->format(board)}};
        for (std::size_t move = 0; move < typed.moves.size(); ++move)
            typed.saved.steps.emplace_back(typed.moves.moves(move, move + 1));
        typed.saved.position = typed.moves.size();
        typed.saved.times.resize(typed.moves.size());
        return typed;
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
    return {game.puzzle(), {game.puzzle(), game.start(), game.moves()}, saved};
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

Json debrief_json(const core::Timeline& timeline, const core::Debrief& found) {
    const auto rounded = [](double seconds) { return std::round(seconds * 1000) / 1000; };
    Json json{{"seconds", timeline.seconds_at(timeline.size() - 1)},
              {"wrong_entries", Json::array()},
              {"pauses", Json::array()},
              {"time", Json::array()}};
    for (const core::Debrief::WrongEntry& wrong : found.wrong_entries)
        json["wrong_entries"].push_back({{"entry", wrong.entry.name},
                                         {"step", wrong.made},
                                         {"mended", wrong.mended ? Json(*wrong.mended) : Json()},
                                         {"seconds", rounded(wrong.seconds)}});
    for (const core::Debrief::Pause& pause : found.pauses)
        json["pauses"].push_back(
            {{"step", pause.moment},
             {"seconds", rounded(pause.seconds)},
             {"technique", pause.easiest_step.technique},
             {"moves", pause.easiest_step.moves},
             {"sentence", core::on_one_line(core::as_sentence(pause.easiest_step.sentence))}});
    for (const core::Debrief::Share& share : found.shares)
        json["time"].push_back({{"technique", share.name()}, {"seconds", rounded(share.seconds)}});
    return json;
}

std::string debrief_text(const core::Debrief& found) {
    std::string text;
    for (const core::Debrief::WrongEntry& wrong : found.wrong_entries)
        text += concat("Step ", wrong.made, ": ", wrong.entry.name, " was wrong, and stood ",
                       wrong.mended ? concat("until step ", *wrong.mended) : "to the end",
                       wrong.seconds > 0 ? ", for " + core::clock_text(wrong.seconds, 0) : "", ".\n");
    for (const core::Debrief::Pause& pause : found.pauses)
        text += concat("Step ", pause.moment, ": a pause of ", core::clock_text(pause.seconds, 0), " (",
                       pause.easiest_step.technique, "). ",
                       core::on_one_line(core::as_sentence(pause.easiest_step.sentence)), '\n');
    std::vector<TableRow> shares;
    shares.reserve(found.shares.size());
    for (const core::Debrief::Share& share : found.shares)
        shares.push_back({core::clock_text(share.seconds, 0), share.name()});
    return concat(core::printable(text), shares.empty() ? "" : "Where the time went:\n", table(shares, 2),
                  core::counted(std::ssize(found.wrong_entries), {"wrong entry", "wrong entries"}), ".\n");
}

Exit review(const Arguments& arguments, const Console& console) {
    const PlayedGame game = chosen_game(arguments, console);
    const core::Puzzle& puzzle = *game.puzzle;
    if (!puzzle.has_review())
        throw Error(concat(puzzle.info().name, " has no par, so there is nothing to review"));
    core::Budget budget = puzzle.budget();
    budget.threads = chosen_threads(arguments);
    const double limit = arguments.seconds("time-limit").value_or(core::usual_review_seconds);
    if (console.catch_interrupt) budget.interrupt = console.catch_interrupt();
    core::Job job{budget};
    if (!puzzle.has_par()) {
        job.set_deadline(core::steady_seconds() + limit);
        const core::Timeline timeline{game.puzzle, game.saved};
        const core::Debrief found = core::debrief(puzzle, timeline, chosen_options(arguments, puzzle), job);
        console.out << (arguments.has("json") ? json_line(debrief_json(timeline, found))
                                              : debrief_text(found));
        return Exit::done;
    }
    const core::Review found =
        core::review_game(game.puzzle, game.moves, chosen_options(arguments, puzzle), {limit}, job);
    const Json json = review_json(game, found, given_options(arguments, puzzle));
    console.out << (arguments.has("json") ? json_line(json) : review_text(json, found, puzzle.info().count))
                << std::flush;
    return Exit::done;
}

} // namespace

Command review_command() {
    return {
        "review",
        "-p ID BOARD MOVES",
        "Show where a game lost moves or time. It need not be finished",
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

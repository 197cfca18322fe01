// The commands that make or show boards: new, levels, apply and render.

#include "app/cli/common.hpp"
#include "app/cli/json.hpp"
#include "app/cli/layout.hpp"
#include "app/cli/output.hpp"
#include "core/scene/svg.hpp"
#include "core/solving/solve.hpp"
#include "core/teaching/exercises.hpp"
#include "core/text/escape.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

using Takes = Flag::Takes;

Exit deal_practice(const Arguments& arguments, const Console& console) {
    constexpr double seconds_for_each = 60;
    for (const char* flag : {"size", "option", "image", "daily", "explain"})
        arguments.allow_one_of({"technique", flag});
    const core::PuzzlePtr puzzle = chosen_puzzle(arguments, load_catalog(arguments, console));
    const teaching::Lesson& lesson = core::lesson_to_practise(*puzzle, *arguments.text("technique"));
    const auto seed_at = chosen_seeds(arguments, puzzle->info());
    const std::uint64_t count = arguments.number("count", 1, 1'000'000'000).value_or(1);
    core::Job job{puzzle->budget()};
    for (std::uint64_t index = 0; index < count && console.out; ++index) {
        job.set_deadline(core::steady_seconds() + seconds_for_each);
        const core::Exercise exercise =
            core::position_needing(*puzzle, lesson, puzzle->default_options(), seed_at(index), job);
        console.out << core::printable(puzzle->format(exercise.board)) << '\n';
    }
    return Exit::done;
}

Exit deal(const Arguments& arguments, const Console& console) {
    if (arguments.has("technique")) return deal_practice(arguments, console);
    const core::PuzzlePtr puzzle = chosen_puzzle(arguments, load_catalog(arguments, console));
    const Size size = given_size(arguments, puzzle->info()).value_or(puzzle->info().sizes.initial);
    const core::OptionValues options = chosen_options(arguments, *puzzle);
    const auto seed_at = chosen_seeds(arguments, puzzle->info());
    const std::uint64_t count = arguments.number("count", 1, 1'000'000'000).value_or(1);
    core::Job job{puzzle->budget()};
    for (std::uint64_t index = 0; index < count && console.out; ++index) {
        bool has_report = false;
        std::function<void(std::string_view)> report;
        if (arguments.has("explain")) {
            report = [&](std::string_view more) {
                has_report = true;
                console.err << core::printable(more);
            };
        }
        const core::Dealt dealt = puzzle->deal(size, seed_at(index), options, job, report);
        if (report && !has_report) console.err << "The puzzle says nothing of this deal.\n";
        console.out << core::printable(puzzle->format(dealt.state)) << '\n';
    }
    return Exit::done;
}

Exit list_levels(const Arguments& arguments, const Console& console) {
    const core::PuzzlePtr puzzle = chosen_puzzle(arguments, load_catalog(arguments, console));
    const core::Pack pack = chosen_pack(arguments, *puzzle, console);
    Json array = Json::array();
    std::vector<TableRow> rows{{"LEVEL", "TITLE", "BOARD"}};
    for (std::size_t number = 1; number <= pack.levels.size(); ++number) {
        const Level& level = pack.levels[number - 1];
        if (arguments.has("json")) {
            array.push_back(
                {{"number", number}, {"title", level.title}, {"board", level.board}, {"error", level.error}});
        } else {
            rows.push_back(
                {concat(number), level.title, level.error.empty() ? level.board : "error: " + level.error});
        }
    }
    console.out << (arguments.has("json") ? json_line(array) : table(rows));
    return Exit::done;
}

Exit apply(const Arguments& arguments, const Console& console) {
    const core::PuzzlePtr puzzle = chosen_puzzle(arguments, load_catalog(arguments, console));
    const auto [start, moves] = chosen_board_and_moves(arguments, *puzzle, console);
    const core::Played played = puzzle->apply(start, moves);

    const std::string board = puzzle->format(played.state);
    if (!arguments.has("json")) {
        console.out << core::printable(board) << '\n';
        return Exit::done;
    }
    constexpr std::array phases{"playing", "won", "lost", "stuck"};
    const Status status = puzzle->standing(played.state).status;
    Json json{{"board", board},
              {"status", phases[static_cast<std::size_t>(status.phase)]},
              {"length", played.cost},
              {"counters", Json::object()}};
    for (const Counter& counter : status.counters) json["counters"][counter.label] = counter.value;
    if (!status.message.empty()) json["message"] = status.message;
    console.out << json_line(json);
    return Exit::done;
}

const core::Theme& chosen_theme(const Arguments& arguments) {
    const std::string name = arguments.text("theme").value_or("light");
    if (name != "light" && name != "dark") throw Error(core::unknown_name("theme", name, {"light", "dark"}));
    return name == "dark" ? core::Theme::dark() : core::Theme::light();
}

Exit render_board(const Arguments& arguments, const Console& console) {
    const core::PuzzlePtr puzzle = chosen_puzzle(arguments, load_catalog(arguments, console));
    const core::Theme& theme = chosen_theme(arguments);
    core::OptionValues options = chosen_options(arguments, *puzzle);
    const Output output{arguments, options, console};
    for (const core::OptionValues::Value& value : options.values()) {
        if (value.option.kind == Option::Kind::image)
            options.set_picture(value.option.key, core::load_picture(value.text));
    }
    const core::State board = chosen_board(arguments, *puzzle, first_operand(arguments), console);
    constexpr Size largest{256, 256};
    const core::Standing standing = puzzle->standing(board);
    if (std::int64_t{standing.size.width} * standing.size.height > largest.area())
        throw Error(concat("the board is ", standing.size, ", and render draws up to ", largest, " cells"));

    core::Answer answer;
    if (arguments.has("solution")) {
        if (!puzzle->abilities().solves()) throw Error(concat(puzzle->info().name, " has no solver"));
        core::Job job{puzzle->budget()};
        answer = core::solve(*puzzle, board, options, {}, job);
        if (!answer.solved()) return complain_of(answer, console);
    }
    const float win = standing.status.phase == Phase::won ? 1 : 0;
    output.write(core::board_as_svg(
        *puzzle,
        {.state = board, .options = options, .mode = Mode::play, .win = win, .solution = answer.moves},
        theme));
    return Exit::done;
}

} // namespace

Command new_command() {
    return {"new",
            "-p ID [FLAGS]",
            "Deal boards, one a line",
            {flags::puzzle,
             flags::size,
             flags::seed,
             flags::daily,
             {"count", Takes::value, "N", "How many; each takes the next seed or day"},
             {"technique", Takes::value, "NAME",
              "A position whose next step is that technique; 'gridplay info' lists them"},
             {"explain", Takes::nothing, "", "For authors: say on standard error why tries at a deal failed"},
             flags::option,
             flags::image},
            0,
            deal,
            "gridplay new -p ID --size 4 --seed 7 --count 10"};
}

Command levels_command() {
    return {"levels",
            "-p ID [--file PACK]",
            "List the levels of a pack, or the built-in ones. A level that can't be read is listed with the "
            "cause",
            {flags::puzzle, {"file", Takes::value, "PACK", "The pack, or - for standard input"}, flags::json},
            0,
            list_levels,
            "gridplay levels -p ID --file pack.txt --json"};
}

Command apply_command() {
    return {"apply",
            "-p ID BOARD MOVES",
            "Play moves and print the board reached. MOVES may be empty, or - for standard input",
            {flags::puzzle, flags::file, flags::level, flags::flat_size, flags::option, flags::json},
            2,
            apply,
            "gridplay solve -p ID --file board.txt | gridplay apply -p ID --file board.txt - --json"};
}

Command render_command() {
    return {"render",
            "-p ID [BOARD] [--output FILE.svg]",
            "Draw a board as SVG",
            {flags::puzzle,
             {"output", Takes::value, "FILE", "Where to write; standard output if left out", 'o'},
             flags::force,
             {"solution", Takes::nothing, "", "Add the solver's marks"},
             {"theme", Takes::value, "NAME", "light (the default) or dark"},
             flags::file,
             flags::level,
             flags::flat_size,
             flags::option,
             flags::image},
            1,
            render_board,
            "gridplay new -p ID | gridplay render -p ID --solution --output board.svg"};
}

} // namespace gridplay::cli

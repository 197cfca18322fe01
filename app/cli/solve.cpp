#include "core/solving/solve.hpp"

#include "app/cli/batch.hpp"
#include "app/cli/common.hpp"
#include "app/cli/json.hpp"
#include "app/cli/progress_line.hpp"
#include "core/errors.hpp"
#include "core/text/escape.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

using core::Answer;
using Takes = Flag::Takes;

struct Outcome {
    std::string board;
    Answer answer;
    std::vector<std::string> grids{}; ///< For --grid: the board that each solution ends on.
};

std::string_view status_name(const Answer& answer) {
    return std::array{"solved", "unsolvable", "invalid", "gave-up"}[static_cast<std::size_t>(answer.status)];
}

Exit exit_for(const Answer& answer) {
    return std::array{Exit::done, Exit::answer_is_no, Exit::bad_input,
                      Exit::limit_reached}[static_cast<std::size_t>(answer.status)];
}

core::SolveRequest request_from(const Arguments& arguments, const core::Puzzle& puzzle) {
    constexpr std::uint64_t listed_by_default = 1000;
    if (!puzzle.abilities().solves()) throw Error(concat(puzzle.info().name, " has no solver"));
    core::SolveRequest request{arguments.seconds("time-limit"), arguments.has("optimal")};
    const std::optional<std::uint64_t> most = arguments.number("max-solutions", 1, 1'000'000'000);
    if (most && !arguments.has("all")) throw Error("--max-solutions limits --all, which isn't given");
    if (arguments.has("all")) {
        if (!puzzle.abilities().lists_solutions())
            throw Error(concat(puzzle.info().name, " can't list every solution; leave out --all"));
        request.list = most.value_or(listed_by_default);
    }
    return request;
}

class Solver {
public:
    Solver(const Arguments& arguments, const Console& console)
        : arguments_(arguments), console_(console),
          puzzle_(chosen_puzzle(arguments, load_catalog(arguments, console))),
          options_(chosen_options(arguments, *puzzle_)), request_(request_from(arguments, *puzzle_)),
          flags_(board_flags(arguments, *puzzle_)), threads_(chosen_threads(arguments)),
          budget_(puzzle_->budget()), progress_(console) {}

    Exit solve_one() {
        budget_.threads = threads_;
        Outcome outcome = solve([this] {
            core::State board = chosen_board(arguments_, *puzzle_, first_operand(arguments_), console_);
            catch_interrupt();
            return board;
        });
        const Answer& answer = outcome.answer;
        const std::string remark = answer.solved() ? summary_of(answer) : answer.message;
        const std::string unproven_moves = answer.solved() ? "" : answer.moves;
        const Exit exit = exit_for(answer);
        if (arguments_.has("json") || exit != Exit::bad_input)
            console_.out << text_of(std::move(outcome)) << std::flush;
        if (exit == Exit::done && !arguments_.has("json")) console_.err << core::printable(remark) << '\n';
        if (exit == Exit::bad_input || (exit != Exit::done && !arguments_.has("json")))
            console_.complain(remark);
        if (!unproven_moves.empty() && !arguments_.has("json"))
            console_.err << core::printable(unproven_moves) << '\n';
        return exit;
    }

    Exit solve_batch() {
        const core::Descriptor opened = open_batch(arguments_);
        catch_interrupt();
        LineReader lines{opened ? opened.number() : console_.input, budget_.interrupt};
        budget_.memory_bytes /= static_cast<std::size_t>(threads_);

        Exit highest = Exit::done;
        const auto work = [&](const BatchLine& line) -> std::function<void()> {
            Outcome outcome = solve([&] { return puzzle_->parse(line.text(), flags_); });
            const Exit exit = exit_for(outcome.answer);
            if (exit == Exit::bad_input) outcome.answer.message.insert(0, concat("line ", line.number, ": "));
            const std::string remark = exit == Exit::bad_input
                                           ? outcome.answer.message
                                           : concat("line ", line.number, ": ", outcome.answer.message);
            return [this, &highest, exit, remark, text = text_of(std::move(outcome))] {
                highest = std::max(highest, exit);
                progress_.interrupt([&] {
                    console_.out << text << std::flush;
                    if (exit != Exit::done && !arguments_.has("json")) console_.complain(remark);
                });
            };
        };
        run_batch(lines, threads_, work,
                  [this] { return console_.out && (budget_.interrupt == nullptr || !*budget_.interrupt); });
        return highest;
    }

private:
    void catch_interrupt() {
        if (console_.catch_interrupt) budget_.interrupt = console_.catch_interrupt();
    }

    Outcome solve(const std::function<core::State()>& read_board) {
        try {
            const core::State board = read_board();
            core::Job job{budget_};
            const ProgressLine::Watch watch{progress_, job};
            Answer answer = core::solve(*puzzle_, board, options_, request_, job);
            std::vector<std::string> grids = grids_of(board, answer);
            answer.moves = puzzle_->write_typed_moves(board, std::move(answer.moves), flags_.options);
            for (std::string& moves : answer.all)
                moves = puzzle_->write_typed_moves(board, std::move(moves), flags_.options);
            return {arguments_.has("json") ? puzzle_->format(board) : "", std::move(answer),
                    std::move(grids)};
        } catch (const Error& error) {
            return {"", {.status = Answer::Status::invalid, .message = error.what()}};
        } catch (const core::PluginError& error) {
            return {"", {.status = Answer::Status::gave_up, .message = error.what()}};
        }
    }

    std::vector<std::string> grids_of(const core::State& board, const Answer& answer) const {
        std::vector<std::string> grids;
        if (!arguments_.has("grid") || !answer.solved()) return grids;
        for (const std::string& moves : request_.list ? answer.all : std::vector{answer.moves}) {
            const core::State solved = puzzle_->apply(board, moves).state;
            grids.push_back(puzzle_->write_for_people(solved));
            if (arguments_.has("batch") && !arguments_.has("json"))
                std::replace(grids.back().begin(), grids.back().end(), '\n', '/');
        }
        return grids;
    }

    std::string summary_of(const Answer& answer) const {
        std::string summary = core::counted(answer.length, puzzle_->info().count);
        if (puzzle_->has_par())
            summary += answer.optimal ? ", the fewest possible" : ", not proven to be the fewest";
        const std::string& count = answer.solution_count;
        if (count == "1") summary += "; the only solution";
        if (!count.empty() && count != "1") {
            const std::optional<std::int64_t> number = to_number<std::int64_t>(count);
            summary += number ? concat("; ", core::with_commas(*number), " solutions")
                              : concat("; over 10^", count.size() - 1, " solutions");
            if (request_.list && concat(answer.all.size()) != count)
                summary += concat(", ", answer.all.size(), " listed");
        }
        return answer.note.empty() ? summary : concat(summary, " (", answer.note, ')');
    }

    std::string text_of(Outcome outcome) const {
        Answer& answer = outcome.answer;
        if (!arguments_.has("json")) {
            if (!answer.solved()) return concat(status_name(answer), '\n');
            if (!outcome.grids.empty())
                return core::printable(core::join(outcome.grids, arguments_.has("batch") ? " | " : "\n\n")) +
                       '\n';
            // In a batch one board has one line, so that answers and boards can be matched up.
            return core::printable(request_.list
                                       ? core::join(answer.all, arguments_.has("batch") ? " | " : "\n")
                                       : answer.moves) +
                   '\n';
        }
        Json json;
        json["status"] = status_name(answer);
        if (!outcome.board.empty()) json["board"] = std::move(outcome.board);
        if (answer.solved()) {
            json["moves"] = std::move(answer.moves);
            json["length"] = answer.length;
        } else if (!answer.moves.empty()) {
            json["best_moves"] = std::move(answer.moves);
            json["best_length"] = answer.length;
        }
        json["optimal"] = answer.optimal;
        json["nodes"] = answer.nodes;
        json["seconds"] = std::round(answer.seconds * 1e6) / 1e6;
        if (!answer.solution_count.empty()) json["solutions"] = answer.solution_count;
        if (!outcome.grids.empty()) json["grid"] = std::move(outcome.grids.front());
        if (request_.list) json["all"] = std::move(answer.all);
        if (!answer.solved()) json["message"] = answer.message;
        if (!answer.note.empty()) json["note"] = answer.note;
        return json_line(json);
    }

    const Arguments& arguments_;
    const Console& console_;
    core::PuzzlePtr puzzle_;
    core::OptionValues options_;
    core::SolveRequest request_;
    core::BoardFlags flags_;
    int threads_;
    core::Budget budget_;
    ProgressLine progress_;
};

Exit solve(const Arguments& arguments, const Console& console) {
    Solver solver{arguments, console};
    return arguments.has("batch") ? solver.solve_batch() : solver.solve_one();
}

} // namespace

Command solve_command() {
    return {"solve",
            "-p ID [BOARD] [FLAGS]",
            "Solve a board, a file or standard input. It looks for up to 60 s for a first answer, and stops "
            "improving it at 1 s",
            {flags::puzzle,
             flags::file,
             flags::level,
             flags::flat_size,
             flags::batch,
             {"optimal", Takes::nothing, "",
              "Accept only a proven shortest answer; there is then no default limit"},
             {"time-limit", Takes::value, "SECONDS",
              "For each board, not counting the building of tables; the best answer so far is given"},
             flags::threads,
             {"all", Takes::nothing, "", "List every solution, shortest first"},
             {"max-solutions", Takes::value, "N", "How many --all lists at most; the default is 1000"},
             {"grid", Takes::nothing, "",
              "Print the solved board as a person would write it, in place of the moves"},
             flags::option,
             {"json", Takes::nothing, "", "Print one JSON object for each board"}},
            1,
            solve,
            "gridplay new -p ID --count 10 | gridplay solve -p ID --batch --json"};
}

} // namespace gridplay::cli

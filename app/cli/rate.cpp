#include "app/cli/batch.hpp"
#include "app/cli/common.hpp"
#include "app/cli/json.hpp"
#include "app/cli/layout.hpp"
#include "core/errors.hpp"
#include "core/teaching/rating.hpp"
#include "core/text/escape.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

class Rater {
public:
    Rater(const Arguments& arguments, const Console& console)
        : arguments_(arguments), console_(console),
          puzzle_(chosen_puzzle(arguments, load_catalog(arguments, console))),
          options_(chosen_options(arguments, *puzzle_)), flags_(board_flags(arguments, *puzzle_)),
          seconds_(arguments.seconds("time-limit").value_or(usual_seconds)) {
        if (!core::can_rate(*puzzle_))
            throw Error(concat(puzzle_->info().name, " lists no techniques, so its boards have no grades"));
    }

    Exit rate_one() const {
        const Grade grade = grade_of(chosen_board(arguments_, *puzzle_, first_operand(arguments_), console_));
        if (arguments_.has("json")) {
            console_.out << json_line(json_of(grade));
            return grade.exit;
        }
        if (grade.exit == Exit::done) console_.out << line_of(grade) << table_of(grade.rating);
        if (!grade.remark.empty()) console_.complain(grade.remark);
        return grade.exit;
    }

    Exit rate_batch() const {
        const core::Descriptor file = open_batch(arguments_);
        LineReader lines{file ? file.number() : console_.input, nullptr};
        Exit highest = Exit::done;
        const auto work = [&](const BatchLine& line) -> std::function<void()> {
            return [this, &highest, number = line.number, grade = grade_of(line)] {
                highest = std::max(highest, grade.exit);
                console_.out << (arguments_.has("json") ? json_line(json_of(grade)) : line_of(grade))
                             << std::flush;
                if (!grade.remark.empty() && !arguments_.has("json"))
                    console_.complain(concat("line ", number, ": ", grade.remark));
            };
        };
        run_batch(lines, chosen_threads(arguments_), work,
                  [this] { return static_cast<bool>(console_.out); });
        return highest;
    }

private:
    static constexpr double usual_seconds = 300;

    struct Grade {
        Exit exit = Exit::done;
        std::string remark{};
        core::Rating rating{};
        std::string board{};
        std::string solutions{};

        std::string_view status() const {
            return std::array{"rated", "unsolvable", "invalid", "gave-up"}[static_cast<std::size_t>(exit)];
        }
    };

    Grade grade_of(const BatchLine& line) const {
        try {
            return grade_of(puzzle_->parse(line.text(), flags_));
        } catch (const Error& error) {
            return {Exit::bad_input, error.what()};
        } catch (const core::PluginError& error) {
            return {Exit::limit_reached, error.what()};
        }
    }

    Grade grade_of(const core::State& board) const {
        Grade grade{.board = puzzle_->format(board)};
        core::Job job{puzzle_->budget()};
        if (puzzle_->abilities().solves()) {
            const core::Answer answer = core::solve(*puzzle_, board, options_, {seconds_}, job);
            if (answer.status == core::Answer::Status::unsolvable)
                return {Exit::answer_is_no, answer.message};
            grade.solutions = answer.solution_count;
            if (answer.solved() && grade.solutions != "1")
                grade.remark = answer.note.empty() ? "it has several solutions" : answer.note;
        }
        try {
            job.set_deadline(core::steady_seconds() + seconds_);
            grade.rating = core::rate(*puzzle_, board, options_, job);
        } catch (const Stopped&) {
            return {Exit::limit_reached, "the hints didn't finish it in the time limit"};
        }
        return grade.rating.dead_end.empty() ? grade : Grade{Exit::answer_is_no, grade.rating.dead_end};
    }

    static std::string line_of(const Grade& grade) {
        if (grade.exit != Exit::done) return concat(grade.status(), '\n');
        const core::Rating& rating = grade.rating;
        return core::printable(concat(rating.difficulty, ' ', core::with_decimals(rating.score, 2),
                                      rating.uses.empty() ? "" : ' ' + rating.uses.back().technique, '\n'));
    }

    static std::string table_of(const core::Rating& rating) {
        std::vector<TableRow> rows;
        rows.reserve(rating.uses.size());
        for (const core::Rating::Use& use : rating.uses)
            rows.push_back({concat(use.count), use.technique, use.difficulty});
        return table(rows, 2);
    }

    static Json json_of(const Grade& grade) {
        if (grade.exit != Exit::done) return {{"status", grade.status()}, {"message", grade.remark}};
        Json json{{"status", grade.status()},
                  {"board", grade.board},
                  {"difficulty", grade.rating.difficulty},
                  {"score", grade.rating.score},
                  {"techniques", Json::array()}};
        for (const core::Rating::Use& use : grade.rating.uses)
            json["techniques"].push_back(
                {{"name", use.technique}, {"difficulty", use.difficulty}, {"count", use.count}});
        if (!grade.solutions.empty()) json["solutions"] = grade.solutions;
        if (!grade.remark.empty()) json["note"] = grade.remark;
        return json;
    }

    const Arguments& arguments_;
    const Console& console_;
    core::PuzzlePtr puzzle_;
    core::OptionValues options_;
    core::BoardFlags flags_;
    double seconds_;
};

Exit rate_boards(const Arguments& arguments, const Console& console) {
    const Rater rater{arguments, console};
    return arguments.has("batch") ? rater.rate_batch() : rater.rate_one();
}

} // namespace

Command rate_command() {
    return {"rate",
            "-p ID [BOARD] [--batch]",
            "Grade a board by the techniques that it needs",
            {flags::puzzle,
             flags::file,
             flags::level,
             flags::flat_size,
             flags::batch,
             {"time-limit", Flag::Takes::value, "SECONDS", "For each board; the default is 300"},
             flags::threads,
             flags::option,
             {"json", Flag::Takes::nothing, "", "Print one JSON object for each board"}},
            1,
            rate_boards,
            "gridplay new -p ID --count 10 | gridplay rate -p ID --batch"};
}

} // namespace gridplay::cli

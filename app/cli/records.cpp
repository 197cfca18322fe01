#include "app/cli/common.hpp"
#include "app/cli/json.hpp"
#include "app/cli/layout.hpp"
#include "app/cli/stored.hpp"
#include "core/text/escape.hpp"
#include "core/text/wording.hpp"

namespace gridplay::cli {

namespace {

using Results = std::vector<core::Result>;

std::string as_json(const Results& results) {
    Json array = Json::array();
    for (const core::Result& result : results) {
        array.push_back({{"id", result.id},
                         {"puzzle", result.puzzle},
                         {"kind", result.kind},
                         {"label", result.label},
                         {"length", result.length},
                         {"seconds", result.seconds},
                         {"ranked", result.ranked},
                         {"finished_at", result.finished_at}});
        if (result.par)
            array.back().update({{"par", result.par->length}, {"par_proven", result.par->proven}});
        if (result.counter) array.back()["counter"] = *result.counter;
    }
    return json_line(array);
}

std::string as_csv(const Results& results) {
    std::string csv = "finished,puzzle,kind,length,seconds,ranked\n";
    for (const core::Result& result : results) {
        csv += concat(core::date_text(result.finished_at), ',', core::csv_field(result.puzzle), ',',
                      core::csv_field(result.label), ',', result.length, ',',
                      core::with_decimals(result.seconds, 3), ',', result.ranked ? "true" : "false", '\n');
    }
    return csv;
}

std::string as_table(const Results& results) {
    if (results.empty()) return "No games have been finished yet.\n";
    const auto time = [](std::optional<double> seconds) {
        return seconds ? core::clock_text(std::round(*seconds * 1000) / 1000, 3) : "-";
    };
    std::vector<core::Summary> summaries = core::summarize(results);
    std::stable_sort(summaries.begin(), summaries.end(),
                     [](const core::Summary& a, const core::Summary& b) { return a.puzzle < b.puzzle; });
    std::vector<TableRow> rows{
        {"PUZZLE", "KIND", "GAMES", "RANKED", "BEST", "FEWEST", "AVG OF 5", "AVG OF 12"}};
    for (const core::Summary& summary : summaries) {
        rows.push_back({summary.puzzle, summary.label, concat(summary.games), concat(summary.times.size()),
                        time(summary.best_time), summary.fewest ? concat(*summary.fewest) : "-",
                        time(summary.average_of(5)), time(summary.average_of(12))});
    }
    return table(rows);
}

Exit records(const Arguments& arguments, const Console& console) {
    arguments.allow_one_of({"json", "csv", "delete"});
    if (const std::optional<std::string> id = arguments.text("delete")) {
        const std::array<core::Change, 1> deletion{
            core::change::DeleteResult{finished_game(stored_contents(console), *id).id}};
        with_database(core::Database::Access::write, console,
                      [&](core::Database& database) { database.apply(deletion); });
        return Exit::done;
    }
    Results results = stored_contents(console).results;
    if (const std::optional<std::string> id = arguments.text("puzzle")) {
        std::erase_if(results, [&](const core::Result& result) { return result.puzzle != *id; });
        // Records outlive their plugin, so an id is unknown only if neither has it.
        if (results.empty()) chosen_puzzle(arguments, load_catalog(arguments, console));
    }
    console.out << (arguments.has("json")  ? as_json(results)
                    : arguments.has("csv") ? as_csv(results)
                                           : as_table(results));
    return Exit::done;
}

} // namespace

Command records_command() {
    return {"records",
            "[-p ID] [--json | --csv]",
            "Show best times and averages, or list every finished game",
            {flags::puzzle,
             {"json", Flag::Takes::nothing, "", "Print every finished game as JSON"},
             {"csv", Flag::Takes::nothing, "", "Print every finished game as CSV"},
             {"delete", Flag::Takes::value, "RESULT", "Delete one; --json gives the ids"}},
            0,
            records};
}

} // namespace gridplay::cli

#include "core/storage/results.hpp"

#include "core/text/wording.hpp"

#include <numeric>

namespace gridplay::core {

namespace {

constexpr std::string_view daily_contest = "daily";

std::string value_label(const Info& info, const std::string& key, const std::string& text) {
    const auto option = std::find_if(info.options.begin(), info.options.end(),
                                     [&](const Option& candidate) { return candidate.key == key; });
    if (option == info.options.end()) return concat(key, ' ', text);
    for (const Choice& choice : option->choices) {
        if (choice.name == text) return choice.label;
    }
    if (option->kind == Option::Kind::text) return concat("Own ", key);
    if (option->kind == Option::Kind::image) return Path{text}.stem();
    return text == "on" ? option->label : concat(option->label, ' ', text);
}

} // namespace

std::string level_kind(std::string_view board) {
    return concat("level ", board);
}

bool is_level_kind(std::string_view kind) {
    return kind.starts_with(level_kind(""));
}

std::string daily_kind(Day day) {
    return concat(daily_contest, ' ', day_text(day));
}

std::string_view contest_of(std::string_view kind) {
    return kind.starts_with(daily_contest) ? daily_contest : kind;
}

std::string kind_of(const Origin& origin, std::string_view start) {
    if (origin.source == Origin::Source::level) return level_kind(start);
    if (origin.source == Origin::Source::board) return "own board";
    if (origin.source == Origin::Source::daily) return concat(daily_contest, ' ', origin.name);
    std::string kind = to_text(origin.size);
    for (const auto& [key, text] : origin.options) kind += concat(' ', key, '=', text);
    return kind;
}

std::string label_of(const Info& info, const Origin& origin) {
    if (origin.source == Origin::Source::board) return origin.name.empty() ? "Own board" : origin.name;
    if (origin.source == Origin::Source::daily) return "Daily · " + origin.name;
    if (origin.source == Origin::Source::level) {
        return origin.pack.empty() ? concat("Level ", origin.level)
                                   : concat(Path{origin.pack}.stem().string(), " · ", origin.level);
    }
    std::vector<std::string> parts;
    if (!origin.size.empty()) parts.push_back(size_label(origin.size));
    for (const auto& [key, text] : origin.options) parts.push_back(value_label(info, key, text));
    return parts.empty() ? "Standard" : join(parts, " · ");
}

Result result_of(const Game& game, std::int64_t unix_time) {
    const Info& info = game.puzzle()->info();
    std::optional<std::int64_t> record;
    for (const Counter& counter : game.standing().status.counters) {
        if (counter.label == info.record_counter) record = counter.value;
    }
    return {game.id(),
            info.id,
            kind_of(game.origin(), game.start_text()),
            label_of(info, game.origin()),
            game.length(),
            std::round(game.seconds(0) * 1000) / 1000,
            !game.why_unranked(),
            game.was_helped(),
            unix_time,
            std::nullopt,
            record};
}

Result as_second_result(Result result, const SavedGame& game) {
    result.id = concat(result.id, '-', revision_of(game));
    result.ranked = result.ranked && game.origin.is_repeatable();
    return result;
}

std::optional<double> trimmed_average(std::span<const double> times, std::size_t count) {
    if (times.size() < count) return std::nullopt;
    std::vector<double> last{times.end() - static_cast<std::ptrdiff_t>(count), times.end()};
    std::sort(last.begin(), last.end());
    const std::ptrdiff_t dropped = (std::ssize(last) + 19) / 20;
    return std::accumulate(last.begin() + dropped, last.end() - dropped, 0.0) /
           static_cast<double>(std::ssize(last) - 2 * dropped);
}

std::optional<double> best_trimmed_average(std::span<const double> times, std::size_t count) {
    std::optional<double> best;
    for (std::size_t end = count; end <= times.size(); ++end)
        best = std::min(best.value_or(no_limit), trimmed_average(times.first(end), count).value_or(no_limit));
    return best;
}

std::vector<Summary> summarize(std::span<const Result> results) {
    std::vector<Summary> summaries;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> places;
    for (std::size_t index = results.size(); index-- > 0;) {
        const Result& result = results[index];
        const std::string_view contest = contest_of(result.kind);
        const auto [place, is_new] = places.try_emplace({result.puzzle, contest}, summaries.size());
        if (is_new) {
            const std::string label = contest == daily_contest ? "Daily"
                                      : contest == "own board" ? "Own board"
                                                               : result.label;
            summaries.push_back({result.puzzle, std::string{contest}, label});
        }
        Summary& summary = summaries[place->second];
        ++summary.games;
        summary.shortest_win = std::min(summary.shortest_win, result.length);
        if (!result.ranked) continue;
        if (result.counter)
            summary.lowest_counter = std::min(summary.lowest_counter.value_or(INT64_MAX), *result.counter);
        summary.times.push_back(result.seconds);
        summary.best_time = std::min(summary.best_time.value_or(result.seconds), result.seconds);
        summary.fewest = std::min(summary.fewest.value_or(result.length), result.length);
        summary.has_made_par = summary.has_made_par || (result.par && result.length <= result.par->length);
    }
    for (Summary& summary : summaries) std::reverse(summary.times.begin(), summary.times.end());
    return summaries;
}

} // namespace gridplay::core

#include "core/storage/results.hpp"

#include "core/text/wording.hpp"

#include <numeric>

namespace gridplay::core {

namespace {

std::string value_label(const Info& info, const std::string& key, const std::string& text) {
    const auto option = std::find_if(info.options.begin(), info.options.end(),
                                     [&](const Option& candidate) { return candidate.key == key; });
    if (option == info.options.end()) return concat(key, ' ', text);
    for (const Choice& choice : option->choices) {
        if (choice.name == text) return choice.label;
    }
    if (option->kind == Option::Kind::text) return concat("Own ", key);
    return text == "on" ? option->label : concat(option->label, ' ', text);
}

} // namespace

std::string level_kind(std::string_view board) {
    return concat("level ", board);
}

bool is_level_kind(std::string_view kind) {
    return kind.starts_with(level_kind(""));
}

std::string kind_of(const Origin& origin, std::string_view start) {
    if (origin.source == Origin::Source::level) return level_kind(start);
    if (origin.source == Origin::Source::board) return "own board";
    std::string kind = to_text(origin.size);
    for (const auto& [key, text] : origin.options) kind += concat(' ', key, '=', text);
    return kind;
}

std::string label_of(const Info& info, const Origin& origin) {
    if (origin.source == Origin::Source::board) return "Own board";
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
    return {game.id(),
            info.id,
            kind_of(game.origin(), game.start_text()),
            label_of(info, game.origin()),
            game.length(),
            std::round(game.seconds(0) * 1000) / 1000,
            !game.why_unranked(),
            game.was_helped(),
            unix_time};
}

Result as_second_result(Result result, const SavedGame& game) {
    result.id = concat(result.id, '-', revision_of(game));
    result.ranked = result.ranked && game.origin.is_repeatable();
    return result;
}

std::optional<double> trimmed_average(std::span<const double> times, std::size_t count) {
    if (times.size() < count) return std::nullopt;
    const std::span<const double> last = times.last(count);
    const auto [best, worst] = std::minmax_element(last.begin(), last.end());
    return (std::accumulate(last.begin(), last.end(), 0.0) - *best - *worst) / static_cast<double>(count - 2);
}

std::vector<Summary> summarize(std::span<const Result> results) {
    std::vector<Summary> summaries;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> places;
    for (std::size_t index = results.size(); index-- > 0;) {
        const Result& result = results[index];
        const auto [place, is_new] = places.try_emplace({result.puzzle, result.kind}, summaries.size());
        if (is_new) summaries.push_back({result.puzzle, result.kind, result.label});
        Summary& summary = summaries[place->second];
        ++summary.games;
        if (!result.ranked) continue;
        summary.times.push_back(result.seconds);
        summary.best_time = std::min(summary.best_time.value_or(result.seconds), result.seconds);
        summary.fewest = std::min(summary.fewest.value_or(result.length), result.length);
    }
    for (Summary& summary : summaries) std::reverse(summary.times.begin(), summary.times.end());
    return summaries;
}

} // namespace gridplay::core

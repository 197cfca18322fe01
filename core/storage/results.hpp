#pragma once

#include "core/game/daily.hpp"
#include "core/game/game.hpp"

#include <span>

namespace gridplay::core {

/// The length of the best solution that the solver has found for a game's start.
struct Par {
    std::int64_t length = 0;
    bool proven = false;

    bool improves_on(const std::optional<Par>& other) const {
        return !other || (!other->proven && (proven || length < other->length));
    }
    bool operator==(const Par&) const = default;
};

/// A finished game, less its moves.
struct Result {
    std::string id;
    std::string puzzle;
    std::string kind;  ///< Games of one kind compete with each other.
    std::string label; ///< The kind, for people.
    std::int64_t length = 0;
    double seconds = 0;
    bool ranked = false;
    bool helped = false;
    std::int64_t finished_at = 0; ///< Unix time.
    std::optional<Par> par{};
    std::optional<std::int64_t> counter{}; ///< The puzzle's `record_counter` at the win.

    bool operator==(const Result&) const = default;
};

/// The size and the deal's options; for a level its board, so that a renamed pack keeps its progress.
std::string kind_of(const Origin& origin, std::string_view start);
std::string level_kind(std::string_view board);
bool is_level_kind(std::string_view kind);
std::string daily_kind(Day day);
/// The kind that it competes in, which is the same for all of a puzzle's dailies.
std::string_view contest_of(std::string_view kind);

/// "5 × 5 · All on"
std::string label_of(const Info& info, const Origin& origin);

Result result_of(const Game& game, std::int64_t unix_time);
/// For a game of which another copy is already in the records: an id of its own, and no rank for a random
/// deal.
Result as_second_result(Result result, const SavedGame& game);

/// The mean of the last `count` times without the best and the worst twentieth, rounded up. Nothing if there
/// are too few.
std::optional<double> trimmed_average(std::span<const double> times, std::size_t count);
/// The lowest that it has ever been.
std::optional<double> best_trimmed_average(std::span<const double> times, std::size_t count);

/// The ranked games of one kind.
struct Summary {
    std::string puzzle{};
    std::string kind{};
    std::string label{};
    std::size_t games = 0;       ///< Unranked ones too.
    std::vector<double> times{}; ///< Oldest first.
    std::optional<double> best_time{};
    std::optional<std::int64_t> fewest{};
    std::optional<std::int64_t> lowest_counter{};
    std::int64_t shortest_win = INT64_MAX; ///< Unranked ones too.
    bool has_made_par = false;

    std::optional<double> average_of(std::size_t count) const { return trimmed_average(times, count); }
};

/// One for each puzzle and kind, the most recently played first. `results` is oldest first.
std::vector<Summary> summarize(std::span<const Result> results);

} // namespace gridplay::core

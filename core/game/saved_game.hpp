#pragma once

#include "core/plugin/option_values.hpp"

namespace gridplay::core {

/// Where a game's board came from.
struct Origin {
    enum class Source : std::uint8_t {
        random, ///< Dealt from a seed that the host picked.
        fixed,  ///< A deal that is the same for every seed.
        level,
        seed,  ///< Dealt from a seed that the player picked.
        board, ///< Typed, pasted, edited or opened.
        daily,
    };

    Source source = Source::board;
    Size size{};
    OptionTexts options{};
    std::optional<std::uint64_t> seed{};
    int level = 0;      ///< From 1.
    std::string pack{}; ///< The level file's path; empty for the built-in levels.
    bool retried = false;
    std::string name{};             ///< A daily's date, or the file that the player's own board came from.
    std::uint32_t deal_version = 0; ///< The puzzle's, when it dealt the board.

    /// Dealt with the size and options that the player chose.
    bool is_deal() const {
        return source == Source::random || source == Source::fixed || source == Source::seed;
    }
    /// Meant to be tried again and again, so a fresh attempt is ranked whatever came before it.
    bool is_repeatable() const { return source == Source::level || source == Source::fixed; }
    bool operator==(const Origin&) const = default;
};

/// Steps that were undone, and then lost to another move.
struct Detour {
    std::size_t from = 0; ///< How many steps were left.
    std::vector<std::string> steps{};
    std::vector<double> times{};
    double undone_at = 0;

    bool operator==(const Detour&) const = default;
};

/// A game as it is stored. It holds the starting board and not just a seed, so it outlives changes to
/// dealing.
struct SavedGame {
    std::string id{};
    std::string puzzle{};
    std::uint32_t rules_version = 1;
    Origin origin{};
    std::string start{};
    std::vector<std::string> steps{}; ///< The moves of each undo step.
    std::vector<double> times{};      ///< The clock at each step.
    std::size_t position = 0;         ///< Steps past this can be redone.
    double seconds = 0;
    bool helped = false;
    bool finished = false; ///< It has been won once, and so is in the records.
    /// Help from before this time doesn't count against it. In Unix microseconds; 0 if it isn't known.
    std::int64_t begun_at = 0;
    std::vector<std::size_t> checkpoints{}; ///< Positions that the player has marked, in order.
    /// Oldest first. They are kept only for a puzzle whose review shows wrong entries.
    std::vector<Detour> detours{};

    bool operator==(const SavedGame&) const = default;
};

inline constexpr int save_format_version = 1;

/// A short name for the game with just these steps and this position. Its clock and its marks play no part.
std::string revision_of(const SavedGame& game);

std::string to_json(const SavedGame& game);

/// Whether a text is meant as a saved game, whatever state it is in.
bool looks_like_saved_game(std::string_view text);

/// Throws an `Error` that says what is wrong, and where.
SavedGame saved_game_from_json(std::string_view text);

} // namespace gridplay::core

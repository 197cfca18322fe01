#pragma once

#include "core/game/daily.hpp"
#include "core/game/game.hpp"
#include "core/game/levels.hpp"
#include "core/plugin/catalog.hpp"

// The ways that a game can begin. Each throws an `Error` for a board too large for the window.
namespace gridplay::core {

/// With no seed, the host picks one and the game can be ranked.
Game game_from_deal(const PuzzlePtr& puzzle, Size size, const OptionValues& options,
                    std::optional<std::uint64_t> seed, Job& job);

/// That day's board, at the usual size and options. A day that is still to come isn't ranked.
Game game_of_day(const PuzzlePtr& puzzle, Day day, Job& job);

Game game_from_board(const PuzzlePtr& puzzle, const State& board, const Path& file = {});

/// A file with just one board is the player's own board, not a level.
Game game_from_level(const PuzzlePtr& puzzle, const Pack& pack, int number);

/// Throws an `Error` if its plugin is missing.
PuzzlePtr puzzle_of_game(const Catalog& catalog, std::string_view id);

/// A save names only its puzzle's id, so it can never make the host load a library. Its origin is dealt
/// again, and if that gives another board, the board counts as the player's own.
Game game_from_save(const Catalog& catalog, std::string_view json, Job& job);
Game game_from_save(const Catalog& catalog, std::string_view json);

/// For a plugin under development: drops the steps that its rules now refuse. Nothing if it refuses the
/// board.
std::optional<Game> game_as_far_as_it_replays(const PuzzlePtr& puzzle, SavedGame saved);

} // namespace gridplay::core

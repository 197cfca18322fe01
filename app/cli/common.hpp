#pragma once

#include "app/cli/command.hpp"
#include "core/game/daily.hpp"
#include "core/game/levels.hpp"
#include "core/plugin/catalog.hpp"
#include "core/solving/solve.hpp"

// The flags that several commands share, and what they stand for.
namespace gridplay::cli {

namespace flags {
using Takes = Flag::Takes;
inline const Flag puzzle{"puzzle", Takes::value, "ID", "The puzzle; 'gridplay list' gives the ids", 'p'};
inline const Flag size{"size", Takes::value, "N|WxH", "The board's size, width first"};
inline const Flag flat_size{"size", Takes::value, "N|WxH",
                            "The shape of a board that is given as a flat list"};
inline const Flag seed{"seed", Takes::value, "N", "The same seed deals the same board"};
inline const Flag daily{"daily", Takes::value, "DATE",
                        "That day's board, the same on every machine: YYYY-MM-DD or today"};
inline const Flag option{"option", Takes::values, "KEY=VALUE",
                         "One of the puzzle's options, which 'gridplay info' gives; may be repeated"};
inline const Flag image{"image", Takes::value, "PATH", "A picture to play with, or 'builtin'"};
inline const Flag file{"file", Takes::value, "PATH", "Read the board, or a pack of levels, from a file"};
inline const Flag level{"level", Takes::value, "N", "A level of the file, or else a built-in level"};
inline const Flag threads{"threads", Takes::value, "N",
                          "How many threads in all; the default is one for each core"};
inline const Flag batch{"batch", Takes::nothing, "", "Read one board a line, and answer in the same order"};
inline const Flag json{"json", Takes::nothing, "", "Print JSON"};
} // namespace flags

std::vector<core::Path> plugin_folders(const Arguments& arguments);

/// Says which files were skipped.
core::Catalog load_catalog(const Arguments& arguments, const Console& console);

/// The one that `--puzzle` names.
core::PuzzlePtr chosen_puzzle(const Arguments& arguments, const core::Catalog& catalog);

std::optional<Size> given_size(const Arguments& arguments, const Info& info);
std::optional<std::uint64_t> given_seed(const Arguments& arguments);
std::optional<core::Day> given_day(const Arguments& arguments);
std::optional<int> given_level(const Arguments& arguments);
/// `--threads`, or one for each core, but no more than the memory has room for.
int chosen_threads(const Arguments& arguments);

/// The seeds of a run of deals, by their place in it: from `--seed`, from the days of `--daily`, or at
/// random.
std::function<std::uint64_t(std::uint64_t)> chosen_seeds(const Arguments& arguments, const Info& info);

/// Only what `--option` and `--image` set, checked and in canonical text.
core::OptionTexts given_options(const Arguments& arguments, const core::Puzzle& puzzle);

/// The puzzle's defaults with those on top.
core::OptionValues chosen_options(const Arguments& arguments, const core::Puzzle& puzzle);

/// `--size` and the options, as they bear on a board that is given.
core::BoardFlags board_flags(const Arguments& arguments, const core::Puzzle& puzzle);

/// The levels of `--file`, or else the built-in ones.
core::Pack chosen_pack(const Arguments& arguments, const core::Puzzle& puzzle, const Console& console);

/// The file that `--batch` reads. None for standard input.
core::Descriptor open_batch(const Arguments& arguments);

std::string read_standard_input(const Console& console);

/// Whether `--file` or `--level` stands in for a board.
bool names_board_by_flag(const Arguments& arguments);

/// The board that `--file` and `--level` name, or else `typed`, or else standard input.
core::State chosen_board(const Arguments& arguments, const core::Puzzle& puzzle,
                         const std::optional<std::string>& typed, const Console& console);

/// For a command that takes BOARD and MOVES. The moves are in a notation that `Puzzle::apply` takes.
std::pair<core::State, std::string>
chosen_board_and_moves(const Arguments& arguments, const core::Puzzle& puzzle, const Console& console);

/// Says why there is no solution to go on with.
Exit complain_of(const core::Answer& unsolved, const Console& console);

std::optional<std::string> first_operand(const Arguments& arguments);

} // namespace gridplay::cli

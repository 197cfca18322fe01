#pragma once

#include "core/plugin/puzzle.hpp"

// The boards that a puzzle is taught on. Each function may take a while, and throws `Stopped`.
namespace gridplay::core {

struct Exercise {
    enum class Kind : std::uint8_t { first_board, example, practice };

    Kind kind;
    teaching::Lesson lesson; ///< The first board's has only a description.
    State board;
    OptionValues options;
    HintText step{}; ///< The one that the lesson is about. The first board has none.
};

/// Null if the puzzle lists no such technique.
const teaching::Lesson* lesson_named(const Puzzle& puzzle, std::string_view technique);
/// The same, whatever the case of its letters. Throws an `Error` unless it can be practised.
const teaching::Lesson& lesson_to_practise(const Puzzle& puzzle, std::string_view technique);

/// The puzzle's choice, or else a deal like its first preset. `options` are the player's own.
Exercise first_board(const Puzzle& puzzle, const OptionValues& options, Job& job);

/// The puzzle's own, or else its first board before and after it is solved.
std::vector<RulePicture> rules_in_pictures(const Puzzle& puzzle, Job& job);

/// A position whose next hint is that technique. Throws an `Error` if none is found.
Exercise position_needing(const Puzzle& puzzle, const teaching::Lesson& lesson, const OptionValues& options,
                          std::uint64_t seed, Job& job);

/// What the player has done to a lesson's position: a step, a mistake, or nothing yet if it is empty. A right
/// step that the puzzle can't explain has no technique.
HintText judge(const Puzzle& puzzle, const Exercise& exercise, const State& board, Job& job);

} // namespace gridplay::core

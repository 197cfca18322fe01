#include "core/check/trial.hpp"
#include "core/teaching/exercises.hpp"
#include "core/teaching/rating.hpp"

namespace gridplay::core {

namespace {

void require_listed_techniques(Trial& trial, Job& job) {
    const Puzzle& puzzle = trial.puzzle;
    if (!can_rate(puzzle)) return;
    trial.tell_parent();
    const Rating rating = rate(puzzle, trial.board, trial.options, job);
    for (const Rating::Use& use : rating.uses) {
        if (lesson_named(puzzle, use.technique) == nullptr)
            trial.warning = concat("a hint names ", quote(use.technique), ", which has no lesson");
    }
}

void sound_lessons(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    Job job{puzzle.budget()};
    trial.start_from(puzzle.format(first_board(puzzle, puzzle.default_options(), job).board));
    trial.require(!puzzle.is_won(trial.board), "the first board is already won");
    require_listed_techniques(trial, job);

    for (const RulePicture& picture : rules_in_pictures(puzzle, job)) {
        trial.start_from(puzzle.format(picture.board));
        trial.require(!picture.caption.empty(), "a picture of a rule has no caption");
        trial.require(trial.after(picture.board, picture.moves) != nullptr,
                      concat("the moves of the picture ", quote(picture.caption), " are illegal"));
    }
    for (const teaching::Lesson& lesson : puzzle.course().lessons) {
        for (const std::string& example : lesson.boards.examples) trial.start_from(example);
    }
    if (!can_rate(puzzle)) return;

    // The last preset of the usual size is often the hardest, and so needs the most techniques.
    const std::vector<Preset>& presets = puzzle.info().presets;
    trial.choose(puzzle.info().sizes.initial, "", 1);
    for (const Preset& preset : presets) {
        if (preset.size == puzzle.info().sizes.initial) trial.choose(preset.size, preset.options, 1);
    }
    trial.board = trial.dealt_board();
    require_listed_techniques(trial, job);
}

} // namespace

std::vector<Check> teaching_checks() {
    return {{"lessons are sound", sound_lessons}};
}

} // namespace gridplay::core

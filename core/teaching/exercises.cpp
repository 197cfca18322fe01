#include "core/teaching/exercises.hpp"

#include "core/errors.hpp"
#include "core/solving/solve.hpp"
#include "core/text/wording.hpp"

#include <gridplay/values/rng.hpp>

namespace gridplay::core {

namespace {

OptionValues options_for(const teaching::Boards& boards, OptionValues players_own) {
    players_own.reset_deal_options();
    players_own.assign_all(boards.options);
    return players_own;
}

State deal_for(const Puzzle& puzzle, const teaching::Boards& boards, std::uint64_t seed,
               const OptionValues& options, Job& job) {
    return puzzle.deal(boards.size.empty() ? puzzle.info().sizes.initial : boards.size, seed, options, job)
        .state;
}

/// Each position, as the hints are followed from the board, at which the next one is that technique.
std::vector<State> positions_on_the_way(const Puzzle& puzzle, State board, const OptionValues& options,
                                        std::string_view technique, Job& job) {
    constexpr std::size_t enough = 6;
    std::vector<State> found;
    while (found.size() < enough && !puzzle.is_won(board)) {
        if (job.stopped()) throw Stopped{};
        const HintText hint = puzzle.hint({board, options, job});
        if (hint.moves.empty()) break;
        if (hint.technique == technique) found.push_back(board);
        board = puzzle.apply(board, hint.moves).state;
    }
    return found;
}

} // namespace

const teaching::Lesson* lesson_named(const Puzzle& puzzle, std::string_view technique) {
    for (const teaching::Lesson& lesson : puzzle.course().lessons) {
        if (lesson.name == technique) return &lesson;
    }
    return nullptr;
}

const teaching::Lesson& lesson_to_practise(const Puzzle& puzzle, std::string_view technique) {
    std::vector<std::string> names;
    for (const teaching::Lesson& lesson : puzzle.course().lessons) {
        const bool matches = lesson.name.size() == technique.size() && has_part(lesson.name, technique);
        if (matches && !lesson.has_practice) throw Error(concat(quote(lesson.name), " can't be practised"));
        if (matches) return lesson;
        names.push_back(lesson.name);
    }
    if (names.empty()) throw Error(concat(puzzle.info().name, " lists no techniques"));
    throw Error(unknown_name("technique", technique, names));
}

Exercise first_board(const Puzzle& puzzle, const OptionValues& options, Job& job) {
    constexpr std::uint64_t seed = 1;
    teaching::Boards boards = puzzle.course().first_board;
    const std::vector<Preset>& presets = puzzle.info().presets;
    if (boards.examples.empty() && boards.size.empty() && !presets.empty())
        boards = {presets.front().size, concat(presets.front().options, ' ', boards.options)};

    Exercise exercise{
        Exercise::Kind::first_board, {"", "", puzzle.course().advice}, nullptr, options_for(boards, options)};
    if (!boards.examples.empty()) {
        exercise.board = puzzle.parse(boards.examples.front());
        return exercise;
    }
    try {
        exercise.board = deal_for(puzzle, boards, seed, exercise.options, job);
    } catch (const Error&) {
        // A size that a kit chose may not suit a puzzle that is built on it.
        exercise.board = deal_for(puzzle, {}, seed, exercise.options, job);
    }
    return exercise;
}

std::vector<RulePicture> rules_in_pictures(const Puzzle& puzzle, Job& job) {
    const Exercise first = first_board(puzzle, puzzle.default_options(), job);
    std::vector<RulePicture> pictures = puzzle.rule_pictures({first.board, first.options, job});
    if (!pictures.empty()) return pictures;
    pictures.push_back({first.board, "a board at the start"});
    if (!puzzle.abilities().solves()) return pictures;
    if (const Answer answer = solve(puzzle, first.board, first.options, {}, job); answer.solved())
        pictures.push_back({puzzle.apply(first.board, answer.moves).state, "the same board, solved",
                            teaching::RulePicture::Shows::solution});
    return pictures;
}

Exercise position_needing(const Puzzle& puzzle, const teaching::Lesson& lesson, const OptionValues& options,
                          std::uint64_t seed, Job& job) {
    constexpr int most_boards = 400;
    const teaching::Boards& boards = lesson.boards;
    const OptionValues chosen = options_for(boards, options);
    Rng rng{seed};
    for (int tried = 0; tried < most_boards && puzzle.abilities().has_own_hints(); ++tried) {
        job.set_progress({-1, "Looking for a position"});
        State board;
        if (boards.examples.empty()) {
            board = deal_for(puzzle, boards, rng.next(), chosen, job);
        } else {
            board = puzzle.parse(rng.pick(boards.examples));
            board = puzzle.varied_example(board, rng.next());
        }
        const std::vector<State> found = positions_on_the_way(puzzle, board, chosen, lesson.name, job);
        if (found.empty()) continue;
        const State position = puzzle.with_notes_for_practice({rng.pick(found), chosen, job});
        HintText step = puzzle.hint({position, chosen, job});
        if (step.technique == lesson.name)
            return {Exercise::Kind::practice, lesson, position, chosen, std::move(step)};
    }
    throw Error(concat("none of ", most_boards, " boards needed ", quote(lesson.name)));
}

HintText judge(const Puzzle& puzzle, const Exercise& exercise, const State& board, Job& job) {
    if (puzzle.format(board) == puzzle.format(puzzle.apply(exercise.board, exercise.step.moves).state))
        return exercise.step;
    return puzzle.reason_for(exercise.board, {board, exercise.options, job});
}

} // namespace gridplay::core

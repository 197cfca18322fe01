#include "core/session/loader.hpp"

#include "core/errors.hpp"
#include "core/game/sources.hpp"
#include "core/text/decode.hpp"

#include <gridplay/text/board_text.hpp>

namespace gridplay::core {

namespace {

/// Another program may hold the database or the clipboard for any length of time.
template <typename Value>
Value wait_for(const std::shared_future<Value>& value, const Job& job) {
    while (value.wait_for(std::chrono::milliseconds{20}) != std::future_status::ready) {
        if (job.cancelled()) throw Stopped{};
    }
    return value.get();
}

struct PasteTarget {
    Catalog catalog;
    PuzzlePtr puzzle;
    State board;
    OptionTexts preferences;
};

Loader::Arrival pasted_moves(const PasteTarget& target, const std::string& text, const Error& as_a_board) {
    if (!target.board) return notice::Failed{Work::paste, as_a_board.what()};
    const Puzzle& puzzle = *target.puzzle;
    try {
        const std::string moves = puzzle.read_typed_moves(target.board, tidy_text(text), target.preferences);
        return Loader::PastedMoves{work_out_step(puzzle, target.board, moves)};
    } catch (const MoveError& error) {
        // One legal move shows that moves were meant.
        if (error.index > 0) throw;
        return notice::PastedNonsense{as_a_board.what(), error.what()};
    }
}

Loader::Arrival pasted(const PasteTarget& target, const std::string& bytes, Job& job) {
    if (bytes.size() > largest_file)
        throw Error(concat("it is too large: the limit is ", largest_file >> 20U, " MiB"));
    const std::string text = decode_file(bytes);
    if (trim(text).empty()) throw Error("the clipboard has no text");
    if (looks_like_saved_game(text)) return Loader::PastedGame{game_from_save(target.catalog, text, job)};
    Pack boards;
    State board;
    try {
        boards.levels = read_boards(*target.puzzle, text);
        board = target.puzzle->parse(boards.level(1).board);
    } catch (const Error& error) {
        return pasted_moves(target, text, error);
    }
    if (boards.levels.size() > 1)
        throw Error(
            concat("there are ", boards.levels.size(), " levels here; paste one, or open them as a file"));
    return Loader::PastedBoard{game_from_board(target.puzzle, board)};
}

} // namespace

void Loader::start(Work work, std::function<Arrival(Job&)> get) {
    work_ = work;
    pending_ = environment_.workers.start(puzzle_->budget(), std::move(get));
    // Most are instant, and then no progress should flash by.
    pending_.ready(std::chrono::milliseconds{25});
}

void Loader::deal(Size size, const OptionValues& options) {
    start(Work::deal, [puzzle = puzzle_, size, options](Job& job) -> Arrival {
        return NewGame{game_from_deal(puzzle, size, options, std::nullopt, job)};
    });
}

void Loader::deal_daily(Day day) {
    start(Work::deal,
          [puzzle = puzzle_, day](Job& job) -> Arrival { return NewGame{game_of_day(puzzle, day, job)}; });
}

void Loader::resume(const std::string& id) {
    start(Work::resume, [puzzle = puzzle_, moves = environment_.store.load_game(id)](Job& job) -> Arrival {
        return ResumedGame{{puzzle, wait_for(moves, job)}};
    });
}

void Loader::resume_level(const std::string& id, Game fresh) {
    start(Work::resume,
          [fresh = std::move(fresh), moves = environment_.store.load_game(id)](Job& job) -> Arrival {
              try {
                  SavedGame saved = wait_for(moves, job);
                  saved.origin = fresh.origin();
                  return ResumedGame{{fresh.puzzle(), std::move(saved)}};
              } catch (const Error& error) {
                  return UnreadableLevel{fresh, error.what()};
              }
          });
}

void Loader::catch_up(const std::string& id) {
    start(Work::catch_up, [puzzle = puzzle_, moves = environment_.store.load_game(id)](Job& job) -> Arrival {
        return NewerCopy{{puzzle, wait_for(moves, job)}};
    });
}

void Loader::fetch_result(const std::string& result_id, bool for_review) {
    start(Work::replay,
          [puzzle = puzzle_, moves = environment_.store.load_result(result_id),
           for_review](Job& job) -> Arrival {
              const SavedGame game = wait_for(moves, job);
              if (for_review) return PastGame{game};
              return PastGame{game, Plan{puzzle, puzzle->parse(game.start), game.steps}};
          });
}

void Loader::read_pasted(std::shared_future<std::string> bytes, State board, OptionTexts preferences) {
    PasteTarget target{environment_.catalog, puzzle_, std::move(board), std::move(preferences)};
    start(Work::paste, [target = std::move(target), bytes = std::move(bytes)](Job& job) {
        return pasted(target, wait_for(bytes, job), job);
    });
}

void Loader::work_out_move(State board, std::string moves, std::uint32_t step_flags) {
    start(
        Work::move,
        [puzzle = puzzle_, board = std::move(board), moves = std::move(moves), step_flags](Job&) -> Arrival {
            try {
                return SlowMove{work_out_step(*puzzle, board, moves), step_flags};
            } catch (const MoveError& error) {
                return notice::Refused{error.cause};
            }
        });
}

void Loader::find_exercise(Exercise::Kind kind, std::string technique, OptionValues options) {
    start(Work::lesson,
          [puzzle = puzzle_, kind, technique = std::move(technique),
           options = std::move(options)](Job& job) -> Arrival {
              if (kind == Exercise::Kind::first_board) return first_board(*puzzle, options, job);
              // A worked example is the same each time, so that it can be looked at again.
              const std::uint64_t seed = kind == Exercise::Kind::example ? 1 : random_seed();
              Exercise exercise =
                  position_needing(*puzzle, lesson_to_practise(*puzzle, technique), options, seed, job);
              exercise.kind = kind;
              return exercise;
          });
}

void Loader::stop() {
    pending_ = {};
}

std::optional<Loader::Arrival> Loader::take() {
    if (!pending_.ready()) return std::nullopt;
    try {
        return pending_.take();
    } catch (const std::exception& error) {
        return notice::Failed{work_, error.what()};
    }
}

} // namespace gridplay::core

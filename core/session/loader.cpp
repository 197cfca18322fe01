#include "core/session/loader.hpp"

#include "core/game/sources.hpp"

#include <gridplay/board_text.hpp>

namespace gridplay::core {

namespace {

using StoredMoves = std::shared_future<SavedGame>;

/// Another program may hold the database for any length of time.
SavedGame wait_for(const StoredMoves& moves, const Job& job) {
    while (moves.wait_for(std::chrono::milliseconds{20}) != std::future_status::ready) {
        if (job.cancelled()) throw Stopped{};
    }
    return moves.get();
}

Loader::Arrival pasted(const Catalog& catalog, const PuzzlePtr& puzzle, const std::string& text, Job& job) {
    if (trim(text).empty()) throw Error("the clipboard has no text");
    if (text.size() > largest_file)
        throw Error(concat("it is too large: the limit is ", largest_file >> 20U, " MiB"));
    if (looks_like_saved_game(text)) return Loader::PastedGame{game_from_save(catalog, text, job)};
    State board;
    try {
        board = puzzle->parse(Pack{"", read_boards(*puzzle, text)}.level(1).board);
    } catch (const Error& error) {
        return Loader::PastedText{tidy_text(text), error.what()};
    }
    return Loader::PastedBoard{game_from_board(puzzle, board)};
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
    start(Work::replay, [moves = environment_.store.load_result(result_id), for_review](Job& job) -> Arrival {
        return PastGame{wait_for(moves, job), for_review};
    });
}

void Loader::read_pasted(std::string text) {
    start(Work::paste, [catalog = environment_.catalog, puzzle = puzzle_, text = std::move(text)](Job& job) {
        return pasted(catalog, puzzle, text, job);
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

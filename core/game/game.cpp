#include "core/game/game.hpp"

#include <gridplay/error.hpp>

#include <random>

namespace gridplay::core {

namespace {

std::string new_game_id() {
    std::string id;
    for (const std::uint64_t half : {random_seed(), random_seed()}) {
        for (unsigned shift = 0; shift < 64; shift += 4) id += "0123456789abcdef"[(half >> shift) & 15U];
    }
    return id;
}

double to_milliseconds(double seconds) {
    return std::round(seconds * 1000) / 1000;
}

Plan replay(const PuzzlePtr& puzzle, const SavedGame& saved) {
    if (saved.rules_version > puzzle->info().rules_version)
        throw Error(concat("it was saved by a newer version of ", puzzle->info().name));
    return {puzzle, puzzle->parse(saved.start), saved.steps};
}

} // namespace

std::uint64_t random_seed() {
    std::random_device device;
    return (std::uint64_t{device()} << 32U) | device();
}

Game::Game(const PuzzlePtr& puzzle, const State& start, Origin origin)
    : Game(puzzle, SavedGame{new_game_id(), puzzle->info().id, puzzle->info().rules_version,
                             std::move(origin), puzzle->format(start)}) {
    // A board that is handed over already solved is no result.
    record_.finished = is_won();
}

Game::Game(PuzzlePtr puzzle, SavedGame saved)
    : puzzle_(std::move(puzzle)), record_(std::move(saved)), history_(replay(puzzle_, record_)),
      state_(history_.state_at(record_.position)), standing_(puzzle_->standing(state_)) {
    record_.steps = {};
}

Transition Game::play(std::string_view moves, double now) {
    if (is_over()) throw Error("the game is over; undo, or start a new one");
    std::string canonical;
    const Played played = puzzle_->apply(
        state_, moves, [&](std::string_view move, std::int64_t) { puzzle_->append_move(canonical, move); });
    if (canonical.empty()) throw Error("there are no moves to play");

    Transition transition{state_, played.state, canonical, played.effect};
    arrive_at(played.state, now);
    history_.truncate(record_.position);
    history_.append(canonical, played.cost);
    record_.times.resize(record_.position++);
    record_.times.push_back(to_milliseconds(seconds(now)));
    return transition;
}

Transition Game::undo(double now) {
    const State before = history_.state_at(record_.position - 1);
    std::string moves{history_.moves(record_.position - 1, record_.position)};
    const Effect effect = puzzle_->apply(before, moves).effect;
    Transition transition{before, state_, std::move(moves), effect, true};
    // Taking back a loss is knowing what one shouldn't.
    if (standing_.status.phase == Phase::lost) note_help();
    arrive_at(before, now);
    --record_.position;
    return transition;
}

Transition Game::redo(double now) {
    std::string moves{history_.moves(record_.position, record_.position + 1)};
    const Played played = puzzle_->apply(state_, moves);
    Transition transition{state_, played.state, std::move(moves), played.effect};
    arrive_at(played.state, now);
    ++record_.position;
    return transition;
}

void Game::arrive_at(State state, double now) {
    standing_ = puzzle_->standing(state);
    state_ = std::move(state);
    if (!running_since_ && !record_.finished) running_since_ = now;
    if (is_over()) pause(now);
    record_.finished = record_.finished || is_won();
}

void Game::pause(double now) {
    record_.seconds = seconds(now);
    running_since_.reset();
}

void Game::resume(double now) {
    if (!running_since_ && has_history() && !record_.finished && !is_over()) running_since_ = now;
}

std::optional<std::string_view> Game::why_unranked() const {
    const Origin::Source source = origin().source;
    if (record_.helped) return "you had help";
    if (source == Origin::Source::board) return "the board was your own";
    if (source == Origin::Source::seed) return "the seed was your own";
    if (source == Origin::Source::random && origin().retried) return "you had seen this deal before";
    return std::nullopt;
}

Game Game::restarted() const {
    Origin again = origin();
    again.retried = again.retried || has_history() || record_.helped;
    return {puzzle_, start(), std::move(again)};
}

SavedGame Game::saved(double now) const {
    SavedGame saved = record_;
    saved.seconds = to_milliseconds(seconds(now));
    saved.steps.reserve(history_.size());
    for (std::size_t step = 0; step < history_.size(); ++step)
        saved.steps.emplace_back(history_.moves(step, step + 1));
    return saved;
}

} // namespace gridplay::core

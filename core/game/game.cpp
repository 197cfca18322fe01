#include "core/game/game.hpp"

#include <gridplay/text/error.hpp>

#include <cassert>
#include <chrono>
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

std::int64_t unix_microseconds() {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::microseconds>(since_1970).count();
}

Step work_out_step(const Puzzle& puzzle, const State& board, std::string_view moves) {
    Step step{board, {}, ""};
    step.played = puzzle.apply(
        board, moves, [&](std::string_view move, std::int64_t) { puzzle.append_move(step.moves, move); });
    if (step.moves.empty()) throw Error("there are no moves to play");
    return step;
}

Game::Game(const PuzzlePtr& puzzle, const State& start, Origin origin)
    : Game(puzzle, SavedGame{new_game_id(), puzzle->info().id, puzzle->info().rules_version,
                             std::move(origin), puzzle->format(start)}) {
    record_.begun_at = unix_microseconds();
}

Game::Game(PuzzlePtr puzzle, SavedGame saved)
    : puzzle_(std::move(puzzle)), record_(std::move(saved)), history_(replay(puzzle_, record_)),
      state_(history_.state_at(record_.position)), standing_(puzzle_->standing(state_)) {
    record_.steps = {};
    // A board that is handed over already solved is no result.
    record_.finished = record_.finished || is_won();
    ends_in_win_ = puzzle_->is_won(history_.state_at(history_.size()));
}

void Game::for_each_board(const std::function<void(const std::string&)>& visit) const {
    State board = start();
    visit(puzzle_->format(board));
    for (std::size_t step = 0; step < history_.size(); ++step) {
        board = puzzle_->apply(board, history_.moves(step, step + 1)).state;
        visit(puzzle_->format(board));
    }
}

Transition Game::play(std::string_view moves, double now, Mover mover) {
    return play(work_out_step(*puzzle_, state_, moves), now, mover);
}

Transition Game::play(const Step& step, double now, Mover mover) {
    if (is_over()) throw Error("the game is over; undo, or start a new one");
    if (step.before != state_) throw Error("the board has changed meanwhile");
    const Played& played = step.played;
    if (mover == Mover::helper) note_help();
    // An attempt at a level is fresh until its first move.
    if (!has_history() && origin().is_repeatable()) record_.begun_at = unix_microseconds();
    Transition transition{state_, played.state, step.moves, played.effect};
    if (can_redo() && puzzle_->abilities().finds_wrong_entries()) keep_detour(now);
    arrive_at(played.state, now);
    ends_in_win_ = is_won();
    history_.truncate(record_.position);
    std::erase_if(record_.checkpoints, [this](std::size_t marked) { return marked > record_.position; });
    history_.append(step.moves, played.cost);
    record_.times.resize(record_.position);
    record_.times.push_back(to_milliseconds(seconds(now)));
    ++record_.position;
    return transition;
}

void Game::keep_detour(double now) {
    Detour detour{.from = record_.position, .undone_at = to_milliseconds(undone_at_.value_or(seconds(now)))};
    for (std::size_t step = record_.position; step < history_.size(); ++step) {
        detour.steps.emplace_back(history_.moves(step, step + 1));
        detour.times.push_back(record_.times[step]);
    }
    record_.detours.push_back(std::move(detour));
}

void Game::join_last_steps() {
    assert(!can_redo());
    const std::size_t end = record_.position;
    if (end < 2 || std::binary_search(record_.checkpoints.begin(), record_.checkpoints.end(), end - 1))
        return;
    const std::string moves{history_.moves(end - 2, end)};
    const std::int64_t cost = history_.cost(end - 2, end);
    history_.truncate(end - 2);
    history_.append(moves, cost);
    record_.times.erase(record_.times.end() - 2);
    --record_.position;
}

Transition Game::undo(double now) {
    assert(can_undo());
    const State before = history_.state_at(record_.position - 1);
    std::string moves{history_.moves(record_.position - 1, record_.position)};
    const Effect effect = puzzle_->apply(before, moves).effect;
    Transition transition{before, state_, std::move(moves), effect, true};
    arrive_at(before, now);
    --record_.position;
    undone_at_ = seconds(now);
    return transition;
}

Transition Game::redo(double now) {
    assert(can_redo());
    std::string moves{history_.moves(record_.position, record_.position + 1)};
    const Played played = puzzle_->apply(state_, moves);
    Transition transition{state_, played.state, std::move(moves), played.effect};
    arrive_at(played.state, now);
    ++record_.position;
    return transition;
}

void Game::toggle_checkpoint() {
    std::vector<std::size_t>& marks = record_.checkpoints;
    if (std::erase(marks, record_.position) == 0)
        marks.insert(std::upper_bound(marks.begin(), marks.end(), record_.position), record_.position);
}

bool Game::is_at_checkpoint() const {
    return std::binary_search(record_.checkpoints.begin(), record_.checkpoints.end(), record_.position);
}

std::size_t Game::steps_to_checkpoint() const {
    const auto later =
        std::lower_bound(record_.checkpoints.begin(), record_.checkpoints.end(), record_.position);
    return later == record_.checkpoints.begin() ? 0 : record_.position - *std::prev(later);
}

void Game::return_to_checkpoint(double now) {
    const std::size_t position = record_.position - steps_to_checkpoint();
    arrive_at(history_.state_at(position), now);
    record_.position = position;
    undone_at_ = seconds(now);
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
    if (is_paused()) running_since_ = now;
}

void Game::advance_clock_to(double other_seconds, double now) {
    record_.seconds += std::max(0.0, other_seconds - seconds(now));
}

std::optional<Unranked> Game::why_unranked() const {
    const Origin::Source source = origin().source;
    if (record_.helped) return Unranked::helped;
    if (source == Origin::Source::board) return Unranked::own_board;
    if (source == Origin::Source::seed) return Unranked::own_seed;
    if (!origin().is_repeatable() && origin().retried) return Unranked::seen_before;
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

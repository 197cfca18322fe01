#include "core/session/reviewing.hpp"

namespace gridplay::core {

namespace {

/// An undo step can hold several moves, of which only one is the mistake.
SavedGame with_one_move_a_step(const Puzzle& puzzle, SavedGame game) {
    const std::vector<std::string> steps = std::exchange(game.steps, {});
    const std::vector<double> times = std::exchange(game.times, {});
    State board = puzzle.parse(game.start);
    for (std::size_t step = 0; step < game.position && !puzzle.is_won(board); ++step) {
        board = puzzle
                    .apply(board, steps[step],
                           [&](std::string_view move, std::int64_t /*cost*/) {
                               game.steps.emplace_back(move);
                               game.times.push_back(times[step]);
                           })
                    .state;
    }
    game.position = game.steps.size();
    return game;
}

Watching move_by_move(Environment& environment, const PuzzlePtr& puzzle, const SavedGame& past) {
    const SavedGame game = with_one_move_a_step(*puzzle, past);
    return {environment, puzzle, game, Plan{puzzle, puzzle->parse(game.start), game.steps}};
}

} // namespace

Reviewing::Reviewing(Environment& environment, PuzzlePtr puzzle, const SavedGame& past,
                     const OptionValues& options)
    : environment_(&environment), puzzle_(std::move(puzzle)),
      game_(move_by_move(environment, puzzle_, past)) {
    const auto post = [mailbox = mailbox_](const Review& review) {
        const std::scoped_lock lock{mailbox->mutex};
        mailbox->review = review;
    };
    work_ = environment.workers.start(
        background_budget(*puzzle_), [puzzle = puzzle_, game = game_.plan(), options, post](Job& job) {
            return review_game(puzzle, game, options, {.on_progress = post}, job);
        });
}

std::optional<std::size_t> Reviewing::mistake_towards(int way) const {
    const std::size_t places = game_.plan().size() + 1;
    for (std::size_t distance = 1; review_ && distance <= places; ++distance) {
        const std::size_t place = (game_.place() + (way < 0 ? places - distance : distance)) % places;
        if (place < game_.plan().size() && review_->is_mistake(place)) return place;
    }
    return std::nullopt;
}

void Reviewing::seek_mistake(int way) {
    shortest_.reset();
    if (const std::optional<std::size_t> place = mistake_towards(way)) game_.seek(*place);
    update();
}

void Reviewing::toggle_shortest() {
    if (shortest_ || !review_) return shortest_.reset();
    game_.seek(game_.place());
    shortest_.emplace(*environment_, puzzle_, game_.plan().start(),
                      best_way_from(*puzzle_, game_.plan(), *review_, 0), review_->positions.front().proven,
                      std::nullopt);
}

Game Reviewing::game_from_here() const {
    const Plan& plan = shown().plan();
    Game game{puzzle_, plan.start(), past().origin};
    game.note_help();
    for (std::size_t move = 0; move < shown().place(); ++move)
        game.play(plan.moves(move, move + 1), environment_->now);
    return game;
}

void Reviewing::apply_to(BoardView& view) const {
    shown().apply_to(view);
    view.ui = nullptr;
    if (!shortest_ && better_place_ == game_.place()) view.hint_moves = better_;
}

bool Reviewing::take_findings() {
    if (work_.ready()) {
        try {
            review_ = work_.take();
        } catch (const std::exception& error) {
            failure_ = error.what();
        }
        return true;
    }
    const std::scoped_lock lock{mailbox_->mutex};
    if (!work_.active() || !mailbox_->review) return false;
    review_ = std::exchange(mailbox_->review, std::nullopt);
    return true;
}

bool Reviewing::update() {
    const bool has_news = take_findings();
    const bool has_moved = shown().update();
    const std::size_t place = game_.place();
    if (!has_news && place == better_place_) return has_moved;
    better_place_ = place;
    const bool is_mistake = review_ && place < game_.plan().size() && review_->is_mistake(place);
    better_ = is_mistake ? better_move(puzzle_, game_.plan(), *review_, place) : "";
    return true;
}

} // namespace gridplay::core

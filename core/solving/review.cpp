// It works back from the end. The player's move and the best way on from it are then a solution already, and
// the solver need only say whether there is a shorter one.

#include "core/solving/review.hpp"

#include "core/errors.hpp"
#include "core/solving/solve.hpp"

namespace gridplay::core {

namespace {

class Reviewer {
public:
    Reviewer(const PuzzlePtr& puzzle, const Plan& game, const OptionValues& options,
             const ReviewRequest& request, Job& job)
        : puzzle_(puzzle), game_(game), options_(options), request_(request), job_(job) {
        review_.positions.resize(game.size() + 1);
        for (std::size_t move = 0; move < game.size(); ++move)
            review_.costs.push_back(game.cost(move, move + 1));
        if (puzzle->is_won(game.state_at(game.size())))
            review_.positions.back() = {.remaining = 0, .proven = true};
        spread();
    }

    Review run() {
        // Tables are built before the clock starts.
        puzzle_->prepare({game_.start(), options_, job_, true});
        deadline_ = steady_seconds() + request_.time_limit;
        // Quick looks come first, so that one hard position doesn't hide all the easy ones.
        const double first_look =
            std::min(0.5, request_.time_limit / static_cast<double>(2 * game_.size() + 2));
        for (double seconds = first_look; !review_.is_exact() && has_time(); seconds *= 4) {
            used_all_its_time_ = false;
            settle(0, std::max(seconds, std::min(1.0, request_.time_limit / 4)));
            for (std::size_t place = game_.size(); place > 0 && has_time(); --place) {
                follow_player(place);
                settle(place, seconds);
            }
            spread();
            if (!used_all_its_time_) break;
        }
        return std::move(review_);
    }

private:
    bool has_time() const { return !job_.cancelled() && steady_seconds() < deadline_; }

    void settle(std::size_t place, double seconds) {
        Review::Position& position = review_.positions[place];
        if (position.proven) return;
        job_.set_deadline(no_limit);
        const Answer answer = solve(*puzzle_, game_.state_at(place), options_,
                                    {.time_limit = std::min(seconds, deadline_ - steady_seconds()),
                                     .optimal = true,
                                     .known_length = position.remaining.value_or(0)},
                                    job_);
        used_all_its_time_ = used_all_its_time_ || job_.stopped();
        const bool has_way = answer.solved() || !answer.moves.empty();
        if (has_way && (!position.remaining || answer.length < *position.remaining)) {
            position.remaining = answer.length;
            position.own_way = answer.moves;
        }
        position.proven =
            answer.solved() || (answer.status == Answer::Status::unsolvable && !position.remaining);
        follow_own_way(place);
        report_progress();
    }

    /// A way from the next position is a way from this one.
    void follow_player(std::size_t place) {
        if (place == game_.size() || !review_.positions[place + 1].remaining) return;
        Review::Position& here = review_.positions[place];
        const std::int64_t through_next = review_.costs[place] + *review_.positions[place + 1].remaining;
        if (here.remaining && *here.remaining < through_next) return;
        here.remaining = through_next;
        here.own_way.clear();
    }

    /// No search is needed for as long as the player follows a known way.
    void follow_own_way(std::size_t place) {
        std::vector<Review::Position>& positions = review_.positions;
        for (; place < game_.size() && positions[place].remaining; ++place) {
            Review::Position& here = positions[place];
            Review::Position& next = positions[place + 1];
            const std::int64_t rest = *here.remaining - review_.costs[place];
            if (next.proven) return;
            if (!here.own_way.empty()) {
                const std::string_view move = game_.moves(place, place + 1);
                const bool is_better = !next.remaining || rest < *next.remaining;
                if (is_better && starts_with_move(here.own_way, move)) {
                    next.remaining = rest;
                    next.own_way = trim(std::string_view{here.own_way}.substr(move.size()));
                    here.own_way.clear();
                }
            }
            if (next.remaining != rest) return;
            next.proven = here.proven;
        }
    }

    bool starts_with_move(std::string_view moves, std::string_view move) const {
        return moves.starts_with(move) &&
               (puzzle_->info().unspaced_moves || moves.size() == move.size() || moves[move.size()] == ' ');
    }

    void spread() {
        for (std::size_t place = game_.size(); place-- > 0;) follow_player(place);
    }

    void report_progress() {
        constexpr double seconds_between_reports = 0.1;
        if (!request_.on_progress || steady_seconds() - reported_at_ < seconds_between_reports) return;
        spread();
        request_.on_progress(review_);
        reported_at_ = steady_seconds();
    }

    const PuzzlePtr& puzzle_;
    const Plan& game_;
    const OptionValues& options_;
    const ReviewRequest& request_;
    Job& job_;
    Review review_;
    double deadline_ = 0;
    double reported_at_ = 0;
    bool used_all_its_time_ = false;
};

} // namespace

bool Review::is_exact() const {
    return std::all_of(positions.begin(), positions.end(),
                       [](const Position& position) { return position.proven; });
}

std::int64_t Review::lost_at(std::size_t move) const {
    const Position& before = positions[move];
    const Position& after = positions[move + 1];
    if (!after.proven || !after.remaining || !before.remaining) return 0;
    return costs[move] + *after.remaining - *before.remaining;
}

bool Review::is_fatal(std::size_t move) const {
    return positions[move].remaining && positions[move + 1].proven && !positions[move + 1].remaining;
}

std::string best_way_from(const Puzzle& puzzle, const Plan& game, const Review& review, std::size_t place) {
    std::size_t leaves_at = place;
    while (leaves_at < game.size() && review.positions[leaves_at].own_way.empty() &&
           !(review.positions[leaves_at].remaining == 0 && puzzle.is_won(game.state_at(leaves_at))))
        ++leaves_at;
    std::string moves{game.moves(place, leaves_at)};
    if (!review.positions[leaves_at].own_way.empty())
        puzzle.append_move(moves, review.positions[leaves_at].own_way);
    return moves;
}

std::string better_move(const PuzzlePtr& puzzle, const Plan& game, const Review& review, std::size_t move) {
    const Plan way{puzzle, game.state_at(move), review.positions[move].own_way};
    return std::string{way.moves(0, std::min<std::size_t>(way.size(), 1))};
}

Review review_game(const PuzzlePtr& puzzle, const Plan& game, const OptionValues& options,
                   const ReviewRequest& request, Job& job) {
    return Reviewer{puzzle, game, options, request, job}.run();
}

} // namespace gridplay::core

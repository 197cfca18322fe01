#include "app/ui/screens/mode_panels.hpp"
#include "app/ui/screens/player_bar.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

/// Five times the player's usual time for a move, and at least two seconds.
double long_pause_in(const std::vector<double>& times) {
    std::vector<double> gaps;
    for (std::size_t move = 1; move < times.size(); ++move) {
        if (times[move] > times[move - 1]) gaps.push_back(times[move] - times[move - 1]);
    }
    if (gaps.empty()) return core::no_limit;
    const auto middle = gaps.begin() + std::ssize(gaps) / 2;
    std::nth_element(gaps.begin(), middle, gaps.end());
    return std::max(2.0, 5 * *middle);
}

/// The moves still needed after each move, above the same place on the player bar.
class ReviewGraph {
public:
    ReviewGraph(Canvas& canvas, Rect plot, const core::Review& review)
        : canvas_(canvas), plot_(plot), review_(review) {
        for (const core::Review::Position& position : review.positions)
            highest_ = std::max(highest_, position.remaining.value_or(0));
    }

    void draw_scale(Rect box) const {
        const TextStyle style = aligned(sized(styles::caption, 11), Align::right);
        canvas_.text(concat(highest_), {box.x, plot_.y - 6, box.width, 12}, style);
        canvas_.text("0", {box.x, plot_.bottom() - 6, box.width, 12}, style);
        canvas_.fill({plot_.x, plot_.bottom(), plot_.width, 1}, colors::wall);
    }

    void draw_pause(std::size_t move, double seconds) const {
        const float x = x_of(move);
        canvas_.fill({x - 3, plot_.y, 6, plot_.height}, colors::lit.faded(seconds > 10 ? 0.55F : 0.3F), 3);
    }

    /// A length that isn't proven is drawn thin and grey.
    void draw_lengths() const {
        const std::vector<core::Review::Position>& positions = review_.positions;
        const std::size_t stride = 1 + positions.size() / 1000;
        for (std::size_t place = 0; place + 1 < positions.size(); place += stride) {
            const std::size_t next = std::min(place + stride, positions.size() - 1);
            const bool proven = positions[place].proven && positions[next].proven;
            const Color color = review_.is_mistake(place) ? colors::bad
                                : proven                  ? colors::accent
                                                          : colors::muted_text;
            canvas_.line({point_of(place), point_of(next)}, color, proven ? 2 : 1);
        }
    }

    void draw_mistakes(Rect track) const {
        float last_x = 0;
        for (std::size_t move = 0; move < review_.costs.size(); ++move) {
            if (!review_.is_mistake(move) || x_of(move) < last_x + 1) continue;
            last_x = x_of(move);
            canvas_.fill(Rect::around({last_x, track.center().y}, 2.5F, 12), colors::bad, 1);
        }
    }

    void draw_place(std::size_t place) const { canvas_.circle(point_of(place), 4, colors::text); }

private:
    float x_of(std::size_t place) const {
        return mix(plot_.x, plot_.right(),
                   static_cast<float>(place) / std::max(1.0F, static_cast<float>(review_.costs.size())));
    }

    Point point_of(std::size_t place) const {
        const auto needed = static_cast<float>(review_.positions[place].remaining.value_or(highest_));
        return {x_of(place), mix(plot_.bottom(), plot_.y, needed / static_cast<float>(highest_))};
    }

    Canvas& canvas_;
    Rect plot_;
    const core::Review& review_;
    std::int64_t highest_ = 1;
};

class ReviewingPanels : public ModePanels {
public:
    ReviewingPanels(Presenter& presenter, const core::Reviewing& reviewing)
        : presenter_(presenter), puzzle_(*presenter.puzzle()), reviewing_(reviewing),
          review_(reviewing.review()), game_(reviewing.game()),
          long_pause_(long_pause_in(reviewing.past().times)) {}

    std::string heading() const override {
        return "Review · " + core::label_of(puzzle_.info(), reviewing_.past().origin);
    }

    Scoreboard scoreboard() const override {
        const core::Plan& plan = game_.plan();
        Scoreboard board{.seconds = game_.seconds(),
                         .counts = {{core::capitalized(puzzle_.info().count.many),
                                     core::with_commas(plan.cost(0, plan.size()))}}};
        if (review_ == nullptr) return board;
        std::int64_t mistakes = 0;
        for (std::size_t move = 0; move < plan.size(); ++move) mistakes += review_->is_mistake(move) ? 1 : 0;
        board.counts.push_back({review_->is_exact() ? "Mistakes" : "Found", core::with_commas(mistakes)});
        board.counts.push_back({review_->positions.front().proven ? "Par" : "Par at most",
                                core::with_commas(review_->par().value_or(0))});
        return board;
    }

    void add_buttons(ButtonRows& rows) const override {
        rows.add_primary(button_for(CommandId::next_mistake, presenter_));
        rows.add({button_for(CommandId::try_from_here, presenter_)});
        ButtonSpec compare = button_for(CommandId::compare, presenter_);
        if (review_ != nullptr && !review_->positions.front().proven) compare.label = "Best solution found";
        compare.selected = reviewing_.shows_shortest();
        compare.id = "Compare";
        rows.add({std::move(compare)});
        draw_speed_stepper(rows.frame(), rows.next(), presenter_, reviewing_.shown());
        rows.add({button_for(CommandId::leave_watching, presenter_)});
    }

    float extra_footer_height(bool compact) const override { return compact ? 76 : 110; }

    void draw_footer(Frame& frame, Rect box) const override {
        frame.canvas().fill(box, colors::surface, card_radius);
        const Rect track = draw_player_bar(frame, cut_bottom(box, 46), presenter_, reviewing_.shown());
        cut_top(box, 4);
        centered_paragraph(frame, cut_top(box, frame.is_compact() ? 32 : 40, 4).inset(12, 0), sentence(),
                           aligned(sized(styles::body, 14), Align::center));
        if (review_ == nullptr) return;

        const ReviewGraph graph{frame.canvas(), {track.x, box.y + 2, track.width, box.height - 2}, *review_};
        graph.draw_scale({track.x - 48, box.y, 40, box.height});
        label(frame, {box.x + 14, box.y, 72, box.height}, "To go", sized(styles::caption, 12));
        for (std::size_t move = 1; move < game_.plan().size(); ++move) {
            if (pause_before(move) >= long_pause_) graph.draw_pause(move, pause_before(move));
        }
        graph.draw_lengths();
        if (reviewing_.shows_shortest()) return;
        graph.draw_place(game_.place());
        graph.draw_mistakes(track);
    }

private:
    double pause_before(std::size_t move) const {
        const std::vector<double>& times = reviewing_.past().times;
        return move > 0 && move < times.size() ? times[move] - times[move - 1] : 0;
    }

    std::string sentence() const {
        if (!presenter_.message().text.empty()) return presenter_.message().text;
        if (!reviewing_.failure().empty()) return core::as_sentence(reviewing_.failure());
        if (review_ == nullptr) return "The solver is looking at the game…";
        const Noun& noun = puzzle_.info().count;
        if (reviewing_.shows_shortest()) {
            const core::Plan& best = reviewing_.shown().plan();
            return concat("This way takes ", core::counted(best.cost(0, best.size()), noun), ". Yours took ",
                          game_.plan().cost(0, game_.plan().size()), '.');
        }
        const std::size_t place = game_.place();
        const std::string pause =
            pause_before(place) >= long_pause_
                ? concat(" You paused here for ", std::lround(pause_before(place)), " s.")
                : "";
        if (place < game_.plan().size() && review_->is_mistake(place) && !reviewing_.better().empty()) {
            return concat("You chose to ",
                          puzzle_.explain(game_.board(), game_.plan().moves(place, place + 1)), ", and lost ",
                          core::counted(review_->lost_at(place), noun),
                          ". Better: ", puzzle_.explain(game_.board(), reviewing_.better()), '.', pause);
        }
        const core::Review::Position& here = review_->positions[place];
        if (place == game_.plan().size())
            return reviewing_.is_working() ? "Solved. The solver is still at work…" : "Solved.";
        return concat(here.proven ? "" : "At most ", core::counted(here.remaining.value_or(0), noun),
                      " to go.", pause, reviewing_.is_working() ? " The solver is still at work…" : "");
    }

    Presenter& presenter_;
    const core::Puzzle& puzzle_;
    const core::Reviewing& reviewing_;
    const core::Review* review_;
    const core::Watching& game_;
    double long_pause_;
};

} // namespace

std::unique_ptr<ModePanels> reviewing_panels(Presenter& presenter, const core::Reviewing& reviewing) {
    return std::make_unique<ReviewingPanels>(presenter, reviewing);
}

} // namespace gridplay::ui

#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/host/presenter.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

/// The latest ranked times, oldest first, with the best of them ringed.
void draw_chart(Frame& frame, Rect box, std::span<const double> times) {
    constexpr std::size_t most_shown = 60;
    times = times.last(std::min(times.size(), most_shown));
    frame.canvas().fill(box, colors::background, control_radius);
    if (times.size() < 2)
        return frame.canvas().text("The chart needs two ranked games.", box,
                                   aligned(styles::caption, Align::center));

    const auto [best, worst] = std::minmax_element(times.begin(), times.end());
    Rect plot = box.inset(14, 14);
    const Rect scale = cut_left(plot, 52, 10);
    for (const auto& [seconds, y] : {std::pair{*worst, plot.y}, std::pair{*best, plot.bottom()}}) {
        frame.canvas().fill({plot.x, y, plot.width, 1}, colors::wall);
        frame.canvas().text(core::clock_text(seconds), {scale.x, y - 8, scale.width, 16},
                            aligned(sized(styles::caption, 12), Align::right));
    }
    std::vector<Point> points;
    for (const double seconds : times) {
        const float along = static_cast<float>(points.size()) / static_cast<float>(times.size() - 1);
        const auto slowness = static_cast<float>((seconds - *best) / std::max(*worst - *best, 1e-3));
        points.push_back({mix(plot.x, plot.right(), along), mix(plot.bottom(), plot.y, slowness)});
    }
    frame.canvas().line(points, colors::accent, 2);
    for (const Point point : points) frame.canvas().circle(point, 3, colors::accent);
    frame.canvas().circle(points[static_cast<std::size_t>(best - times.begin())], 7, colors::good, 2);
}

class RecordsDialog : public Dialog {
public:
    explicit RecordsDialog(Presenter& presenter)
        : Dialog("Records", {.width = 640, .tall = true}), presenter_(presenter),
          info_(presenter.puzzle()->info()) {
        presenter.host().store.refresh();
        const core::Game* game = presenter.session().game();
        list_kinds(game != nullptr ? core::kind_of(game->origin(), game->start_text()) : "");
    }

    /// Other windows' results come in a moment after it opens.
    bool update() override {
        if (readings_seen_ == presenter_.host().store.readings()) return false;
        list_kinds(kinds_.empty() ? "" : std::string{kinds_[shown_].kind});
        return true;
    }

private:
    void list_kinds(const std::string& to_show) {
        const core::Store& store = presenter_.host().store;
        readings_seen_ = store.readings();
        kinds_.clear();
        std::size_t place = 0;
        for (const core::Summary& summary : store.summaries()) {
            if (summary.puzzle != info_.id) continue;
            if (summary.kind == to_show) place = kinds_.size();
            kinds_.push_back(summary);
        }
        if (!kinds_.empty()) show_kind(place);
    }

    void show_kind(std::size_t index) {
        shown_ = index;
        games_.clear();
        const std::vector<core::Result>& results = presenter_.host().store.contents().results;
        std::copy_if(results.rbegin(), results.rend(), std::back_inserter(games_),
                     [&](const core::Result& result) {
                         return result.puzzle == info_.id && result.kind == kinds_[index].kind;
                     });
        scroll().scroll_to(0);
    }

    void draw_top(Frame& frame, Rect& area) override {
        if (kinds_.empty()) return;
        const core::Summary& kind = kinds_[shown_];
        const bool compact = frame.is_compact();
        stepper(frame, cut_top(area, 34, compact ? 8 : 14),
                {.id = "Kind",
                 .text = kind.label,
                 .step = [this](int way) { show_kind(way < 0 ? shown_ - 1 : shown_ + 1); },
                 .can_lower = shown_ > 0,
                 .can_raise = shown_ + 1 < kinds_.size(),
                 .lower = Icon::left,
                 .raise = Icon::right});

        const auto time = [](std::optional<double> seconds) {
            return seconds ? core::clock_text(std::round(*seconds * 1000) / 1000, 3) : "–";
        };
        const std::array<std::pair<std::string, std::string>, 4> figures{
            {{"Best time", time(kind.best_time)},
             {"Fewest " + info_.count.many, kind.fewest ? concat(*kind.fewest) : "–"},
             {"Average of 5", time(kind.average_of(5))},
             {"Average of 12", time(kind.average_of(12))}}};
        const Rect row = cut_top(area, 48, compact ? 6 : 12);
        for (std::size_t index = 0; index < figures.size(); ++index) {
            Rect place = column_of(row, index, figures.size(), 8);
            label(frame, cut_top(place, 18), figures[index].first, styles::caption);
            frame.canvas().text(figures[index].second, place, sized(styles::label, 22));
        }
        draw_chart(frame, cut_top(area, compact ? 96 : 140, 8), kind.times);
    }

    void draw_body(Frame& frame, Rect& area) override {
        if (kinds_.empty())
            return centered_paragraph(frame, cut_top(area, 280), "Finish a game, and its time will be here.",
                                      aligned(styles::note, Align::center));
        for_each_tile(frame, area, games_.size(), 1, 32, 4,
                      [&](std::size_t index, Rect box) { draw_game(frame, box, index); });
    }

    void draw_game(Frame& frame, Rect row, std::size_t index) {
        const core::Result& game = games_[index];
        if (presenter_.puzzle()->has_par()) {
            button(frame, cut_right(row, 70, 6),
                   {.label = "Review",
                    .activate = [this, id = game.id] { show(core::command::Review{id}); },
                    .id = concat("Review ", index + 1)});
        }
        button(frame, cut_right(row, 70, 10),
               {.label = "Replay",
                .activate = [this, id = game.id] { show(core::command::Replay{id}); },
                .id = concat("Replay ", index + 1)});
        label(frame, cut_left(row, 130), core::date_text(game.finished_at), styles::note);
        label(frame, cut_left(row, 90, 24), core::clock_text(game.seconds, 3),
              aligned(sized(styles::label, 14), Align::right));
        std::string_view remark = game.seconds == kinds_[shown_].best_time ? "Best" : "";
        if (!game.ranked) remark = "Not ranked";
        label(frame, cut_right(row, 84), remark, aligned(styles::caption, Align::right));
        label(frame, row, core::counted(game.length, info_.count), sized(styles::body, 14));
    }

    void show(core::Command past_game) {
        presenter_.perform(std::move(past_game));
        close();
    }

    Presenter& presenter_;
    const Info& info_;
    std::vector<core::Summary> kinds_;
    std::size_t shown_ = 0;
    std::uint64_t readings_seen_ = 0;
    std::vector<core::Result> games_; ///< Of the kind on show, newest first.
};

} // namespace

DialogPtr records_dialog(Presenter& presenter) {
    return std::make_unique<RecordsDialog>(presenter);
}

} // namespace gridplay::ui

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

std::string time_text(std::optional<double> seconds) {
    return seconds ? core::clock_text(std::round(*seconds * 1000) / 1000, 3) : "–";
}

/// Results are deleted when it closes, so that a deletion can be undone until then.
class RecordsDialog : public Dialog {
public:
    explicit RecordsDialog(Presenter& presenter)
        : Dialog("Records", {.width = 720, .tall = true}), presenter_(presenter),
          store_(presenter.host().store), info_(presenter.puzzle()->info()) {
        store_.refresh();
        if (const core::Game* game = presenter.session().game())
            wanted_ = core::contest_of(core::kind_of(game->origin(), game->start_text()));
        list();
    }
    RecordsDialog(const RecordsDialog&) = delete;
    RecordsDialog& operator=(const RecordsDialog&) = delete;

    ~RecordsDialog() override {
        try {
            for (const std::string& id : deleted_) store_.apply({core::change::DeleteResult{id}});
        } catch (const std::exception& error) {
            presenter_.host().warnings.push_back({error.what()});
        }
    }

    /// Other windows' results come in a moment after it opens.
    bool update() override {
        if (readings_seen_ == store_.readings()) return false;
        list();
        return true;
    }

private:
    static constexpr std::array<std::size_t, 4> average_counts{5, 12, 50, 100};

    void list() {
        readings_seen_ = store_.readings();
        games_ = store_.contents().results;
        std::erase_if(games_, [this](const core::Result& result) {
            return result.puzzle != info_.id ||
                   std::find(deleted_.begin(), deleted_.end(), result.id) != deleted_.end();
        });
        kinds_ = core::summarize(games_);
        if (kinds_.empty()) return games_.clear();
        const auto found = std::find_if(kinds_.begin(), kinds_.end(),
                                        [this](const core::Summary& kind) { return kind.kind == wanted_; });
        shown_ = found != kinds_.end() ? static_cast<std::size_t>(found - kinds_.begin()) : 0;
        std::erase_if(games_, [this](const core::Result& result) {
            return core::contest_of(result.kind) != kinds_[shown_].kind;
        });
        std::reverse(games_.begin(), games_.end());
        for (std::size_t index = 0; index < average_counts.size(); ++index)
            best_averages_[index] = core::best_trimmed_average(kinds_[shown_].times, average_counts[index]);
    }

    void show_kind(std::size_t index) {
        wanted_ = kinds_[index].kind;
        shows_overview_ = false;
        list();
        scroll().scroll_to(0);
    }

    void draw_top(Frame& frame, Rect& area) override {
        if (kinds_.empty()) return;
        Rect row = cut_top(area, 34, frame.is_compact() ? 6 : 14);
        const auto toggle_overview = [this] {
            shows_overview_ = !shows_overview_;
            scroll().scroll_to(0);
        };
        const Rect overview = cut_right(row, 104, control_gap);
        stepper(frame, row,
                {.id = "Kind",
                 .text = kinds_[shown_].label,
                 .step = [this](int way) { show_kind(way < 0 ? shown_ - 1 : shown_ + 1); },
                 .can_lower = shown_ > 0,
                 .can_raise = shown_ + 1 < kinds_.size(),
                 .lower = Icon::left,
                 .raise = Icon::right});
        button(frame, overview,
               {.label = "Overview", .activate = toggle_overview, .selected = shows_overview_});
        if (shows_overview_)
            return draw_overview_row(frame, cut_top(area, 22),
                                     {"Kind", "Games", "Best", "Fewest", "Average of 5"}, styles::caption);
        draw_figures(frame, cut_top(area, 60, 6));
        draw_chart(frame, cut_top(area, frame.is_compact() ? 76 : 130, 8), kinds_[shown_].times);
    }

    void draw_figures(Frame& frame, Rect row) const {
        const core::Summary& kind = kinds_[shown_];
        const auto draw_figure = [&](std::size_t column, const std::string& name, const std::string& value,
                                     const std::string& remark) {
            Rect place = column_of(row, column, average_counts.size() + 1, 8);
            label(frame, cut_top(place, 17), name, styles::caption);
            frame.canvas().text(value, cut_top(place, 26), sized(styles::label, 20));
            label(frame, place, remark, sized(styles::caption, 12));
        };
        draw_figure(0, "Best time", time_text(kind.best_time),
                    kind.fewest ? concat("fewest ", *kind.fewest) : "");
        for (std::size_t index = 0; index < average_counts.size(); ++index) {
            draw_figure(index + 1, concat("Average of ", average_counts[index]),
                        time_text(kind.average_of(average_counts[index])),
                        best_averages_[index] ? "best " + time_text(best_averages_[index]) : "");
        }
    }

    void draw_body(Frame& frame, Rect& area) override {
        if (kinds_.empty())
            return centered_paragraph(frame, cut_top(area, 240), "Finish a game, and its time will be here.",
                                      aligned(styles::note, Align::center));
        for_each_tile(frame, area, shows_overview_ ? kinds_.size() : games_.size(), 1, 32, 4,
                      [&](std::size_t index, Rect box) {
                          shows_overview_ ? draw_kind(frame, box, index) : draw_game(frame, box, index);
                      });
    }

    static void draw_overview_row(Frame& frame, Rect row, const std::array<std::string, 5>& cells,
                                  const TextStyle& style) {
        row = row.inset(10, 0);
        for (std::size_t index = cells.size() - 1; index > 0; --index)
            label(frame, cut_right(row, index % 2 == 0 ? 96 : 60), cells[index],
                  aligned(style, Align::right));
        label(frame, row, cells.front(), style);
    }

    void draw_kind(Frame& frame, Rect row, std::size_t index) {
        const core::Summary& kind = kinds_[index];
        draw_face(frame, row,
                  frame.add({concat("Kind ", index + 1), row, [this, index] { show_kind(index); }}),
                  colors::cell.faded(0.5F));
        draw_overview_row(frame, row,
                          {kind.label, concat(kind.games), time_text(kind.best_time),
                           kind.fewest ? concat(*kind.fewest) : "–", time_text(kind.average_of(5))},
                          sized(styles::body, 14));
    }

    void draw_game(Frame& frame, Rect row, std::size_t index) {
        const core::Result& game = games_[index];
        const auto remove = [this, id = game.id] {
            wanted_ = kinds_[shown_].kind;
            deleted_.push_back(id);
            list();
        };
        const bool has_review = presenter_.puzzle()->has_review();
        Rect actions = cut_right(row, has_review ? 180 : 106, 10);
        const auto show_button = [&](const char* name, core::Command past_game) {
            const auto show = [this, past_game = std::move(past_game)] {
                presenter_.perform(past_game);
                close();
            };
            button(frame, cut_left(actions, 68, 6),
                   {.label = name, .activate = show, .id = concat(name, ' ', index + 1)});
        };
        show_button("Replay", core::command::Replay{game.id});
        if (has_review) show_button("Review", core::command::Review{game.id});
        button(frame, actions,
               {.label = "Delete",
                .activate = remove,
                .kind = ButtonSpec::Kind::bare,
                .icon = Icon::close,
                .id = concat("Delete ", index + 1)});

        label(frame, cut_left(row, 124), core::date_text(game.finished_at), styles::note);
        label(frame, cut_left(row, 80, 16), time_text(game.seconds),
              aligned(sized(styles::label, 14), Align::right));
        std::string_view remark = game.seconds == kinds_[shown_].best_time ? "Best" : "";
        if (!game.ranked) remark = "Not ranked";
        label(frame, cut_right(row, 72), remark, aligned(styles::caption, Align::right));
        const bool shows_par = game.par && !frame.is_compact();
        label(frame, row,
              concat(core::counted(game.length, info_.count),
                     shows_par ? concat(", par ", game.par->length) : ""),
              sized(styles::body, 14));
    }

    void draw_bottom(Frame& frame, Rect& area) override {
        if (deleted_.empty()) return;
        cut_top(area, 6);
        Rect row = cut_top(area, 34);
        const auto undo = [this] {
            deleted_.pop_back();
            list();
        };
        button(frame, cut_right(row, 76, control_gap), {"Undo", undo, "Ctrl+Z"});
        label(frame, row, concat("Deleted ", core::counted(std::ssize(deleted_), {"result", "results"}), '.'),
              styles::note);
    }

    Presenter& presenter_;
    core::Store& store_;
    const Info& info_;
    std::uint64_t readings_seen_ = 0;
    std::vector<std::string> deleted_;
    std::vector<core::Summary> kinds_;
    std::string wanted_;
    std::size_t shown_ = 0;
    bool shows_overview_ = false;
    std::vector<core::Result> games_; ///< Of the kind on show, newest first.
    std::array<std::optional<double>, average_counts.size()> best_averages_{};
};

} // namespace

DialogPtr records_dialog(Presenter& presenter) {
    return std::make_unique<RecordsDialog>(presenter);
}

} // namespace gridplay::ui

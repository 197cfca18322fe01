#include "app/ui/screens/scoreboard.hpp"

#include "app/ui/kit/widgets.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

/// A running clock shows whole seconds, as each change costs a frame.
std::string clock_reading(Frame& frame, const Scoreboard& board) {
    if (board.clock != Scoreboard::Clock::running) return core::clock_text(board.seconds);
    frame.redraw_at(frame.now() + 1 - std::fmod(board.seconds, 1.0));
    return core::clock_text(board.seconds, 0);
}

void draw_clock(Frame& frame, Rect& area, const Scoreboard& board) {
    const bool compact = frame.is_compact();
    const Rect heading = cut_top(area, 18);
    frame.canvas().text(board.clock == Scoreboard::Clock::paused ? "Time · paused" : "Time", heading,
                        styles::caption);
    if (board.unranked) frame.canvas().text("Not ranked", heading, aligned(styles::caption, Align::right));
    frame.canvas().text(clock_reading(frame, board), cut_top(area, compact ? 38 : 62, compact ? 2 : 12),
                        sized(styles::title, compact ? 30 : 44));
}

void draw_counts(Frame& frame, Rect& area, const std::vector<Figure>& figures) {
    constexpr std::size_t columns = 3;
    const bool compact = frame.is_compact();
    for (std::size_t first = 0; first < figures.size(); first += columns) {
        const Rect row = cut_top(area, compact ? 42 : 50);
        for (std::size_t index = first; index < std::min(first + columns, figures.size()); ++index) {
            Rect place = column_of(row, index - first, columns, 8);
            // The last column may run into the card's margin.
            if (index % columns == columns - 1) place.width += 10;
            frame.canvas().text(figures[index].label, cut_top(place, 18),
                                sized(styles::caption, compact ? 12 : 13));
            frame.canvas().text(figures[index].value, place, sized(styles::label, compact ? 19 : 24));
        }
    }
}

} // namespace

std::vector<Figure> counts_of(const core::Puzzle& puzzle, std::int64_t length, const Status& status) {
    std::vector<Figure> counts{{core::capitalized(puzzle.info().count.many), core::with_commas(length)}};
    for (const Counter& counter : status.counters)
        counts.push_back({counter.label, core::with_commas(counter.value)});
    return counts;
}

void add_par(std::vector<Figure>& counts, const core::Session& session) {
    if (!session.puzzle()->has_par()) return;
    const core::Advisor& advisor = *session.advisor();
    const std::optional<core::Answer>& par = advisor.par();
    if (const std::optional<core::Par> known = session.par()) {
        counts.push_back({known->proven ? "Par" : "Par at most", core::with_commas(known->length)});
    } else if (par) {
        counts.push_back({"Par", par->status == core::Answer::Status::unsolvable ? "none" : "?"});
    } else if (advisor.seeks_par()) {
        counts.push_back({"Par", "…"});
    }
}

std::vector<Figure> records_of(const core::Game& game, const core::Store& store) {
    const core::Summary* found =
        store.summary(game.puzzle()->info().id, core::kind_of(game.origin(), game.start_text()));
    const core::Summary none;
    const core::Summary& summary = found != nullptr ? *found : none;
    const auto time = [](std::optional<double> seconds) {
        return seconds ? core::clock_text(*seconds) : "–";
    };
    if (game.origin().source == core::Origin::Source::level) {
        const Info& info = game.puzzle()->info();
        std::vector<Figure> records{{"Best", time(summary.best_time)}};
        const auto add_fewest = [&](const std::string& what, std::optional<std::int64_t> count) {
            records.push_back({concat("Fewest ", to_lower(what.front()), what.substr(1)),
                               count ? core::with_commas(*count) : "–"});
        };
        if (!info.no_par) add_fewest(info.count.many, summary.fewest);
        if (!info.record_counter.empty()) add_fewest(info.record_counter, summary.lowest_counter);
        return records;
    }
    std::vector<std::string> recent;
    for (std::size_t back = 1; back <= std::min<std::size_t>(summary.times.size(), 3); ++back)
        recent.push_back(time(summary.times[summary.times.size() - back]));
    return {{"Best", time(summary.best_time)},
            {"Recent", recent.empty() ? "–" : core::join(recent, "   ")},
            {"Average of 5", time(summary.average_of(5))},
            {"Average of 12", time(summary.average_of(12))}};
}

void draw_score_line(Frame& frame, Rect box, const Scoreboard& board) {
    frame.canvas().text(clock_reading(frame, board), cut_right(box, 76, 10),
                        aligned(sized(styles::title, 20), Align::right));
    if (!board.counts.empty())
        label(frame, box, concat(board.counts.front().label, ' ', board.counts.front().value),
              aligned(styles::note, Align::right));
}

void draw_scoreboard(Frame& frame, Rect& area, const Scoreboard& board, std::vector<Figure> records,
                     float room) {
    constexpr float record_height = 29;
    const bool compact = frame.is_compact();
    const Point padding = compact ? Point{14, 10} : Point{20, 18};
    const auto draw_top = [&](Rect& inner) {
        draw_clock(frame, inner, board);
        draw_counts(frame, inner, board.counts);
    };
    const float top_height = frame.measure([&] {
        Rect inner{0, 2 * padding.y, area.width, 0};
        draw_top(inner);
        return inner.y;
    });
    records.resize(std::min(
        records.size(), static_cast<std::size_t>(std::max(0.0F, room - top_height - 14) / record_height)));

    const float records_height =
        records.empty() ? 0 : 14 + record_height * static_cast<float>(records.size());
    const Rect card = cut_top(area, top_height + records_height, compact ? 8 : 16);
    frame.canvas().fill(card, colors::surface, card_radius);
    Rect inner = card.inset(padding.x, padding.y);
    draw_top(inner);
    if (records.empty()) return;
    cut_top(inner, 9);
    frame.canvas().fill(cut_top(inner, 1, 9), colors::wall);
    for (const Figure& record : records) {
        Rect row = cut_top(inner, record_height);
        frame.canvas().text(record.label, cut_left(row, frame.width_of(record.label, styles::note) + 1, 8),
                            styles::note);
        frame.canvas().text(record.value, row, aligned(sized(styles::label, 14), Align::right));
    }
}

} // namespace gridplay::ui

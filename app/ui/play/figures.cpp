#include "app/ui/kit/widgets.hpp"
#include "app/ui/play/panels.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

struct Figure {
    std::string label;
    std::string value;
};

std::string number(std::int64_t value) {
    return core::with_commas(concat(value));
}

std::optional<Figure> par_figure(const Advisor& advisor) {
    const std::optional<core::Answer>& par = advisor.par();
    if (!par) return advisor.seeks_par() ? std::optional<Figure>{{"Par", "…"}} : std::nullopt;
    if (!par->solved()) return Figure{"Par", par->status == core::Answer::Status::unsolvable ? "none" : "?"};
    return Figure{par->optimal ? "Par" : "Par at most", number(par->length)};
}

std::vector<Figure> counts_of(Session& session) {
    if (!session.game()) return {};
    const std::optional<Playback>& playback = session.playback();
    const bool own_game = !session.editor() && !(playback && playback->is_replay());
    const std::int64_t length = (own_game ? session.game()->length() : 0) +
                                (playback ? playback->plan().cost(0, playback->place()) : 0);
    std::vector<Figure> figures{{core::capitalized(session.puzzle()->info().count.many), number(length)}};
    const Status status = session.is_playing() ? session.game()->standing().status
                                               : session.puzzle()->standing(session.shown_board()).status;
    for (const Counter& counter : status.counters) figures.push_back({counter.label, number(counter.value)});
    if (const auto par = own_game ? par_figure(*session.advisor()) : std::nullopt) figures.push_back(*par);
    return figures;
}

std::vector<Figure> records_of(const Session& session) {
    if (!session.game()) return {};
    const core::Game& game = *session.game();
    const core::Summary* found = session.host().store.summary(
        game.puzzle()->info().id, core::kind_of(game.origin(), game.start_text()));
    const core::Summary none;
    const core::Summary& summary = found != nullptr ? *found : none;
    const auto time = [](std::optional<double> seconds) {
        return seconds ? core::clock_text(*seconds) : "–";
    };
    if (game.origin().source == core::Origin::Source::level) {
        return {
            {"Best", time(summary.best_time)},
            {"Fewest " + game.puzzle()->info().count.many, summary.fewest ? number(*summary.fewest) : "–"}};
    }
    return {{"Best", time(summary.best_time)},
            {"Average of 5", time(summary.average_of(5))},
            {"Average of 12", time(summary.average_of(12))}};
}

void draw_clock(Frame& frame, Rect& area, Session& session) {
    const bool compact = frame.is_compact();
    const std::optional<core::Game>& game = session.game();
    const bool replaying = session.playback() && session.playback()->is_replay();
    const double seconds = replaying                   ? session.playback()->seconds()
                           : game && !session.editor() ? game->seconds(frame.now())
                                                       : 0;
    const bool paused = session.is_playing() && game->has_history() && !game->clock_runs() &&
                        !game->is_finished() && !game->is_over();

    const Rect heading = cut_top(area, 18);
    frame.canvas().text(paused ? "Time · paused" : "Time", heading, styles::caption);
    if (session.is_playing() && game->why_unranked())
        frame.canvas().text("Not ranked", heading, aligned(styles::caption, Align::right));
    frame.canvas().text(core::clock_text(seconds), cut_top(area, compact ? 38 : 62, compact ? 2 : 12),
                        sized(styles::title, compact ? 30 : 44));
    if (game && game->clock_runs()) frame.redraw_at(frame.now() + 0.1 - std::fmod(seconds, 0.1));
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

void draw_figures(Frame& frame, Rect& area, Session& session, float room) {
    constexpr float record_height = 29;
    const bool compact = frame.is_compact();
    const Point padding = compact ? Point{14, 10} : Point{20, 18};
    const std::vector<Figure> counts = counts_of(session);
    const auto draw_top = [&](Rect& inner) {
        draw_clock(frame, inner, session);
        draw_counts(frame, inner, counts);
    };
    const float top_height = frame.measure([&] {
        Rect inner{0, 2 * padding.y, area.width, 0};
        draw_top(inner);
        return inner.y;
    });
    std::vector<Figure> records = records_of(session);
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
        const Rect row = cut_top(inner, record_height);
        frame.canvas().text(record.label, row, styles::note);
        frame.canvas().text(record.value, row, aligned(sized(styles::label, 14), Align::right));
    }
}

} // namespace gridplay::ui

#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/host/presenter.hpp"
#include "core/storage/daily_record.hpp"
#include "core/text/wording.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace gridplay::ui {

namespace {

namespace chrono = std::chrono;

chrono::year_month month_of(core::Day day) {
    const chrono::year_month_day date{day};
    return date.year() / date.month();
}

/// A calendar of the days so far.
class DailyDialog : public Dialog {
public:
    explicit DailyDialog(Presenter& presenter)
        : Dialog("Daily boards", {.width = 540}), presenter_(presenter),
          record_(presenter.host().store.contents(), presenter.puzzle()->info().id) {}

private:
    void draw_top(Frame& frame, Rect& area) override {
        constexpr std::array names{"January", "February", "March",     "April",   "May",      "June",
                                   "July",    "August",   "September", "October", "November", "December"};
        stepper(frame, cut_top(area, 34, 6),
                {.id = "Month",
                 .text = concat(names[unsigned{month_.month()} - 1], ' ', int{month_.year()}),
                 .step = [this](int way) { month_ += chrono::months{way}; },
                 .can_raise = month_ < month_of(today_),
                 .lower = Icon::left,
                 .raise = Icon::right});
        const Rect row = cut_top(area, 20);
        constexpr std::array weekdays{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
        for (std::size_t index = 0; index < weekdays.size(); ++index)
            label(frame, column_of(row, index, weekdays.size(), 5), weekdays[index],
                  aligned(styles::caption, Align::center));
    }

    void draw_body(Frame& frame, Rect& area) override {
        // Always six weeks, so that the dialog holds still from month to month.
        constexpr std::size_t cells = 42;
        const core::Day first = month_ / 1;
        const core::Day monday = first - (chrono::weekday{first} - chrono::Monday);
        for_each_tile(frame, area, cells, 7, frame.is_compact() ? 40 : 50, 5,
                      [&](std::size_t index, Rect box) {
                          const core::Day day = monday + chrono::days{index};
                          if (month_of(day) == month_) draw_day(frame, box, day);
                      });
        frame.controls().set_default_focus(core::day_text(today_));
    }

    void draw_day(Frame& frame, Rect box, core::Day day) {
        const auto play = [this, day] {
            close();
            presenter_.perform(core::command::Daily{day});
        };
        const bool has_come = day <= today_;
        Frame::Look look =
            frame.add({.id = core::day_text(day), .box = box, .activate = play, .enabled = has_come});
        look.focused = frame.controls().has_focus(core::day_text(day));
        draw_face(frame, box, look,
                  day == today_ ? colors::accent : colors::cell.faded(has_come ? 1 : 0.35F));
        const Color ink = day == today_ ? colors::on_accent : has_come ? colors::text : colors::muted_text;
        Rect inner = box.inset(7, 3);
        Rect top = cut_top(inner, inner.height / 2);
        frame.canvas().text(concat(unsigned{chrono::year_month_day{day}.day()}), top,
                            sized(colored(styles::label, ink), 14));
        const core::DailyRecord::Win* win = record_.win_of(day);
        if (win == nullptr) return;
        const Point badge = cut_right(top, 14).center();
        win->on_the_day ? draw_tick_badge(frame.canvas(), badge, 7)
                        : draw_tick(frame.canvas(), badge, 4, ink);
        frame.canvas().text(win->ranked ? core::clock_text(win->seconds, 0) : "solved", inner,
                            sized(colored(styles::caption, ink), 12));
    }

    void draw_bottom(Frame& frame, Rect& area) override {
        cut_top(area, 6);
        Rect row = cut_top(area, 36);
        const auto options = [this] {
            close();
            presenter_.host().show(options_dialog(presenter_));
        };
        button(frame, cut_right(row, 140, 10), {"Other deals…", options});
        centered_paragraph(frame, row,
                           concat("Streak: ", core::counted(record_.streak(today_), {"day", "days"}),
                                  ". Only the first try at a day is ranked."),
                           styles::note);
    }

    Presenter& presenter_;
    core::DailyRecord record_;
    core::Day today_ = core::today();
    chrono::year_month month_ = month_of(today_);
};

} // namespace

DialogPtr daily_dialog(Presenter& presenter) {
    return std::make_unique<DailyDialog>(presenter);
}

} // namespace gridplay::ui

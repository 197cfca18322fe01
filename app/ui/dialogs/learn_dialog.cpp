#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/host/presenter.hpp"
#include "core/teaching/progress.hpp"
#include "core/text/wording.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace gridplay::ui {

namespace {

class LearnDialog : public Dialog {
public:
    explicit LearnDialog(Presenter& presenter)
        : Dialog("Learn " + presenter.puzzle()->info().name, {.width = 820, .tall = true}),
          presenter_(presenter), puzzle_(*presenter.puzzle()), options_(puzzle_.default_options()) {
        for (const teaching::Lesson& lesson : puzzle_.course().lessons) {
            if (lesson.has_practice) lessons_.push_back(&lesson);
        }
        const bool has_begun = std::holds_alternative<core::Learning>(presenter.session().mode());
        shows_techniques_ = !lessons_.empty() && (has_begun || times_practised("") > 0);
        work_ =
            presenter.host().workers.start(puzzle_.budget(), [puzzle = presenter.puzzle()](core::Job& job) {
                return core::rules_in_pictures(*puzzle, job);
            });
    }

    bool is_loading() const override { return work_.active(); }
    bool is_about_to_change() const override { return false; }

    bool update() override {
        if (!work_.ready()) return false;
        try {
            pictures_ = work_.take();
        } catch (const std::exception& error) {
            trouble_ = core::as_sentence(concat("the rules can't be drawn: ", error.what()));
        }
        return true;
    }

private:
    using Kind = core::Exercise::Kind;
    using Shows = teaching::RulePicture::Shows;

    int times_practised(std::string_view lesson) const {
        return core::times_practised(presenter_.host().store, puzzle_.info(), lesson);
    }

    std::function<void()> opener_of(Kind kind, std::string technique) {
        return [this, kind, technique = std::move(technique)] {
            close();
            presenter_.perform(core::command::Learn{kind, technique});
        };
    }

    void draw_top(Frame& frame, Rect& area) override {
        if (lessons_.empty()) return;
        Rect row = cut_top(area, 34, 12);
        segmented(frame, cut_left(row, std::min(row.width, 300.0F)), "Learn", {"The rules", "Techniques"},
                  shows_techniques_ ? 1 : 0, [this](std::size_t chosen) {
                      shows_techniques_ = chosen == 1;
                      scroll().scroll_to(0);
                  });
    }

    void draw_body(Frame& frame, Rect& area) override {
        if (shows_techniques_) return draw_techniques(frame, area);
        paragraph(frame, area, puzzle_.info().rules, sized(styles::body, 16), 14);
        if (!trouble_.empty()) paragraph(frame, area, trouble_, colored(styles::note, colors::bad));
        const std::size_t columns = area.width < 640 ? 2 : 3;
        const float height = pictures_.size() <= columns && !frame.is_compact() ? 300 : 216;
        for_each_tile(frame, area, pictures_.size(), columns, height, control_gap,
                      [&](std::size_t index, Rect box) { draw_picture(frame, box, pictures_[index]); });
    }

    void draw_bottom(Frame& frame, Rect& area) override {
        cut_top(area, 10);
        Rect row = cut_top(area, 40);
        const std::string name = "Play a first board";
        ButtonSpec first_board{.label = name, .activate = opener_of(Kind::first_board, "")};
        if (times_practised("") == 0) first_board.kind = ButtonSpec::Kind::primary;
        button(frame, cut_right(row, button_width(frame, name) + 16, control_gap), std::move(first_board));
        const auto practised = std::count_if(lessons_.begin(), lessons_.end(), [this](const auto* lesson) {
            return times_practised(lesson->name) > 0;
        });
        std::string progress = times_practised("") > 0 ? "First board solved." : "A guide shows each step.";
        if (shows_techniques_) progress = concat(practised, " of ", lessons_.size(), " techniques practised");
        label(frame, row, progress, styles::note);
        frame.controls().set_default_focus(shows_techniques_ ? "Example: " + next_lesson().name : name);
    }

    const teaching::Lesson& next_lesson() const {
        for (const teaching::Lesson* lesson : lessons_) {
            if (times_practised(lesson->name) == 0) return *lesson;
        }
        return *lessons_.front();
    }

    void draw_board(Frame& frame, Rect area, const core::BoardView& view) const {
        frame.draw_board(puzzle_, view, frame.fit_board(puzzle_.standing(view.state).bounds, area));
    }

    void draw_picture(Frame& frame, Rect box, const core::RulePicture& picture) const {
        frame.canvas().outline(box, colors::wall, 1, control_radius);
        Rect inner = box.inset(10, 8);
        centered_paragraph(frame, cut_bottom(inner, 52, 4), core::as_sentence(picture.caption),
                           aligned(sized(styles::body, 14), Align::center));
        const Point badge = box.corner() + Point{19, 19};
        if (picture.shows == Shows::solution) draw_tick_badge(frame.canvas(), badge, 11);
        if (picture.shows == Shows::mistake) draw_cross(frame.canvas(), badge, 7, colors::bad);
        if (!picture.moves.empty()) {
            const Rect after = cut_right(inner, inner.width / 2 - 9);
            draw_icon(frame.canvas(), Icon::right, cut_right(inner, 18).center(), colors::muted_text);
            draw_board(frame, after,
                       {.state = puzzle_.apply(picture.board, picture.moves).state, .options = options_});
        } else {
            inner = inner.inset(box.height > box.width ? 0 : 24, 0);
            if (box.height > box.width) cut_top(inner, 20);
        }
        draw_board(frame, inner,
                   {.state = picture.board,
                    .options = options_,
                    .mode = Mode::play,
                    .hint_moves = picture.moves,
                    .hint_marks = picture.marks});
    }

    void draw_techniques(Frame& frame, Rect& area) {
        std::string_view difficulty;
        for (const teaching::Lesson* lesson : lessons_) {
            if (std::exchange(difficulty, lesson->difficulty) != lesson->difficulty)
                section_heading(frame, area, core::capitalized(difficulty));
            draw_technique(frame, area, *lesson);
        }
    }

    void draw_technique(Frame& frame, Rect& area, const teaching::Lesson& lesson) {
        constexpr float button_height = 34;
        Rect words = area;
        const Rect tick = cut_left(words, 22, 8);
        const Rect buttons = cut_right(words, 190, 14);
        paragraph(frame, words, core::capitalized(lesson.name), styles::label);
        paragraph(frame, words, core::as_sentence(lesson.description), styles::note);
        const Rect row = cut_top(area, std::max(button_height, words.y - area.y), 12);

        const Point badge{tick.center().x, row.y + 11};
        if (times_practised(lesson.name) > 0) {
            draw_tick_badge(frame.canvas(), badge, 9);
        } else {
            frame.canvas().circle(badge, 8, colors::wall, 1.5F);
        }
        const Rect line{buttons.x, row.y + 2, buttons.width, button_height};
        draw_lesson_button(frame, column_of(line, 0, 2, 6), "Example", Kind::example, lesson.name);
        draw_lesson_button(frame, column_of(line, 1, 2, 6), "Practise", Kind::practice, lesson.name);
    }

    void draw_lesson_button(Frame& frame, Rect box, std::string_view label, Kind kind,
                            const std::string& technique) {
        ButtonSpec spec{.label = std::string{label}, .activate = {}, .id = concat(label, ": ", technique)};
        spec.activate = opener_of(kind, technique);
        button(frame, box, std::move(spec));
    }

    Presenter& presenter_;
    const core::Puzzle& puzzle_;
    core::OptionValues options_;
    std::vector<const teaching::Lesson*> lessons_;
    bool shows_techniques_ = false;
    core::Pending<std::vector<core::RulePicture>> work_;
    std::vector<core::RulePicture> pictures_;
    std::string trouble_;
};

} // namespace

DialogPtr learn_dialog(Presenter& presenter) {
    return std::make_unique<LearnDialog>(presenter);
}

} // namespace gridplay::ui

#include "app/ui/screens/mode_panels.hpp"

namespace gridplay::ui {

void ButtonRows::add(std::vector<ButtonSpec> buttons) {
    if (buttons.empty()) return;
    const Rect row = next();
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        buttons[index].shows_shortcut = buttons.size() == 1 || (buttons.size() == 2 && !frame_.is_compact());
        button(frame_, column_of(row, index, buttons.size(), gap_), std::move(buttons[index]));
    }
}

void ButtonRows::add_primary(ButtonSpec spec) {
    spec.kind = ButtonSpec::Kind::primary;
    add({std::move(spec)});
}

ButtonSpec lesson_button(Presenter& presenter, std::string_view technique) {
    const teaching::Lesson* lesson = core::lesson_named(*presenter.puzzle(), technique);
    const core::command::Learn learn{core::Exercise::Kind::example, std::string{technique}};
    return {.label = "Its lesson",
            .activate = [&presenter, learn] { presenter.perform(learn); },
            .enabled = lesson != nullptr && lesson->has_practice};
}

bool draw_progress(Frame& frame, Rect box, Presenter& presenter) {
    const std::optional<core::Waiting> waiting = presenter.session().waiting();
    if (!waiting) return false;
    frame.canvas().fill(box, colors::surface, card_radius);
    Rect area = Rect::around(box.center(), box.width - 24, 34);
    ButtonSpec stop = button_for(CommandId::stop_work, presenter);
    stop.shows_shortcut = true;
    button(frame, cut_right(area, 96, 14), std::move(stop));
    cut_left(area, 4);
    const std::string& plugins_words = waiting->progress.what;
    label(frame, cut_top(area, 20, 5),
          concat(plugins_words.empty() ? name_of(waiting->work) : plugins_words, "…"), styles::note);
    progress_bar(frame, cut_top(area, 5), waiting->progress.fraction);
    return true;
}

void draw_message(Frame& frame, Rect box, const Message& message) {
    const Color color = message.is_trouble ? colors::bad : colors::muted_text;
    centered_paragraph(frame, box, message.text, aligned(colored(styles::note, color), Align::center));
}

} // namespace gridplay::ui

#include "app/ui/warning_bar.hpp"

#include "app/ui/kit/widgets.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

constexpr float button_room = 110;
constexpr float text_size = 14;

} // namespace

WarningBar::WarningBar(Frame& frame, std::vector<Warning>& warnings) : frame_(frame), warnings_(warnings) {
    if (warnings.empty()) return;
    text_ =
        warnings.front().text.empty() ? "Something went wrong." : core::capitalized(warnings.front().text);
    const Rect window = frame.bounds();
    const float width = window.width - 24;
    const float text_height = frame.measure([&] {
        Rect area{0, 0, width - (warnings.front().try_again ? 2.0F : 1.0F) * button_room - 32, 0};
        paragraph(frame, area, text_, sized(styles::body, text_size));
        return std::clamp(area.y, 32.0F, 160.0F);
    });
    card_ = {window.x + 12, window.bottom() - text_height - 26, width, text_height + 16};
    frame.reserve_bottom(std::max(0.0F, window.bottom() - std::max(card_.y, least_screen_height)));
}

void WarningBar::draw() const {
    if (text_.empty()) return;
    frame_.add({.id = "warning", .box = card_, .focusable = false});
    frame_.canvas().fill(card_, colors::surface, card_radius);
    frame_.canvas().outline(card_, colors::bad, 2, card_radius);
    Rect inner = card_.inset(16, 8);
    const Rect place = Rect::around(cut_right(inner, button_room - 10, 10).center(), button_room - 10, 32);
    if (const std::function<void()>& try_again = warnings_.front().try_again)
        button(frame_, Rect::around(cut_right(inner, button_room - 10, 10).center(), button_room - 10, 32),
               {"Try again", try_again});
    centered_paragraph(frame_, inner, text_, sized(styles::body, text_size));
    const std::size_t more = warnings_.size() - 1;
    button(frame_, place,
           {.label = more > 0 ? concat("Next (", more, ')') : "Dismiss",
            .activate = [&warnings = warnings_] { warnings.erase(warnings.begin()); },
            .id = "Dismiss"});
}

} // namespace gridplay::ui

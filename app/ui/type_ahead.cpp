#include "app/ui/type_ahead.hpp"

#include <algorithm>

namespace gridplay::ui {

namespace {

bool is_for_the_next_screen(const Input& input) {
    if (input.kind == Input::Kind::shortcut) return input.shortcut != "Ctrl+Q";
    return input.kind == Input::Kind::event && !input.event.is_pointer();
}

/// These are aimed at what is on screen now, such as the button that stops the load.
bool ends_the_wait(const Input& input) {
    const bool is_click = input.kind == Input::Kind::event && input.event.kind == Event::Kind::pointer_down;
    return is_click || input.shortcut == "Esc";
}

} // namespace

std::optional<Input> TypeAhead::take(bool screen_is_about_to_change, double now) {
    if (!screen_is_about_to_change) {
        load_began_.reset();
    } else if (!load_began_) {
        load_began_ = now;
    }
    if (inputs_.empty()) return std::nullopt;
    if (should_wait(now)) {
        // Or a held Ctrl+N would go on dealing long after it was let go.
        std::erase_if(inputs_, [](const Input& input) { return input.repeats; });
        return std::nullopt;
    }
    Input oldest = std::move(inputs_.front());
    inputs_.pop_front();
    return oldest;
}

bool TypeAhead::should_wait(double now) const {
    return load_began_ && now - *load_began_ < longest_wait_seconds &&
           is_for_the_next_screen(inputs_.front()) &&
           std::none_of(inputs_.begin(), inputs_.end(), ends_the_wait);
}

} // namespace gridplay::ui

#include "app/ui/kit/controls.hpp"

#include <limits>
#include <utility>

namespace gridplay::ui {

namespace {

bool takes_focus(const Control& control) {
    return control.enabled && control.focusable && control.box.width > 0;
}

/// How far a move of the focus would be, or nothing if the other box isn't that way. Straying sideways counts
/// extra.
std::optional<float> focus_distance(Rect from, Rect to, Direction way) {
    const Point ahead = unit_vector(way);
    const Point offset = to.center() - from.center();
    const float forward = offset.x * ahead.x + offset.y * ahead.y;
    const bool vertical = is_vertical(way);
    const float gap = forward - (vertical ? from.height + to.height : from.width + to.width) / 2;
    if (gap < -1) return std::nullopt;
    const float aside = std::abs(vertical ? offset.x : offset.y);
    const float clear_aside =
        std::max(0.0F, aside - (vertical ? from.width + to.width : from.height + to.height) / 2);
    return gap + (vertical ? 0.1F : 4) * clear_aside + aside / 100;
}

} // namespace

void Controls::begin_layer(std::size_t depth) {
    depth_ = depth;
    controls_.clear();
    default_focus_.clear();
}

void Controls::forget_all() {
    release();
    controls_.clear();
}

void Controls::set_layers(std::size_t count) {
    focus_.resize(count);
}

bool Controls::settle() {
    const bool moved = std::exchange(focus_moved_, false);
    // A button that has just disabled itself keeps the focus, or the next Enter would land somewhere else.
    if (find(focus_.back()) != nullptr) return moved;
    // One that is in sight, so that a list that the wheel has moved on isn't pulled back.
    const auto first = std::find_if(controls_.begin(), controls_.end(), [](const Control& control) {
        return takes_focus(control) && control.visible.height > 0;
    });
    if (first == controls_.end()) return false;
    focus_.back() = find(default_focus_) != nullptr ? default_focus_ : first->id;
    return true;
}

const Control* Controls::find(std::string_view id) const {
    const auto found = std::find_if(controls_.begin(), controls_.end(),
                                    [id](const Control& control) { return control.id == id; });
    return found != controls_.end() && !id.empty() ? &*found : nullptr;
}

const Control* Controls::under(Point point, bool scrolling) const {
    const auto found = std::find_if(controls_.rbegin(), controls_.rend(), [&](const Control& control) {
        return control.visible.contains(point) && static_cast<bool>(control.scroll) == scrolling;
    });
    return found != controls_.rend() ? &*found : nullptr;
}

bool Controls::dispatch(const Input& input) {
    switch (input.kind) {
    case Input::Kind::shortcut:
        // A held F2 would run through every hint to the end of the game.
        if (!input.repeats || !input.shortcut.starts_with('F')) shortcut(input.shortcut);
        return true;
    case Input::Kind::wheel:
        if (const Control* control = under(input.event.position, true))
            control->scroll(input.wheel, input.event);
        return true;
    case Input::Kind::focus_lost: release(); return true;
    case Input::Kind::focus_gained: return false;
    case Input::Kind::event: break;
    }
    if (input.event.kind == Event::Kind::pointer_leave) return held_.empty() && hover("");
    if (input.event.is_pointer()) return pointer(input.event);
    typed(input);
    return true;
}

void Controls::typed(const Input& input) {
    const char32_t typed = input.event.character();
    // A held Enter would press a light over and over, and a held digit would come and go.
    if (input.repeats && (input.event.confirms() || (typed >= '0' && typed <= '9'))) return;
    if (key(input.event) || typed == 0) return;
    const char letter = typed < 0x80 ? to_lower(static_cast<char>(typed)) : input.latin_letter;
    // In the order of the arrows' codes.
    const std::size_t arrow = std::string_view{"wsad"}.find(letter);
    if (arrow != std::string_view::npos)
        key({.kind = Event::Kind::key,
             .code = GP_KEY_UP + static_cast<std::uint32_t>(arrow),
             .modifiers = input.event.modifiers});
}

bool Controls::hover(const std::string& id) {
    if (id == hovered_) return false;
    if (const Control* left = find(hovered_); left != nullptr && left->handle && held_.empty())
        left->handle({.kind = Event::Kind::pointer_leave});
    hovered_ = id;
    return true;
}

void Controls::release() {
    const Control* held = find(std::exchange(held_, {}));
    if (held != nullptr && held->handle) held->handle({.kind = Event::Kind::cancel});
    hover("");
}

bool Controls::pointer(const Event& event) {
    const Control* over = under(event.position, false);
    bool changed = hover(over != nullptr ? over->id : "");
    if (event.kind == Event::Kind::pointer_down) {
        if (held_.empty()) held_ = hovered_;
        focus_visible_ = false;
        // A click on a button leaves the keys where they usually go.
        focus_.back() = over != nullptr && over->focus_on_click ? over->id : default_focus_;
    }
    const Control* target = held_.empty() ? over : find(held_);
    const bool clicked = event.released() && target == over && !held_.empty();
    if (event.kind == Event::Kind::pointer_up && event.held == 0) held_.clear();
    if (target != nullptr && target->enabled) {
        if (target->handle) changed = target->handle(event) || changed;
        if (clicked && target->activate) target->activate();
    }
    return changed || event.kind != Event::Kind::pointer_move;
}

bool Controls::key(const Event& event) {
    const Control* focused = find(focus_.back());
    if (focused != nullptr && focused->enabled) {
        if (focused->handle && focused->handle(event)) return true;
        if (event.confirms() && focused->activate) {
            focused->activate();
            return true;
        }
    }
    for (const Control& control : controls_) {
        if (control.takes_spare_keys && &control != focused && control.handle(event)) return true;
    }
    if (const std::optional<Direction> way = event.arrow()) focus_towards(*way);
    const auto scroller = std::find_if(controls_.begin(), controls_.end(),
                                       [](const Control& control) { return control.scroll; });
    constexpr float notches_per_page = 4;
    if (scroller != controls_.end() && event.is(Key::page_up)) scroller->scroll(notches_per_page, event);
    if (scroller != controls_.end() && event.is(Key::page_down)) scroller->scroll(-notches_per_page, event);
    return false;
}

void Controls::shortcut(const std::string& keys) {
    if (keys == "Tab" || keys == "Shift+Tab") return focus_next(keys == "Tab" ? 1 : -1);
    const auto found = std::find_if(controls_.begin(), controls_.end(), [&](const Control& control) {
        return control.shortcut == keys && control.enabled;
    });
    if (found != controls_.end()) found->activate();
}

void Controls::focus(const Control& control) {
    focus_.back() = control.id;
    focus_visible_ = focus_moved_ = true;
}

void Controls::focus_next(int step) {
    const Control* current = find(focus_.back());
    const std::ptrdiff_t count = std::ssize(controls_);
    const std::ptrdiff_t start = current != nullptr ? current - controls_.data() : 0;
    for (std::ptrdiff_t tried = 1; tried <= count; ++tried) {
        const Control& control = controls_[static_cast<std::size_t>((start + count + tried * step) % count)];
        if (takes_focus(control)) return focus(control);
    }
}

void Controls::focus_towards(Direction way) {
    const Control* current = find(focus_.back());
    if (current == nullptr) return;
    const Control* nearest = current;
    float shortest = std::numeric_limits<float>::infinity();
    for (const Control& control : controls_) {
        std::optional<float> distance = focus_distance(current->box, control.box, way);
        if (!takes_focus(control) || !distance) continue;
        // A row that is scrolled out of sight comes before the buttons that lie over it.
        constexpr float widest_gap_between_rows = 24;
        constexpr float head_start = 1000;
        if (control.visible.height == 0 && *distance < widest_gap_between_rows) *distance -= head_start;
        if (*distance >= shortest) continue;
        shortest = *distance;
        nearest = &control;
    }
    focus(*nearest);
}

} // namespace gridplay::ui

#include "app/ui/kit/scroll_area.hpp"

#include "app/ui/kit/widgets.hpp"

namespace gridplay::ui {

namespace {

constexpr float points_per_notch = 56;
/// Room for a focus ring round a control at the edge.
constexpr float ring_room = 4;

} // namespace

float ScrollArea::height_of(Frame& frame, float width, const Content& content) {
    return 2 * ring_room + frame.measure([&] {
        Rect area{0, 0, width, 0};
        content(area);
        return area.y;
    });
}

void ScrollArea::draw(Frame& frame, Rect box, const Content& content) {
    const float height = height_of(frame, box.width, content);
    offset_ = std::clamp(offset_, 0.0F, std::max(0.0F, height - box.height));
    frame.add(
        {.id = "scroll area",
         .box = box,
         .scroll = [this](float notches, const Event& /*where*/) { offset_ -= notches * points_per_notch; },
         .focusable = false});

    const std::size_t first_control = frame.controls().all().size();
    frame.clipped(box.inset(-ring_room, 0), [&] {
        Rect area{box.x, box.y + ring_room - offset_, box.width, 0};
        content(area);
    });
    follow_focus(frame.controls(), box, first_control);
    if (height > box.height + 1) draw_bar(frame, box, height, frame.controls().all().size() == first_control);
}

void ScrollArea::follow_focus(const Controls& controls, Rect box, std::size_t first_control) {
    for (std::size_t index = first_control; controls.focus_just_moved() && index < controls.all().size();
         ++index) {
        const Control& control = controls.all()[index];
        if (!controls.has_focus(control.id)) continue;
        const Rect wanted = control.box.inset(-ring_room);
        // The first control brings the text above it into sight too.
        const bool back_to_top = index == first_control && wanted.bottom() + offset_ <= box.bottom();
        const float shift = back_to_top
                                ? -offset_
                                : std::min(wanted.y - box.y, std::max(0.0F, wanted.bottom() - box.bottom()));
        offset_ += shift;
    }
}

void ScrollArea::draw_bar(Frame& frame, Rect box, float height, bool focusable) {
    const Rect track{box.right() + 4, box.y, 14, box.height};
    const float length = std::max(28.0F, box.height * box.height / height);
    const float range = height - box.height;
    const auto handle = [this, track, length, range](const Event& event) {
        if (event.is_pointer() && event.holds())
            offset_ = range * (event.position.y - track.y - length / 2) / (track.height - length);
        if (event.is(Key::up)) offset_ -= points_per_notch;
        if (event.is(Key::down)) offset_ += points_per_notch;
        return event.holds() || event.is(Key::up) || event.is(Key::down);
    };
    const Frame::Look look =
        frame.add({.id = "scroll bar", .box = track, .handle = handle, .focusable = focusable});
    const Rect thumb{track.x + 5, track.y + (track.height - length) * offset_ / range, 6, length};
    frame.canvas().fill(track.inset(5, 0).moved({1, 0}), colors::cell, 2);
    frame.canvas().fill(thumb, colors::muted_text.faded(look.hovered ? 1 : 0.6F), 3);
    if (look.focused) draw_focus_ring(frame.canvas(), thumb, 3);
}

void for_each_tile(const Frame& frame, Rect& area, std::size_t count, std::size_t columns, float height,
                   float gap, const std::function<void(std::size_t, Rect)>& visit) {
    for (std::size_t first = 0; first < count; first += columns) {
        const Rect row = cut_top(area, height, first + columns < count ? gap : 0);
        if (!frame.is_visible(row.inset(0, -height - gap))) continue;
        for (std::size_t index = first; index < std::min(count, first + columns); ++index)
            visit(index, column_of(row, index - first, columns, gap));
    }
}

} // namespace gridplay::ui

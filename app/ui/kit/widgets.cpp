#include "app/ui/kit/widgets.hpp"

#include "core/text/unicode.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace gridplay::ui {

void draw_icon(Canvas& canvas, Icon icon, Point center, Color color) {
    const auto at = [center](float x, float y) { return center + Point{x, y}; };
    switch (icon) {
    case Icon::none: break;
    case Icon::left: draw_chevron(canvas, center, 6.5F, Direction::left, color); break;
    case Icon::right: draw_chevron(canvas, center, 6.5F, Direction::right, color); break;
    case Icon::up: draw_chevron(canvas, center, 6.5F, Direction::up, color); break;
    case Icon::down: draw_chevron(canvas, center, 5, Direction::down, color); break;
    case Icon::play: canvas.polygon({at(-5, -8), at(8.5F, 0), at(-5, 8)}, color); break;
    case Icon::pause:
        for (const float x : {-4.0F, 4.0F}) canvas.fill(Rect::around(at(x, 0), 4, 14), color, 1);
        break;
    case Icon::close: draw_cross(canvas, center, 5.5F, color); break;
    case Icon::plus: canvas.fill(Rect::around(center, 2, 12), color); [[fallthrough]];
    case Icon::minus: canvas.fill(Rect::around(center, 12, 2), color); break;
    case Icon::folder:
        canvas.fill(Rect::around(at(-4, -4), 10, 7), color, 2);
        canvas.fill(Rect::around(at(0, 1), 18, 12), color, 2);
        break;
    case Icon::fit:
        for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}})
            canvas.line({at(6 * corner.x, 2.5F * corner.y), at(6 * corner.x, 6 * corner.y),
                         at(2.5F * corner.x, 6 * corner.y)},
                        color, 1.6F);
        break;
    case Icon::panel:
        canvas.outline(Rect::around(center, 18, 14), color, 1.5F, 3);
        canvas.fill(Rect::around(at(3, 0), 1.5F, 14), color);
        break;
    case Icon::star: draw_symbol(canvas, center, 9, 3, color); break;
    case Icon::file: canvas.outline(Rect::around(center, 13, 16), color, 1.5F, 2.5F); break;
    }
}

void draw_focus_ring(Canvas& canvas, Rect box, float radius) {
    canvas.outline(box.inset(-3), colors::accent, 2, radius + 3);
}

void draw_face(Frame& frame, Rect box, Frame::Look look, Color color, float radius) {
    frame.canvas().fill(box, color, radius);
    frame.canvas().fill(box, colors::text.faded(look.held ? 0.1F : look.hovered ? 0.06F : 0), radius);
    if (look.focused) draw_focus_ring(frame.canvas(), box, radius);
}

float button_width(const Frame& frame, std::string_view text) {
    return frame.width_of(text, styles::label) + 32;
}

void button(Frame& frame, Rect box, ButtonSpec spec) {
    const Frame::Look look = frame.add({.id = spec.id.empty() ? spec.label : spec.id,
                                        .box = box,
                                        .activate = std::move(spec.activate),
                                        .shortcut = spec.shortcut,
                                        .enabled = spec.enabled});
    const bool filled = spec.enabled && (spec.kind == ButtonSpec::Kind::primary || spec.selected);
    const float solidity = spec.kind == ButtonSpec::Kind::bare ? 0 : spec.enabled ? 1 : 0.45F;
    draw_face(frame, box, look, filled ? colors::accent : colors::cell.faded(solidity),
              spec.round ? box.height / 2 : control_radius);

    const Color ink = filled ? colors::on_accent : spec.enabled ? colors::text : colors::muted_text;
    if (spec.icon != Icon::none)
        return draw_icon(frame.canvas(), spec.icon, box.center(), spec.enabled ? ink : colors::wall);
    const TextStyle style = sized(colored(styles::label, ink), box.height < 36 ? 14 : 15);
    const TextStyle keys{12, filled ? ink : colors::muted_text, Weight::regular, Align::right};
    const Rect inner = box.inset(14, 0);
    if (spec.shows_shortcut &&
        frame.width_of(spec.label, style) + frame.width_of(spec.shortcut, keys) + 8 <= inner.width) {
        frame.canvas().text(spec.label, inner, style);
        frame.canvas().text(spec.shortcut, inner, keys);
    } else {
        label(frame, box.inset(6, 0), spec.label, aligned(style, Align::center));
    }
}

void segmented(Frame& frame, Rect box, const std::string& id, const std::vector<std::string>& labels,
               std::optional<std::size_t> chosen, const std::function<void(std::size_t)>& choose) {
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Rect place = column_of(box, index, labels.size(), 6);
        const std::string own_id = concat(id, ": ", labels[index]);
        button(frame, place,
               {.label = labels[index],
                .activate = [choose, index] { choose(index); },
                .selected = index == chosen,
                .id = own_id});
    }
}

void toggle(Frame& frame, Rect box, const std::string& id, bool on, std::function<void()> flip) {
    Rect area = box;
    const Rect track = Rect::around(cut_right(area, 48, 10).center(), 48, 26);
    draw_face(frame, track, frame.add({id, box, std::move(flip)}), on ? colors::accent : colors::wall, 13);
    frame.canvas().circle({on ? track.right() - 13 : track.x + 13, track.center().y}, 9,
                          on ? colors::on_accent : colors::muted_text);
    frame.canvas().text(on ? "On" : "Off", area, aligned(styles::note, Align::right));
}

void stepper(Frame& frame, Rect box, const StepperSpec& spec) {
    frame.canvas().fill(box, colors::cell, control_radius);
    Rect middle = box;
    const auto end_button = [&](Rect place, int way, bool enabled) {
        const Frame::Look look = frame.add({.id = spec.id + (way < 0 ? ": less" : ": more"),
                                            .box = place,
                                            .activate = [step = spec.step, way] { step(way); },
                                            .enabled = enabled,
                                            .focusable = false});
        draw_face(frame, place, look, colors::cell);
        draw_icon(frame.canvas(), way < 0 ? spec.lower : spec.raise, place.center(),
                  enabled ? colors::text : colors::muted_text.faded(0.4F));
    };
    end_button(cut_left(middle, box.height), -1, spec.can_lower);
    end_button(cut_right(middle, box.height), 1, spec.can_raise);

    const auto handle = [spec](const Event& event) {
        if (event.is(Key::left) && spec.can_lower) spec.step(-1);
        if (event.is(Key::right) && spec.can_raise) spec.step(1);
        return event.is(Key::left) || event.is(Key::right) || (spec.handle && spec.handle(event));
    };
    const bool takes_typing = static_cast<bool>(spec.handle);
    const Frame::Look look =
        frame.add({.id = spec.id, .box = middle, .handle = handle, .focus_on_click = takes_typing});
    label(frame, middle, spec.text, aligned(styles::label, Align::center));
    if (look.focused || (takes_typing && frame.controls().has_focus(spec.id)))
        draw_focus_ring(frame.canvas(), box, control_radius);
}

Rect slider(Frame& frame, Rect box, const std::string& id, float fraction, std::function<void(float)> seek,
            std::function<bool(const Event&)> handle) {
    constexpr float knob = 8;
    const Rect track = Rect::around(box.center(), box.width - 2 * knob - 4, 4);
    const Frame::Look look =
        frame.add({.id = id,
                   .box = box,
                   .handle = [track, seek = std::move(seek), handle = std::move(handle)](const Event& event) {
                       if (!event.is_pointer()) return handle(event);
                       if (event.holds())
                           seek(std::clamp((event.position.x - track.x) / track.width, 0.0F, 1.0F));
                       return event.holds();
                   }});
    const Point center{track.x + track.width * fraction, track.center().y};
    frame.canvas().fill(track, colors::wall, 2);
    frame.canvas().fill({track.x, track.y, center.x - track.x, track.height}, colors::accent, 2);
    frame.canvas().circle(center, look.hovered ? knob + 1 : knob, colors::accent);
    if (look.focused)
        draw_focus_ring(frame.canvas(), Rect::around(center, 2 * knob + 2, 2 * knob + 2), knob + 1);
    return track;
}

bool type_into(std::string& text, const Event& event) {
    if (event.is(Key::space)) {
        text += ' ';
    } else if (event.is(Key::erase)) {
        text.clear();
    } else if (event.is(Key::backspace)) {
        text.resize(core::without_last_letter(text).size());
    } else if (event.character() != 0) {
        text += core::utf8_of(event.character());
    } else {
        return false;
    }
    return true;
}

void text_field(Frame& frame, Rect box, const std::string& id, std::string& text,
                std::function<void()> submit) {
    const auto handle = [&text, submit = std::move(submit)](const Event& event) {
        if (event.is(Key::enter)) submit();
        return event.is(Key::enter) || type_into(text, event);
    };
    frame.add({.id = id, .box = box, .handle = handle, .focus_on_click = true, .takes_spare_keys = true});
    const bool focused = frame.controls().has_focus(id);
    frame.canvas().fill(box, colors::background, control_radius);
    frame.canvas().outline(box, focused ? colors::accent : colors::wall, focused ? 2 : 1, control_radius);
    const Rect inner = box.inset(12, 0);
    label(frame, inner, text, styles::body, true);
    const float caret = inner.x + std::min(inner.width, frame.width_of(text, styles::body)) + 1;
    if (focused) frame.canvas().fill({caret, box.center().y - 9, 1.5F, 18}, colors::text);
}

void progress_bar(Frame& frame, Rect box, double fraction) {
    frame.canvas().fill(box, colors::wall, box.height / 2);
    Rect filled = box;
    filled.width =
        fraction < 0 ? box.width / 4 : std::max(box.height, box.width * static_cast<float>(fraction));
    if (fraction < 0)
        filled.x += (box.width - filled.width) * static_cast<float>(0.5 - 0.5 * std::cos(frame.now() * 3));
    frame.canvas().fill(filled, colors::accent, box.height / 2);
    frame.redraw_at(frame.now() + 0.05);
}

} // namespace gridplay::ui

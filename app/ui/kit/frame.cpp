#include "app/ui/kit/frame.hpp"

namespace gridplay::ui {

Rect cut_top(Rect& area, float height, float gap) {
    const Rect strip{area.x, area.y, area.width, height};
    area = {area.x, area.y + height + gap, area.width, area.height - height - gap};
    return strip;
}

Rect cut_bottom(Rect& area, float height, float gap) {
    const Rect strip{area.x, area.bottom() - height, area.width, height};
    area.height -= height + gap;
    return strip;
}

Rect cut_left(Rect& area, float width, float gap) {
    const Rect strip{area.x, area.y, width, area.height};
    area = {area.x + width + gap, area.y, area.width - width - gap, area.height};
    return strip;
}

Rect cut_right(Rect& area, float width, float gap) {
    const Rect strip{area.right() - width, area.y, width, area.height};
    area.width -= width + gap;
    return strip;
}

Rect column_of(Rect area, std::size_t index, std::size_t count, float gap) {
    const float pitch = (area.width + gap) / static_cast<float>(count);
    return {area.x + pitch * static_cast<float>(index), area.y, pitch - gap, area.height};
}

Frame::Frame(const Setup& setup)
    : setup_(setup), bounds_(core::Transform{1 / setup.scale}(rect_of(setup.pixels))), clip_(bounds_),
      recorder_(setup.scene, setup.theme, {setup.scale}), canvas_(recorder_.abi()) {}

Frame::Look Frame::add(Control control) {
    const Controls& state = setup_.controls;
    const Look look{control.enabled && state.is_hovered(control.id),
                    control.enabled && state.is_held(control.id), state.shows_focus(control.id)};
    control.visible = control.box.intersection(clip_);
    setup_.controls.add(std::move(control));
    return look;
}

void Frame::shortcut(const std::string& keys, std::function<void()> activate) {
    add({.id = keys, .activate = std::move(activate), .shortcut = keys});
}

void Frame::clipped(Rect box, const std::function<void()>& draw) {
    const Rect outer = std::exchange(clip_, clip_.intersection(box));
    // The clip must be closed even if a plugin throws inside it.
    std::exception_ptr failure;
    canvas_.clipped(box, [&] {
        try {
            draw();
        } catch (...) {
            failure = std::current_exception();
        }
    });
    clip_ = outer;
    if (failure) std::rethrow_exception(failure);
}

float Frame::measure(const std::function<float()>& draw) {
    const std::size_t shapes = setup_.scene.size();
    const std::size_t controls = setup_.controls.all().size();
    const Rect outer = std::exchange(clip_, Rect{});
    const float result = draw();
    clip_ = outer;
    setup_.scene.resize(shapes);
    setup_.controls.keep_first(controls);
    return result;
}

core::Transform Frame::fit_board(Rect bounds, Rect area) const {
    constexpr float least_whole_pixels = 8;
    const Rect pixels = core::Transform{setup_.scale}(area);
    float unit = core::Transform::fitting(bounds, pixels).scale;
    if (unit > least_whole_pixels) unit = std::floor(unit);
    const Point origin = pixels.center() - bounds.center() * unit;
    return {unit / setup_.scale, Point{std::round(origin.x), std::round(origin.y)} * (1 / setup_.scale)};
}

std::vector<Rect> Frame::draw_board(const core::Puzzle& puzzle, const core::BoardView& view,
                                    core::Transform place) {
    const std::size_t shapes = setup_.scene.size();
    try {
        return core::record_board(setup_.scene, setup_.theme,
                                  {place.scale * setup_.scale, place.offset * setup_.scale}, puzzle, view)
            .focus;
    } catch (...) {
        setup_.scene.resize(shapes);
        throw;
    }
}

std::vector<Rect> Frame::draw_board(const core::Puzzle& puzzle, const core::BoardView& view,
                                    core::Transform place, const std::vector<Pane>& panes) {
    const core::Transform to_pixels{setup_.scale};
    core::Scene board;
    const core::Recorded recorded = core::record_board(
        board, setup_.theme, {place.scale * setup_.scale, to_pixels(place.offset)}, puzzle, view);
    for (const Pane& pane : panes)
        core::add_view_of(setup_.scene, board, to_pixels(pane.shift), to_pixels(pane.box));
    return recorded.focus;
}

void Frame::draw_picture(const std::shared_ptr<const core::Picture>& picture, Rect area) {
    const Rect whole = rect_of(picture->size);
    setup_.scene.push_back(
        {.kind = GP_SHAPE_IMAGE,
         .color = {255, 255, 255},
         .box = core::Transform::fitting(whole, core::Transform{setup_.scale}(area))(whole),
         .radius = 6 * setup_.scale,
         .picture = picture,
         .source = {0, 0, 1, 1}});
}

} // namespace gridplay::ui

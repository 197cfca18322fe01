#include "view.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace fifteen {

namespace {

/// Tiles are solved a row and a column at a time, so each such fringe has a colour, and the last 2x2 shares
/// one.
Color fringe_color(Cell home, Size size) {
    return Color::palette(std::min({home.row, home.column, std::max(size.width, size.height) - 2}));
}

class Painter {
public:
    Painter(const View& view, Canvas& canvas)
        : view_(view), canvas_(canvas), size_(view.board.size()), picture_(view.options.image("picture")),
          numbered_(!picture_ || view.options.flag("numbers")),
          ticked_(view.mode != Mode::thumbnail && view.options.flag("ticks")) {}

    void draw_tiles() {
        std::vector<Cell> was_at(static_cast<std::size_t>(size_.area()));
        for (const Cell cell : size_.cells()) was_at[view_.before.tiles[cell]] = cell;
        for (const Cell cell : size_.cells()) {
            const Tile tile = view_.board.tiles[cell];
            if (tile != 0) draw_moving_tile(tile, was_at[tile], cell);
        }
        // On a win the gap fills and the borders fade, leaving the whole picture.
        if (picture_) canvas_.image(*picture_, crop(), rect_of(size_), tile_radius, view_.win);
    }

    void draw_next_move(Direction move) {
        const Cell cell = view_.board.source_of(move);
        const Point side = center_of(cell) + unit_vector(move) * 0.335F;
        draw_frame(canvas_, rect_of(cell), colors::accent, 0.06F);
        if (picture_) canvas_.circle(side, 0.13F, colors::white.faded(0.9F));
        draw_chevron(canvas_, side, 0.08F, move, colors::ink);
    }

    void draw_editing() {
        if (view_.ui.picked) draw_frame(canvas_, rect_of(*view_.ui.picked), colors::accent, 0.08F);
        const std::optional<Cell> cursor = view_.ui.cursor.keyboard_cell();
        if (!cursor) return;
        if (!view_.ui.typed.empty()) {
            draw_tile(canvas_, *cursor, colors::accent);
            draw_label(canvas_, rect_of(*cursor), view_.ui.typed, colors::on_accent);
        }
        draw_cursor(canvas_, *cursor);
    }

private:
    Rect crop() const { return picture_->cropped_to(rect_of(size_).width / rect_of(size_).height); }

    void draw_moving_tile(Tile tile, Cell from, Cell to) {
        const Cell home = view_.board.home_of(tile);
        const Rect place = mix(rect_of(from), rect_of(to), view_.t);
        if (picture_) {
            draw_picture_tile(tile, home, place);
        } else {
            draw_numbered_tile(canvas_, place.inset(0.06F * win_wave(size_, to, view_.win)), tile,
                               fringe_color(view_.board.goal->facing(home), size_), view_.pixels_per_unit);
        }
        const float at_home = mix(from == home ? 1 : 0, to == home ? 1 : 0, view_.t);
        if (ticked_) draw_in_place(canvas_, place, at_home * (1 - view_.win), view_.pixels_per_unit);
    }

    void draw_picture_tile(Tile tile, Cell home, Rect place) {
        constexpr float margin = tile_margin / 2;
        const Rect whole = crop();
        const Rect part = rect_of(home).inset(margin);
        const Point unit{whole.width / rect_of(size_).width, whole.height / rect_of(size_).height};
        const Rect source{whole.x + part.x * unit.x, whole.y + part.y * unit.y, part.width * unit.x,
                          part.height * unit.y};
        canvas_.image(*picture_, source, place.inset(margin), tile_radius);
        if (!numbered_) return;

        const float scale = std::clamp(80 / view_.pixels_per_unit, 1.0F, 2.2F);
        const Rect plate{place.x + 0.07F, place.y + 0.07F, 0.33F * scale, 0.25F * scale};
        canvas_.fill(plate, colors::black.faded(0.62F), 0.07F);
        canvas_.text(concat(tile), plate.inset(0.02F), {.size = 0.17F * scale, .color = colors::white});
    }

    const View& view_;
    Canvas& canvas_;
    Size size_;
    std::optional<Image> picture_;
    bool numbered_;
    bool ticked_;
};

} // namespace

void draw(const View& view, Canvas& canvas) {
    Painter painter{view, canvas};
    painter.draw_tiles();
    canvas.keep_in_view(rect_of(view.board.gap));
    if (view.t == 1) draw_marked_areas(canvas, view.areas);
    if (const auto move = view.next_move(); move && view.t == 1) painter.draw_next_move(*move);
    if (view.mode == Mode::edit) painter.draw_editing();
}

std::vector<Button> buttons(const View& view) {
    if (view.mode != Mode::edit) return {};
    const std::optional<std::string_view> goal = view.board.goal->name();
    return {{0, "Gap last", goal == "last"},
            {1, "Gap first", goal == "first"},
            {2, "Spiral", goal == "snail"},
            {own_goal_button, "Set as goal", !goal}};
}

} // namespace fifteen

#include "geometry/arrays.hpp"

#include <gridplay/logic/layers/layer.hpp>

namespace gridplay::logic {

namespace {

bool is_covered(const Board& board, Cell cell) {
    for (int layer = 0; layer < board.layers().answer_count() && board.size().contains(cell); ++layer) {
        const AnswerLayer& kind = board.layers().answer(layer);
        if (!kind.is_on_sides() && kind.covers(board.slot(layer, {cell}))) return true;
    }
    return false;
}

} // namespace

std::vector<Place> ClueLayer::places(Size size) const {
    std::vector<Place> all;
    const auto add = [&all](Cell corner, Size shape, std::optional<Direction> side = {}) {
        for (const Cell cell : shape.cells())
            all.push_back({{corner.row + cell.row, corner.column + cell.column}, side});
    };
    const bool is_all_round = where_ == Where::margin;
    switch (where_) {
    case Where::cells: add({}, size); break;
    case Where::corners: add({}, {size.width + 1, size.height + 1}); break;
    case Where::sides:
        add({}, {size.width - 1, size.height}, Direction::right);
        add({}, {size.width, size.height - 1}, Direction::down);
        break;
    case Where::margin:
    case Where::top_and_left:
        add({-1, 0}, {size.width, 1});
        if (is_all_round) add({size.height, 0}, {size.width, 1});
        add({0, -1}, {1, size.height});
        if (is_all_round) add({0, size.width}, {1, size.height});
    }
    return all;
}

int ClueLayer::at(const Board& board, const Place& place) const {
    return where_ == Where::sides ? board.clue(*this, place.cell, place.side.value())
                                  : board.clue(*this, place.cell);
}

void ClueLayer::set(Board& board, const Place& place, int clue) const {
    if (where_ == Where::sides) return board.set_clue(*this, place.cell, place.side.value(), clue);
    board.set_clue(*this, place.cell, clue);
}

bool ClueLayer::is_on(const Board& board) const {
    const int first = board.layers().plane_of(*this);
    return board.has_clues_in(first) || (where_ == Where::sides && board.has_clues_in(first + 1));
}

void ClueLayer::check(const Board& board) const {
    if (!is_on(board)) return;
    int last_allowed = blank;
    for (const Place& place : places(board.size())) {
        const int clue = at(board, place);
        if (clue == blank || clue == last_allowed) continue;
        if (!allows(clue)) {
            const std::string wanted = what_a_clue_is();
            throw Error(concat(gridplay::name_of(place.cell), ": ", quote(text_of(clue)), " is not ",
                               wanted.empty() ? "a clue of this puzzle" : wanted));
        }
        last_allowed = clue;
    }
}

std::string ClueLayer::text_at(const Board& board, Cell cell) const {
    if (where_ == Where::sides || where_ == Where::corners) return "";
    const int clue = board.clue(*this, cell);
    return clue == blank ? "" : text_of(clue);
}

std::string ClueLayer::text_beside(const Board& board, const Place& side) const {
    return where_ == Where::sides && at(board, side) != blank ? text_of(at(board, side)) : "";
}

void ClueLayer::read_link(Board& board, LinkReader& link) const {
    const Array<Place> all = places(board.size());
    const Array<int> clues = read_code(link, all.count());
    for (int index = 0; index < all.count(); ++index) set(board, all[index], clues[index]);
}

std::string ClueLayer::write_link(const Board& board) const {
    std::vector<int> clues;
    for (const Place& place : places(board.size())) clues.push_back(at(board, place));
    return write_code(clues);
}

Rect ClueLayer::edit_area(const Place& place) const {
    constexpr float small_side = 0.56F;
    if (where_ == Where::corners) return Rect::around(rect_of(place.cell).corner(), small_side, small_side);
    return place.side ? Rect::around(area_of(place).center(), small_side, small_side) : rect_of(place.cell);
}

void ClueLayer::draw(const LogicView& view, Canvas& canvas, Rect area, int clue, Look look) const {
    Color ink = colors::text;
    if (area.width < 1) {
        canvas.circle(area.center(), area.width / 2, colors::surface);
        canvas.circle(area.center(), area.width / 2, colors::muted_text, 0.03F);
    } else if (is_covered(view.board, cell_under(area.center()))) {
        ink = colors::surface;
    }
    canvas.text(text_of(clue), area.inset(0.1F * area.width),
                {area.width < 1 ? 0.34F : 0.52F, clue_color(view, look, ink), Weight::medium});
}

void ClueLayer::draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const {
    if (where_ == Where::sides || where_ == Where::corners) return;
    if (const int clue = view.board.clue(*this, cell); clue != blank)
        draw(view, canvas, rect_of(cell), clue, look);
}

void ClueLayer::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    if (where_ != Where::sides && where_ != Where::corners) return;
    for (const Place& place : places(view.board.size())) {
        if (const int clue = at(view.board, place); clue != blank)
            draw(view, canvas, edit_area(place), clue, looks.of(place));
    }
}

bool ClueLayer::type_into(Board& board, const Place& place, char key, bool is_typing) const {
    const auto spelt = [this](const std::string& text) {
        const std::optional<int> clue = clue_of(text);
        return clue && text_of(*clue) == text ? clue : std::nullopt;
    };
    const int before = at(board, place);
    std::optional<int> clue = is_typing && before != blank ? spelt(text_of(before) + key) : std::nullopt;
    if (!clue && key != '\0') clue = spelt({key});
    set(board, place, clue.value_or(blank));
    const std::vector<EditKey> keys = edit_keys(board);
    return !clue || std::none_of(keys.begin(), keys.end(),
                                 [&](const EditKey& next) { return spelt(text_of(*clue) + next.key); });
}

} // namespace gridplay::logic

#include "geometry/arrays.hpp"
#include "layers/pen.hpp"

#include <gridplay/logic/layers/clue_kinds.hpp>

namespace gridplay::logic {

namespace {

constexpr int wall_clue = 1;

bool is_between_cells(Size size, const Place& side) {
    return size.contains(side.cell) && size.contains(side.cell.step(*side.side));
}

void draw_dashes(Canvas& canvas, Point from, Point to, Color color) {
    constexpr int dashes = 5;
    for (int dash = 0; dash < dashes; ++dash) {
        const float start = static_cast<float>(dash) / dashes;
        const Point first = mix(from, to, start + 0.2F / dashes);
        const Point last = mix(from, to, start + 0.8F / dashes);
        canvas.fill(
            Rect::around(mix(first, last, 0.5F), std::abs(last.x - first.x), std::abs(last.y - first.y))
                .inset(-0.011F),
            color);
    }
}

/// A room that is a rectangle is marked as one.
Group room_of(std::vector<Cell> cells) {
    std::sort(cells.begin(), cells.end());
    constexpr const char* name = "the room at {cell}";
    const Size shape{cells.back().column - cells.front().column + 1,
                     cells.back().row - cells.front().row + 1};
    Group room = block(cells.front(), shape, name, 0);
    if (room.cells != cells) room = region(cells, name);
    room.subject.clue_at = Place{cells.front()};
    return room;
}

} // namespace

bool Rooms::has_wall(const Board& board, Cell cell, Direction side) const {
    return !is_between_cells(board.size(), {cell, side}) || board.clue(*this, cell, side) != blank;
}

std::vector<Group> Rooms::of(const Board& board) const {
    const auto are_together = [&](Cell cell, Cell next) {
        return !has_wall(board, cell, direction_between(cell, next).value());
    };
    std::vector<Group> rooms;
    for (std::vector<Cell>& cells : pieces(board.size(), are_together))
        rooms.push_back(room_of(std::move(cells)));
    return rooms;
}

void Rooms::put(Board& board, const std::vector<std::vector<Cell>>& rooms) const {
    Grid<const std::vector<Cell>*> room_at{board.size()};
    for (const std::vector<Cell>& room : rooms) {
        for (const Cell cell : room) room_at[board.inside(cell)] = &room;
    }
    for (const Place& side : places(board.size())) {
        const auto* here = room_at[side.cell];
        const auto* beyond = room_at[side.cell.step(*side.side)];
        if (here != nullptr || beyond != nullptr) set(board, side, here == beyond ? blank : wall_clue);
    }
}

std::optional<int> Rooms::clue_of(std::string_view text) const {
    return text == "#" ? std::optional{wall_clue} : std::nullopt;
}

std::string Rooms::text_beside(const Board& board, const Place& side) const {
    if (!has_wall(board, side.cell, *side.side)) return "";
    return is_vertical(*side.side) ? "-" : "|";
}

void Rooms::read_link(Board& board, LinkReader& link) const {
    const Size size = board.size();
    Array<int> walls = link.bits((size.width - 1) * size.height);
    for (const int below : link.bits(size.width * (size.height - 1))) walls.push_back(below);
    const Array<Place> sides = places(size);
    for (int index = 0; index < sides.count(); ++index)
        set(board, sides[index], walls[index] == 1 ? wall_clue : blank);
}

std::string Rooms::write_link(const Board& board) const {
    std::vector<int> on_right;
    std::vector<int> below;
    for (const Place& side : places(board.size()))
        (side.side == Direction::right ? on_right : below).push_back(at(board, side) != blank ? 1 : 0);
    return link_code::bits(on_right) + link_code::bits(below);
}

void Rooms::draw_over(const LogicView& view, Canvas& canvas, const Looks& /*looks*/) const {
    for (const Place& side : places(view.board.size())) {
        if (at(view.board, side) != blank) draw_wall(view, canvas, side);
    }
    draw_outer_wall(view, canvas);
}

void Rooms::edit(Board& board, Ui& ui, const Event& event) const {
    for (const Place& side : follow_pen({board.size(), true}, ui, event, false)) {
        if (!is_between_cells(board.size(), side)) continue;
        const int present = at(board, side);
        if (event.is_pointer() && !ui.stroke->from) ui.stroke->from = present;
        if (!event.is_pointer() || ui.stroke->from == present)
            set(board, side, present == blank ? wall_clue : blank);
    }
}

void Rooms::draw_editing(const LogicView& view, Canvas& canvas) const {
    draw_pen({view.board.size(), true}, view.ui, canvas);
}

std::string Cages::text_beside(const Board& board, const Place& side) const {
    if (!is_on(board) || !has_wall(board, side.cell, *side.side)) return "";
    return is_vertical(*side.side) ? "~" : ":";
}

void Cages::draw_over(const LogicView& view, Canvas& canvas, const Looks& /*looks*/) const {
    constexpr float reach = 0.42F; // From a cell's centre.
    const Board& board = view.board;
    if (!is_on(board)) return;
    // How far the line goes along a side: short of a corner, on to the next cell, or round an inner corner.
    const auto end_of = [&](Cell cell, Direction side, Direction along) {
        if (has_wall(board, cell, along)) return reach;
        return has_wall(board, cell.step(along), side) ? 0.5F : 1 - reach;
    };
    for (const Cell cell : board.cells()) {
        for (const Direction side : directions) {
            if (!has_wall(board, cell, side)) continue;
            const Point middle = center_of(cell) + unit_vector(side) * reach;
            const Direction along = turned(side);
            draw_dashes(canvas, middle - unit_vector(along) * end_of(cell, side, opposite(along)),
                        middle + unit_vector(along) * end_of(cell, side, along), colors::text.faded(0.75F));
        }
    }
}

void RoomNumbers::read_link(Board& board, LinkReader& link) const {
    const Array<Group> rooms = rooms_->of(board);
    const Array<int> numbers = link.numbers(rooms.count());
    for (int index = 0; index < rooms.count(); ++index)
        board.set_clue(*this, rooms[index].cells.front(), numbers[index]);
}

std::string RoomNumbers::write_link(const Board& board) const {
    std::vector<int> numbers;
    for (const Group& room : rooms_->of(board)) numbers.push_back(board.clue(*this, room.cells.front()));
    return link_code::numbers(numbers);
}

void RoomNumbers::tidy(Board& board) const {
    for (const Group& room : rooms_->of(board)) {
        int number = blank;
        for (const Cell cell : room.cells) {
            if (number == blank) number = board.clue(*this, cell);
            board.set_clue(*this, cell, blank);
        }
        board.set_clue(*this, room.cells.front(), number);
    }
}

bool RoomNumbers::is_in_a_corner(const Board& board) const {
    const auto needs_the_middle = [](const AnswerLayer* layer) {
        return layer->is_on_sides() || layer->has_pencil_marks();
    };
    const std::span<const AnswerLayer* const> answers = board.layers().answers();
    return std::any_of(answers.begin(), answers.end(), needs_the_middle) && is_on(board);
}

void RoomNumbers::draw_cell(const LogicView& view, Canvas& canvas, Cell cell, Look look) const {
    if (view.board.clue(*this, cell) != blank && !is_in_a_corner(view.board))
        Numbers::draw_cell(view, canvas, cell, look);
}

void RoomNumbers::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    if (!is_in_a_corner(view.board)) return;
    for (const Cell cell : view.board.cells_with_clues(view.board.layers().plane_of(*this))) {
        const Rect area = rect_of(cell);
        canvas.text(text_of(view.board.clue(*this, cell)), {area.x + 0.11F, area.y + 0.1F, 0.8F, 0.22F},
                    {0.24F, clue_color(view, looks.of({cell})), Weight::bold, Align::left});
    }
}

Place RoomNumbers::place_for(const Board& board, Cell cell) const {
    for (const Group& room : rooms_->of(board)) {
        if (std::binary_search(room.cells.begin(), room.cells.end(), cell)) return {room.cells.front()};
    }
    return {cell};
}

bool RoomNumbers::type_into(Board& board, const Place& place, char key, bool is_typing) const {
    return Numbers::type_into(board, place_for(board, place.cell), key, is_typing);
}

void RoomNumbers::clear(Board& board) const {
    for (const Cell cell : board.cells()) board.set_clue(*this, cell, blank);
}

} // namespace gridplay::logic

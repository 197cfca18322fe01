#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

namespace {

constexpr const char* unlisted_layer = "a layer is used that the puzzle's 'layers' doesn't list";

struct SideClue {
    Cell cell;
    int plane_offset;
};

/// A side's clue is kept by the cell to its left or above it.
SideClue side_clue(Cell cell, Direction side) {
    const bool is_own = side == Direction::right || side == Direction::down;
    return {is_own ? cell : cell.step(side), is_vertical(side) ? 1 : 0};
}

void require_sides(const ClueLayer& layer) {
    if (layer.where() != Where::sides)
        throw std::logic_error("a clue on a side is asked of a layer that isn't Where::sides");
}

} // namespace

int Layers::index_of(const AnswerLayer& layer) const {
    for (int index = 0; index < answer_count(); ++index) {
        if (&answer(index) == &layer) return index;
    }
    throw std::logic_error(unlisted_layer);
}

int Layers::plane_of(const ClueLayer& layer) const {
    int plane = 0;
    for (const ClueLayer* listed : clues()) {
        if (listed == &layer) return plane;
        plane += listed->where() == Where::sides ? 2 : 1;
    }
    // A board that is made from an `Entry` lists no clues, and has them in its first plane.
    if (clues().empty()) return 0;
    throw std::logic_error(unlisted_layer);
}

Board::Board(Size size, const Layers& layers) : size_(size), layers_(layers) {
    if (layers.answers().empty()) throw std::logic_error("the puzzle's 'layers' has no layer of answers");
    for (const AnswerLayer* layer : layers.answers()) slots_.emplace_back(layer->slot_count(size));
}

Board::Board(Size size, Entry entry) : Board(size, Layers{layer_for(entry)}) {}

Cell Board::inside(Cell cell) const {
    if (!size_.contains(cell)) throw Error(concat(cell, " is outside the ", size_, " grid"));
    return cell;
}

int Board::clue(const ClueLayer& layer, Cell cell, Direction side) const {
    require_sides(layer);
    const SideClue kept = side_clue(cell, side);
    return clue(kept.cell, layers_.plane_of(layer) + kept.plane_offset);
}

void Board::set_clue(Cell cell, int value, int plane) {
    if (!has_room_for_clue(cell)) throw Error(concat("a clue at ", cell, " is too far outside the grid"));
    if (plane >= plane_count()) clues_.resize(clue_index({-1, -1}, plane + 1), blank);
    clues_.at(clue_index(cell, plane)) = value;
}

void Board::set_clue(const ClueLayer& layer, Cell cell, int value) {
    if (layer.where() == Where::sides)
        throw std::logic_error("a clue of a layer on sides is set with no side");
    set_clue(cell, value, layers_.plane_of(layer));
}

void Board::set_clue(const ClueLayer& layer, Cell cell, Direction side, int value) {
    require_sides(layer);
    const SideClue kept = side_clue(cell, side);
    set_clue(kept.cell, value, layers_.plane_of(layer) + kept.plane_offset);
}

std::vector<Cell> Board::clue_cells() const {
    return block({-1, -1}, with_margin(), "", 0).cells;
}

std::vector<Cell> Board::cells_with_clues(int plane) const {
    return those_where(clue_cells(), [&](Cell cell) { return clue(cell, plane) != blank; });
}

bool Board::has_clues_in(int plane) const {
    if (plane >= plane_count()) return false;
    const std::span<const int> clues = std::span{clues_}.subspan(
        clue_index({-1, -1}, plane), static_cast<std::size_t>(with_margin().area()));
    return std::any_of(clues.begin(), clues.end(), [](int clue) { return clue != blank; });
}

bool Board::has_same_clues(const Board& other) const {
    if (size_ != other.size_ || variant != other.variant) return false;
    // Planes are added as they are needed, so either may have empty ones that the other lacks.
    const bool is_shorter = clues_.size() < other.clues_.size();
    const std::vector<int>& shorter = is_shorter ? clues_ : other.clues_;
    const std::vector<int>& longer = is_shorter ? other.clues_ : clues_;
    return std::equal(shorter.begin(), shorter.end(), longer.begin()) &&
           std::all_of(longer.begin() + std::ssize(shorter), longer.end(),
                       [](int clue) { return clue == blank; });
}

int Board::first_layer(bool on_sides) const {
    for (int index = 0; index < layers_.answer_count(); ++index) {
        if (layers_.answer(index).is_on_sides() == on_sides) return index;
    }
    throw std::logic_error(on_sides
                               ? "a line on a side is asked for, but this puzzle's answers are in its cells: "
                                 "use rules.is and board.value(cell)"
                               : "a cell's value is asked for, but this puzzle's answers are on sides: "
                                 "use rules.line and board.value(cell, side)");
}

int Board::value(Cell cell) const {
    return size_.contains(cell) ? (*this)[Place{cell}].value : blank;
}

int Board::value(Cell cell, Direction side) const {
    return size_.contains(cell) ? (*this)[Place{cell, side}].value : blank;
}

int Board::value(const AnswerLayer& layer, Cell cell) const {
    return size_.contains(cell) ? slot(layers_.index_of(layer), Place{cell}).value : blank;
}

void Board::enter(Cell cell, int value) {
    (*this)[Place{inside(cell)}].value = value;
}

void Board::enter(Cell cell, Direction side, int value) {
    (*this)[Place{inside(cell), side}].value = value;
}

void Board::enter(const AnswerLayer& layer, Cell cell, int value) {
    slot(layers_.index_of(layer), Place{inside(cell)}).value = value;
}

void Board::give(Cell cell, int value) {
    (*this)[Place{inside(cell)}] = {value, value != blank};
}

void Board::erase(Cell cell) {
    for (int layer = 0; layer < layers_.answer_count(); ++layer) {
        if (!layers_.answer(layer).is_on_sides()) {
            slot(layer, Place{inside(cell)}) = {};
            continue;
        }
        for (const Direction side : directions) slot(layer, {inside(cell), side}) = {};
    }
}

Board Board::fresh() const {
    Board start = *this;
    for (std::vector<Slot>& layer : start.slots_) {
        for (Slot& slot : layer) {
            if (!slot.is_given) slot = {};
        }
    }
    return start;
}

Subject the_clue(const Board& board, Cell cell) {
    if (board.layers().clues().empty()) return the_number(board.clue(cell), cell);
    return the_clue(board, *board.layers().clues().front(), cell);
}

Subject the_clue(const Board& board, const ClueLayer& layer, Cell cell) {
    Subject clue = the_number(board.clue(layer, cell), cell);
    if (clue.number != blank) clue.text = layer.text_of(clue.number);
    if (layer.where() == Where::corners) {
        clue.name = "the marked {n}";
        clue.area = Rect::around(rect_of(cell).corner(), 0.6F, 0.6F);
        return clue.with_clue_at(cell);
    }
    if (cell.row < 0) clue.name = "the {n} above column {column}";
    if (cell.row >= board.size().height) clue.name = "the {n} below column {column}";
    if (cell.column < 0) clue.name = "the {n} to the left of row {row}";
    if (cell.column >= board.size().width) clue.name = "the {n} to the right of row {row}";
    return clue;
}

} // namespace gridplay::logic

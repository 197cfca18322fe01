#include "geometry/arrays.hpp"

#include <gridplay/logic/model/facts.hpp>

namespace gridplay::logic {

Number Number::of(Fact fact, int weight) {
    return Number{{{0, !fact}, {1, fact}}}.times(weight);
}

Fact Number::is(int value) const {
    for (const Choice& choice : choices) {
        if (choice.value == value) return choice.fact;
    }
    return never;
}

Number Number::times(int factor) const {
    if (factor == 0) return {{{0, always}}};
    Number product = *this;
    for (Choice& choice : product.choices) choice.value *= factor;
    if (factor < 0) std::reverse(product.choices.begin(), product.choices.end());
    return product;
}

FactTable::FactTable(const Board& board, IsPlayable can_play, int widenings)
    : board_(board), is_playable_(can_play), meanings_(1) {
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        for (Slot& slot : board_.slots(layer)) slot = {};
    }
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        const AnswerLayer& kind = board.layers().answer(layer);
        LayerFacts& facts =
            layers_.emplace_back(LayerFacts{kind.values(board, widenings), false, kind.is_on_sides()});
        if (int& first = facts.is_on_sides ? first_on_sides_ : first_in_cells_; first < 0) first = layer;
        facts.has_many = facts.values != std::vector{0, 1};
        const std::vector<int> with_facts = facts.has_many ? facts.values : std::vector{marked};
        facts.first_variables.resize(board.slots(layer).size());
        for (int slot = 0; slot < kind.slot_count(board.size()); ++slot) {
            const Place place = kind.place_of(board.size(), slot);
            if (kind.playable_place(board_, place, can_play) != place) continue;
            facts.first_variables[static_cast<std::size_t>(slot)] = variable_count_;
            for (const int value : with_facts) {
                new_fact();
                meanings_.push_back({layer, slot, {value}});
            }
        }
    }
}

int FactTable::first_layer(bool on_sides) const {
    const int layer = on_sides ? first_on_sides_ : first_in_cells_;
    // Where there is none, the board says what to ask instead.
    return layer >= 0 ? layer : board_.first_layer(on_sides);
}

Fact FactTable::new_fact() {
    if (variable_count_ == most_facts) throw TooManyFacts{};
    return Fact::numbered(variable_count_++);
}

Fact FactTable::fact_of(int layer, int slot, Claim claim) const {
    const LayerFacts& facts = layers_[static_cast<std::size_t>(layer)];
    const int first = facts.first_variables[static_cast<std::size_t>(slot)];
    Fact fact = never;
    if (first == 0) {
        if (claim.value == 0 && !board_.layers().answer(layer).fills_every_place()) fact = always;
    } else if (!facts.has_many) {
        fact = claim.value == marked ? Fact::numbered(first) : !Fact::numbered(first);
    } else {
        // Most lists of values have no gaps.
        int index = claim.value - facts.values.front();
        if (index < 0 || index >= count_of(facts.values) ||
            facts.values[static_cast<std::size_t>(index)] != claim.value)
            index = static_cast<int>(std::find(facts.values.begin(), facts.values.end(), claim.value) -
                                     facts.values.begin());
        if (index < count_of(facts.values)) fact = Fact::numbered(first + index);
    }
    return claim.holds ? fact : !fact;
}

std::optional<int> FactTable::slot_at(int layer, const Place& place) const {
    if (layers_[static_cast<std::size_t>(layer)].is_on_sides != place.side.has_value())
        throw std::logic_error(place.side ? "a side is asked of a layer that is in cells"
                                          : "a cell is asked of a layer that is on sides");
    const auto slot = static_cast<int>(board_.slot_index({board_.inside(place.cell), place.side}));
    if (!place.side || is_playable(layer, slot)) return slot;
    // A bridge is kept at its other end.
    const std::optional<Place> kept =
        board_.layers().answer(layer).playable_place(board_, place, is_playable_);
    return kept ? std::optional{static_cast<int>(board_.slot_index(*kept))} : std::nullopt;
}

bool FactTable::is_frame(int layer, const Place& side) const {
    return board_.layers().answer(layer).has_frame() && !board_.size().contains(side.cell.step(*side.side));
}

Fact FactTable::is(Cell cell, int value) const {
    return is_in_cell(first_layer(false), cell, value);
}

/// Patterns ask this in their innermost loops, so the usual cases go straight to the fact.
Fact FactTable::is_in_cell(int layer, Cell cell, int value) const {
    const LayerFacts& facts = layers_[static_cast<std::size_t>(layer)];
    const bool is_in_grid = !facts.is_on_sides && board_.size().contains(cell);
    const int first =
        is_in_grid ? facts.first_variables[static_cast<std::size_t>(board_.size().index_of(cell))] : 0;
    const auto index = static_cast<std::size_t>(value - facts.values.front());
    if (first == 0 || index >= facts.values.size() || facts.values[index] != value)
        return is(layer, Place{cell}, value);
    if (facts.has_many) return Fact::numbered(first + static_cast<int>(index));
    return value == marked ? Fact::numbered(first) : !Fact::numbered(first);
}

Fact FactTable::is(int layer, const Place& place, int value) const {
    const int slot = slot_at(layer, place).value();
    const Fact fact = fact_of(layer, slot, {value});
    const bool is_no_value = has_many_values(layer) ? fact == never : value != crossed && value != marked;
    if (is_no_value && is_playable(layer, slot))
        throw Error(concat("there is no ", has_many_values(layer) ? "digit " : "value ", value, " on a ",
                           board_.size(), " board"));
    return fact;
}

Fact FactTable::is(const AnswerLayer& layer, Cell cell, int value) const {
    return is_in_cell(board_.layers().index_of(layer), cell, value);
}

Facts FactTable::are(const std::vector<Cell>& cells, int value) const {
    return are(board_.layers().answer(first_layer(false)), cells, value);
}

Facts FactTable::are(const AnswerLayer& layer, const std::vector<Cell>& cells, int value) const {
    const int index = board_.layers().index_of(layer);
    Facts facts;
    facts.reserve(cells.size());
    for (const Cell cell : cells) facts.push_back(is_in_cell(index, cell, value));
    return facts;
}

Fact FactTable::line(int layer, Cell cell, Direction side) const {
    const LayerFacts& facts = layers_[static_cast<std::size_t>(layer)];
    if (board_.size().contains(cell)) {
        const bool has_one_fact = facts.is_on_sides && !facts.has_many;
        const auto slot = static_cast<std::size_t>(side_index(board_.size(), cell, side));
        if (has_one_fact && facts.first_variables[slot] != 0)
            return Fact::numbered(facts.first_variables[slot]);
    } else {
        const std::optional<Lattice> lattice = board_.layers().answer(layer).lattice(board_.size());
        if (lattice && !lattice->is_of_corners) return never;
    }
    const std::optional<int> slot = slot_at(layer, {cell, side});
    if (slot) return fact_of(layer, *slot, {0, false});
    return is_frame(layer, {cell, side}) ? always : never;
}

Fact FactTable::line(Cell cell, Direction side) const {
    return line(first_layer(true), cell, side);
}

Fact FactTable::line(const AnswerLayer& layer, Cell cell, Direction side) const {
    return line(board_.layers().index_of(layer), cell, side);
}

Facts FactTable::sides(Cell cell) const {
    const int layer = first_layer(true);
    Facts facts;
    facts.reserve(directions.size());
    for (const Direction side : directions) facts.push_back(line(layer, cell, side));
    return facts;
}

Number FactTable::number_in_slot(int layer, int slot) const {
    if (!is_playable(layer, slot)) return {{{0, always}}};
    Number number;
    number.choices.reserve(values(layer).size());
    for (const int value : values(layer)) number.choices.push_back({value, fact_of(layer, slot, {value})});
    return number;
}

Number FactTable::number(int layer, const Place& place) const {
    if (values(layer).back() == unlisted)
        throw std::logic_error("a region's size can't be taken as a Number, as it has no highest value");
    const std::optional<int> slot = slot_at(layer, place);
    if (slot) return number_in_slot(layer, *slot);
    return {{{is_frame(layer, place) ? marked : 0, always}}};
}

Number FactTable::number(const AnswerLayer& layer, const Place& place) const {
    return number(board_.layers().index_of(layer), place);
}

std::vector<Number> FactTable::numbers(const std::vector<Cell>& cells) const {
    std::vector<Number> all;
    all.reserve(cells.size());
    for (const Cell cell : cells) all.push_back(number(cell));
    return all;
}

Place FactTable::place_of(Fact fact) const {
    return layer_of(fact).place_of(board_.size(), meaning_of(fact).slot);
}

} // namespace gridplay::logic

#include "techniques/shapes.hpp"

namespace gridplay::logic {

ShapeSearch::ShapeSearch(const CellSet& cells, const Parts& parts, const Findings& findings,
                         std::function<bool(int)> may_take)
    : cells_(cells), parts_(parts), findings_(findings), may_take_(std::move(may_take)),
      states_(cells.inside.count(), State::unseen) {}

/// With the cell come all the parts that it touches.
void ShapeSearch::take(int cell) {
    states_[cell] = State::taken;
    shape_.push_back(cell);
    for (const int next : cells_.beside(cell)) {
        if (states_[next] != State::unseen || findings_.is_false(cells_.inside[next])) continue;
        if (parts_.part_at(next) != Parts::none) {
            take(next);
        } else if (may_take_(next)) {
            states_[next] = State::waiting;
            waiting_.push_back(next);
        }
    }
}

bool ShapeSearch::grow(std::size_t next_waiting, int size) {
    if (count_of(shape_) >= size) return count_of(shape_) == size && (!needed_ || states_[*needed_] == State::taken);
    const std::size_t shape_before = shape_.size();
    const std::size_t waiting_before = waiting_.size();
    for (std::size_t index = next_waiting; index < waiting_before; ++index) {
        const int cell = waiting_[index];
        take(cell);
        if (grow(index + 1, size)) return true;
        for (; shape_.size() > shape_before; shape_.pop_back()) states_[shape_.back()] = State::unseen;
        for (; waiting_.size() > waiting_before; waiting_.pop_back()) states_[waiting_.back()] = State::unseen;
        states_[cell] = State::waiting;
    }
    return false;
}

std::vector<int> ShapeSearch::find(int start, int size, std::span<const int> avoided) {
    // A cell that seems to be waiting, and is on no list, is never taken.
    for (const int cell : avoided) states_[cell] = State::waiting;
    take(start);
    std::vector<int> found = grow(0, size) ? shape_ : std::vector<int>{};
    for (const std::span<const int> used : {std::span<const int>{shape_}, std::span<const int>{waiting_}, avoided}) {
        for (const int cell : used) states_[cell] = State::unseen;
    }
    shape_.clear();
    waiting_.clear();
    return found;
}

ShapeSearch::Shared ShapeSearch::shared_by_every_shape(int part, int size) {
    const int start = parts_.cells_of(part).front();
    const std::vector<int> first = find(start, size);
    Shared shared{!first.empty()};
    std::vector<int> bordering;
    for (const int cell : first) {
        if (findings_.is_open(cells_.inside[cell]) && find(start, size, std::array{cell}).empty())
            shared.used.push_back(cells_.inside[cell]);
        for (const int next : cells_.beside(cell)) {
            if (findings_.is_open(cells_.inside[next]) && !lists(first, next) && !lists(bordering, next))
                bordering.push_back(next);
        }
    }
    for (const int cell : bordering) {
        if (is_beside_every_shape(cell, part, size)) shared.touched.push_back(!cells_.inside[cell]);
    }
    return shared;
}

/// No shape may hold the cell, and none may keep clear of it.
bool ShapeSearch::is_beside_every_shape(int cell, int part, int size) {
    std::vector<int> near{cell};
    bool touches_part = false;
    for (const int next : cells_.beside(cell)) {
        touches_part = touches_part || parts_.part_at(next) == part;
        if (parts_.part_at(next) == Parts::none) near.push_back(next);
    }
    const int start = parts_.cells_of(part).front();
    if (!touches_part && !find(start, size, near).empty()) return false;
    needed_ = cell;
    const bool can_hold_it = !find(start, size).empty();
    needed_.reset();
    return !can_hold_it;
}

} // namespace gridplay::logic

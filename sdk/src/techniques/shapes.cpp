#include "techniques/shapes.hpp"

namespace gridplay::logic {

ShapeSearch::ShapeSearch(const CellSet& cells, const Parts& parts, const Findings& findings)
    : cells_(cells), parts_(parts), findings_(findings), states_(cells.inside.count(), State::unseen) {}

/// With the cell come all the parts that it touches.
void ShapeSearch::take(int cell) {
    states_[cell] = State::taken;
    shape_.push_back(cell);
    for (const int next : cells_.beside(cell)) {
        if (states_[next] != State::unseen || findings_.is_false(cells_.inside[next])) continue;
        if (parts_.part_at(next) != Parts::none) {
            take(next);
        } else if (!may_take || may_take(next)) {
            states_[next] = State::waiting;
            waiting_.push_back(next);
        }
    }
}

bool ShapeSearch::grow(std::size_t next_waiting, int size) {
    if (count_of(shape_) > size) return false;
    if (count_of(shape_) == size)
        return (!needed_ || states_[*needed_] == State::taken) && (!accepts || accepts(shape_));
    const std::size_t shape_before = shape_.size();
    const std::size_t waiting_before = waiting_.size();
    for (std::size_t index = next_waiting; index < waiting_before; ++index) {
        const int cell = waiting_[index];
        take(cell);
        if (grow(index + 1, size)) return true;
        for (; shape_.size() > shape_before; shape_.pop_back()) states_[shape_.back()] = State::unseen;
        for (; waiting_.size() > waiting_before; waiting_.pop_back())
            states_[waiting_.back()] = State::unseen;
        states_[cell] = State::waiting;
    }
    return false;
}

ShapeSearch::Cells ShapeSearch::find(int start, int size, std::span<const int> avoided) {
    // A cell that seems to be waiting, and is on no list, is never taken.
    for (const int cell : avoided) states_[cell] = State::waiting;
    take(start);
    Cells found = grow(0, size) ? shape_ : Cells{};
    for (const std::span<const int> used :
         {std::span<const int>{shape_}, std::span<const int>{waiting_}, avoided}) {
        for (const int cell : used) states_[cell] = State::unseen;
    }
    shape_.clear();
    waiting_.clear();
    return found;
}

ShapeSearch::Cells ShapeSearch::find_room(int start, int size, std::span<const int> avoided) {
    const int part = parts_.part_at(start);
    if (size - (part != Parts::none ? parts_.size_of(part) : 1) <= most_to_add)
        return find(start, size, avoided);
    Visited seen{states_.count()};
    for (const int cell : avoided) seen.add(cell);
    seen.add(start);
    Cells room{start};
    for (std::size_t done = 0; done < room.size() && count_of(room) < size; ++done) {
        for (const int next : cells_.beside(room[done])) {
            if (!findings_.is_false(cells_.inside[next]) && seen.add(next)) room.push_back(next);
        }
    }
    return count_of(room) >= size ? room : Cells{};
}

void ShapeSearch::compare_shapes(int part, int size, const Reason& reason, Findings& findings) {
    const auto worded = [&reason](std::string words, Cell other = {}) {
        Reason changed = reason;
        changed.words = std::move(words);
        changed.place.other = other;
        return changed;
    };
    const int start = parts_.cells_of(part).front();
    const Cells first = find(start, size);
    if (first.empty())
        return findings.fail({}, worded(accepts ? "{} couldn't take shape and leave its neighbours room"
                                                : "no shape would fit {}"));

    Facts used;
    Cells bordering;
    for (const int cell : first) {
        if (findings_.is_open(cells_.inside[cell]) && find(start, size, std::array{cell}).empty())
            used.push_back(cells_.inside[cell]);
        for (const int next : cells_.beside(cell)) {
            if (findings_.is_open(cells_.inside[next]) && !lists(first, next) && !lists(bordering, next))
                bordering.push_back(next);
        }
    }
    findings.force_all(used, worded(reason.words + ','));
    for (const int cell : accepts ? Cells{} : bordering) {
        if (is_beside_every_shape(cell, part, size))
            findings.force(!cells_.inside[cell], worded(reason.words + ", it ends up just beside {other}",
                                                        cells_.size.cell_at(cell)));
    }
}

/// No shape may hold the cell, and none may keep clear of it.
bool ShapeSearch::is_beside_every_shape(int cell, int part, int size) {
    Cells near{cell};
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

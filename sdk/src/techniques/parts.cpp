#include "techniques/parts.hpp"

namespace gridplay::logic {

Parts::Parts(const CellSet& cells, const Findings& findings)
    : cells_(cells), part_at_(cells.inside.count(), none), starts_(1), exit_starts_(1) {
    for (Array<int>* list : {&members_, &starts_, &exits_, &exit_starts_})
        list->reserve(cells.inside.size() + 1);
    Array<int> last_exit_of(cells.inside.count(), none);
    for (int first = 0; first < cells.inside.count(); ++first) {
        if (part_at_[first] != none || !findings.is_true(cells.inside[first])) continue;
        const int part = count();
        part_at_[first] = part;
        members_.push_back(first);
        for (int done = starts_.back(); done < members_.count(); ++done) {
            for (const int next : cells.beside(members_[done])) {
                if (part_at_[next] != none || findings.is_false(cells.inside[next])) continue;
                if (findings.is_true(cells.inside[next])) {
                    part_at_[next] = part;
                    members_.push_back(next);
                } else if (std::exchange(last_exit_of[next], part) != part) {
                    exits_.push_back(next);
                }
            }
        }
        starts_.push_back(members_.count());
        exit_starts_.push_back(exits_.count());
    }
}

Parts::Near Parts::parts_beside(int cell) const {
    Near near;
    for (const int next : cells_.beside(cell)) {
        const int part = part_at_[next];
        if (part != none && !lists(near, part)) near.parts[near.count++] = part;
    }
    return near;
}

int Parts::size_with(int cell) const {
    int size = 1;
    for (const int part : parts_beside(cell)) size += size_of(part);
    return size;
}

Facts Parts::facts_of(int part) const {
    Facts facts;
    for (const int cell : cells_of(part)) facts.push_back(cells_.inside[cell]);
    return facts;
}

std::vector<Subject> Parts::subjects_of(int part, const Findings& findings) const {
    if (!findings.is_for_hint) return {};
    std::vector<Subject> subjects;
    subjects.reserve(cells_of(part).size());
    for (const int cell : cells_of(part)) subjects.push_back(the_cell(cells_.size.cell_at(cell)));
    return subjects;
}

} // namespace gridplay::logic

#include "techniques/one_rule.hpp"
#include "techniques/shapes.hpp"

namespace gridplay::logic {

namespace {

class IslandsLook {
public:
    IslandsLook(const Islands& islands, Findings& findings)
        : cells_(islands.cells), inside_(cells_.inside), findings_(findings), parts_(cells_, findings),
          clue_of_(parts_.count()), clues_beside_(inside_.count()) {
        for (const Island& clue : islands.clues) {
            const int part = parts_.part_at(cells_.size.index_of(clue.cell));
            has_every_clue_ = has_every_clue_ && part != Parts::none;
            if (part == Parts::none) continue;
            if (clue_of_[part] != nullptr) {
                fail(part, "{} would be joined to another");
                findings_.fail({}, {{}, "", the_number(clue.size, clue.cell)});
            }
            clue_of_[part] = &clue;
        }
    }

    void look() {
        // Until then, a rule for each clue's cell has steps to give.
        if (!has_every_clue_) return;
        for (int part = 0; part < parts_.count(); ++part) {
            for (const int exit : parts_.exits_of(part))
                clues_beside_[exit] += clue_of_[part] != nullptr ? 1 : 0;
        }
        for (int part = 0; part < parts_.count(); ++part) look_at_part(part);
        if (findings_.has_failed()) return;
        rule_out_the_unreached();
        for (int part = 0; part < parts_.count() && findings_.allows(Difficulty::medium); ++part) {
            if (clue_of_[part] == nullptr || clue_of_[part]->size == unknown || room_of(part) == 0) continue;
            room_of(part) == 1 ? close_what_every_exit_touches(part) : keep_room_for(part);
        }
        for (int part = 0; part < parts_.count() && findings_.allows(Difficulty::medium); ++part) {
            if (clue_of_[part] == nullptr) keep_route_to(part);
        }
        if (findings_.is_thorough && findings_.allows(Difficulty::hard)) compare_shapes();
    }

private:
    /// How many more cells the island may have.
    int room_of(int part) const {
        const int size = clue_of_[part]->size;
        return (size == unknown ? inside_.count() : size) - parts_.size_of(part);
    }

    Reason about(int part, Technique technique, const char* words, int other = 0) const {
        const Island* clue = clue_of_[part];
        Subject subject = clue != nullptr ? the_number(clue->size, clue->cell)
                                          : the_cell(cells_.size.cell_at(parts_.cells_of(part).front()));
        subject.other = cells_.size.cell_at(other);
        return {technique, words, subject, parts_.subjects_of(part, findings_)};
    }

    void fail(int part, const char* words) { findings_.fail(parts_.facts_of(part), about(part, {}, words)); }

    void look_at_part(int part) {
        const Island* clue = clue_of_[part];
        const std::span<const int> exits = parts_.exits_of(part);
        if (clue != nullptr && room_of(part) < 0) return fail(part, "{} would be too large");
        if (clue == nullptr || (clue->size != unknown && room_of(part) > 0)) {
            if (exits.empty())
                fail(part, clue != nullptr ? "{} would be too small"
                                           : "the piece at {cell} would be cut off from every number");
            if (exits.size() == 1)
                findings_.force(inside_[exits.front()],
                                about(part, techniques::only_way_to_grow,
                                      clue != nullptr
                                          ? "{} has only one way to grow"
                                          : "{} must reach a number, and has only one way to go"));
        }
        if (clue == nullptr) return;

        Facts all_round;
        for (const int exit : exits) {
            if (room_of(part) == 0) {
                all_round.push_back(!inside_[exit]);
            } else if (clues_beside_[exit] > 1) {
                findings_.force(!inside_[exit], about(part, techniques::between_islands,
                                                      "cell {other} would join {} to another number", exit));
            } else if (parts_.size_with(exit) - parts_.size_of(part) > room_of(part)) {
                findings_.force(!inside_[exit],
                                about(part, techniques::too_large,
                                      "cell {other} would join {} to more cells than it can have", exit));
            }
        }
        if (!all_round.empty())
            findings_.force_all(all_round, about(part, techniques::finished_island, "{} has all its cells"));
    }

    /// Whether an island can grow into the cell from one that isn't its own yet.
    bool is_free(int cell) const {
        const int part = parts_.part_at(cell);
        return part != Parts::none ? clue_of_[part] == nullptr
                                   : clues_beside_[cell] == 0 && !findings_.is_false(inside_[cell]);
    }

    /// Spreads from the island's exits. `room` is, for each cell, the most that an island has left on
    /// entering.
    void spread(int part, int avoided, Array<int>& room, Array<int>& reached) const {
        reached.clear();
        const auto enter = [&](int cell, int left) {
            if (cell == avoided || room[cell] >= left) return;
            room[cell] = left;
            reached.push_back(cell);
        };
        for (const int exit : parts_.exits_of(part)) {
            if (clues_beside_[exit] == 1) enter(exit, room_of(part));
        }
        for (int done = 0; done < reached.count(); ++done) {
            for (const int next : cells_.beside(reached[done])) {
                if (is_free(next)) enter(next, room[reached[done]] - 1);
            }
        }
    }

    void rule_out_the_unreached() {
        const Array<int> room = room_on_entering(Parts::none);
        Facts unreached;
        for (int cell = 0; cell < inside_.count(); ++cell) {
            if (room[cell] > 0 || !is_free(cell)) continue;
            if (parts_.part_at(cell) != Parts::none)
                return fail(parts_.part_at(cell), "no number could reach {}");
            unreached.push_back(!inside_[cell]);
        }
        if (!unreached.empty())
            findings_.force_all(
                unreached, {techniques::out_of_reach, "no number has enough cells left to reach this far"});
    }

    void keep_room_for(int part) {
        Array<int> room(inside_.count());
        Array<int> reached;
        const auto count_without = [&](int avoided) {
            spread(part, avoided, room, reached);
            for (const int cell : reached) room[cell] = 0;
            return reached.count();
        };
        // Any cell that is needed is among the first that the island comes to.
        const int first_count = std::min(count_without(Parts::none), room_of(part));
        const std::vector<int> nearest(reached.begin(), reached.begin() + first_count);
        for (const int cell : nearest) {
            if (findings_.is_open(inside_[cell]) && count_without(cell) < room_of(part))
                findings_.force(inside_[cell], about(part, techniques::room_to_grow,
                                                     "without {other}, {} would have too little room", cell));
        }
    }

    /// For each cell, the most that any island has left on entering it.
    Array<int> room_on_entering(int avoided) const {
        Array<int> room(inside_.count());
        Array<int> reached;
        for (int part = 0; part < parts_.count(); ++part) {
            if (clue_of_[part] != nullptr) spread(part, avoided, room, reached);
        }
        return room;
    }

    bool can_be_reached(int part, int avoided) const {
        return room_on_entering(avoided)[parts_.cells_of(part).front()] > 0;
    }

    /// It goes back from the part, each time to where there was more room.
    std::vector<int> cells_on_a_route_to(int part) const {
        const Array<int> room = room_on_entering(Parts::none);
        std::vector<int> route{parts_.cells_of(part).front()};
        for (std::size_t done = 0; done < route.size(); ++done) {
            const int cell = route[done];
            const std::span<const int> near = cells_.beside(cell);
            const auto before =
                std::find_if(near.begin(), near.end(), [&](int next) { return room[next] > room[cell]; });
            if (before != near.end() && is_free(cell)) route.push_back(*before);
        }
        return route;
    }

    void keep_route_to(int part) {
        for (const int cell : cells_on_a_route_to(part)) {
            if (findings_.is_open(inside_[cell]) && !can_be_reached(part, cell))
                findings_.force(inside_[cell], about(part, techniques::only_route,
                                                     "{} must be joined to a number, and every route that is "
                                                     "short enough goes through {other}",
                                                     cell));
        }
    }

    void compare_shapes() {
        for (int part = 0; part < parts_.count(); ++part) {
            const Island* clue = clue_of_[part];
            if (clue == nullptr || clue->size == unknown || room_of(part) == 0 ||
                room_of(part) > ShapeSearch::most_to_add)
                continue;
            const std::span<const int> exits = parts_.exits_of(part);
            ShapeSearch search{cells_, parts_, findings_};
            search.may_take = [&](int cell) { return clues_beside_[cell] == (lists(exits, cell) ? 1 : 0); };
            search.compare_shapes(part, clue->size,
                                  about(part, techniques::every_shape, "however {} takes shape"), findings_);
        }
    }

    void close_what_every_exit_touches(int part) {
        const std::span<const int> exits = parts_.exits_of(part);
        if (exits.size() != 2) return;
        const std::span<const int> beside_second = cells_.beside(exits.back());
        for (const int cell : cells_.beside(exits.front())) {
            const bool touches_both = lists(beside_second, cell);
            if (touches_both && findings_.is_open(inside_[cell]))
                findings_.force(
                    !inside_[cell],
                    about(part, techniques::last_cell,
                          "{} needs one more cell, and has two to choose from. Either would touch {other}",
                          cell));
        }
    }

    const CellSet& cells_;
    const Array<Fact>& inside_;
    Findings& findings_;
    Parts parts_;
    Array<const Island*> clue_of_;
    Array<int> clues_beside_; ///< For an open cell, how many islands with a clue it touches.
    bool has_every_clue_ = true;
};

} // namespace

void look_at(const Islands& islands, const Rule& /*rule*/, Findings& findings) {
    IslandsLook{islands, findings}.look();
}

} // namespace gridplay::logic

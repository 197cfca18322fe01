#include "vicinity.hpp"

#include "deadlocks.hpp"

#include <deque>

namespace sokoban {

namespace {

/// Numbers by their keys, which are already well mixed.
class KeyTable {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    std::uint32_t find(std::uint64_t key) const { return slots_[place_of(key)].number; }

    /// `none` if the key is new, and then it must be set.
    std::uint32_t& operator[](std::uint64_t key) {
        if (2 * count_ >= slots_.size()) {
            for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
                if (slot.number != none) slots_[place_of(slot.key)] = slot;
            }
        }
        Slot& slot = slots_[place_of(key)];
        count_ += slot.number == none ? 1 : 0;
        slot.key = key;
        return slot.number;
    }

    /// With room to double.
    std::size_t bytes() const { return 3 * slots_.size() * sizeof(Slot); }

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t number = none;
    };

    std::size_t place_of(std::uint64_t key) const {
        std::size_t at = key & (slots_.size() - 1);
        while (slots_[at].number != none && slots_[at].key != key) at = (at + 1) & (slots_.size() - 1);
        return at;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(1024);
    std::size_t count_ = 0;
};

class VicinitySearch {
public:
    VicinitySearch(const Board& board, const Job& job)
        : board_(board), floor_(*board.floor), job_(job), walk_(floor_) {
        for (Square square = 0; square < floor_.past_last_square(); ++square)
            keys_.push_back(square_key(square));
    }

    /// Returns false if it runs out of time or memory.
    bool add_layouts(const Pushes& solution, Vicinity vicinity) {
        std::vector<Square> boxes = floor_.squares_where(board_.boxes);
        occupied_ = board_.occupied();
        for (std::size_t index = 0; index <= solution.size(); ++index) {
            if (must_stop()) return false;
            bases_.push_back(boxes);
            add_layouts_near(static_cast<std::uint32_t>(index), vicinity);
            if (index == solution.size()) break;
            const Square to = floor_.next(solution[index].box, solution[index].way);
            std::swap(occupied_[solution[index].box], occupied_[to]);
            *std::find(boxes.begin(), boxes.end(), solution[index].box) = to;
        }
        return true;
    }

    /// Dijkstra's search, with a list of states for each count of steps.
    std::optional<Pushes> run() {
        const std::uint32_t solved = layout_by_key_.find(key_of(bases_.back()));
        reach({layout_by_key_.find(key_of(bases_.front())),
               KeyTable::none,
               0,
               {floor_.square_at(board_.player), {}}},
              0);
        for (std::size_t steps = 0; steps < waiting_.size(); ++steps) {
            for (const std::uint32_t number : std::exchange(waiting_[steps], {})) {
                if (states_[number].steps != steps) continue;
                if (states_[number].layout == solved) return pushes_to(number);
                if (++expanded_ % 256 == 0 && must_stop()) return std::nullopt;
                expand(number);
            }
        }
        return std::nullopt;
    }

private:
    struct Shift {
        Square from = 0;
        Square to = 0;
    };
    /// One of the solution's positions, with up to two boxes shifted.
    struct Layout {
        std::uint32_t base;
        std::array<Shift, 2> shifts;
    };
    struct State {
        std::uint32_t layout;
        std::uint32_t parent;
        std::uint32_t steps;
        Push push; ///< The player is now where its box was.
    };

    bool must_stop() const {
        const std::size_t bytes = layout_by_key_.bytes() + state_by_key_.bytes() +
                                  layouts_.size() * sizeof(Layout) + states_.size() * (sizeof(State) + 8);
        return job_.stopped() || bytes > job_.memory_bytes();
    }

    std::uint64_t key_of(const std::vector<Square>& boxes) const {
        std::uint64_t key = 0;
        for (const Square box : boxes) key ^= keys_[box];
        return key;
    }

    /// The live squares, nearest first.
    const std::vector<Square>& squares_near(Square square, std::size_t most) {
        const auto [entry, is_new] = near_.try_emplace(square);
        if (!is_new) return entry->second;
        walk_.explore(square, Occupied(floor_.squares()));
        for (const Square other : walk_.reached()) {
            if (other != square && !floor_.is_dead(other) && entry->second.size() < most)
                entry->second.push_back(other);
        }
        return entry->second;
    }

    void add_layout(std::uint64_t key, Layout layout) {
        std::uint32_t& number = layout_by_key_[key];
        if (number != KeyTable::none) return;
        number = static_cast<std::uint32_t>(layouts_.size());
        layouts_.push_back(layout);
    }

    void add_layouts_near(std::uint32_t base, Vicinity vicinity) {
        const std::uint64_t key = key_of(bases_[base]);
        add_layout(key, {base, {}});
        std::vector<Shift> far_shifts;
        std::vector<Shift> near_shifts;
        for (const Square box : bases_[base]) {
            if (is_fixed(box)) continue;
            const std::vector<Square>& near = squares_near(box, vicinity.first_box_squares);
            for (std::size_t rank = 0; rank < near.size(); ++rank) {
                if (occupied_[near[rank]] != 0) continue;
                far_shifts.push_back({box, near[rank]});
                if (rank < vicinity.second_box_squares) near_shifts.push_back(far_shifts.back());
            }
        }
        for (const Shift first : far_shifts) {
            const std::uint64_t shifted = key ^ keys_[first.from] ^ keys_[first.to];
            add_layout(shifted, {base, {first, {}}});
            for (const Shift second : near_shifts) {
                if (second.from != first.from && second.to != first.to)
                    add_layout(shifted ^ keys_[second.from] ^ keys_[second.to], {base, {first, second}});
            }
        }
    }

    /// With walls and boxes on every side, it is most likely packed for good.
    bool is_fixed(Square box) const {
        return floor_.is_goal(box) && std::all_of(directions.begin(), directions.end(), [&](Direction way) {
                   return floor_.next(box, way) == 0 || occupied_[floor_.next(box, way)] != 0;
               });
    }

    void reach(State state, std::uint64_t layout_key) {
        std::uint32_t& number = state_by_key_[layout_key ^ (3 * keys_[state.push.box])];
        if (number == KeyTable::none) {
            number = static_cast<std::uint32_t>(states_.size());
            states_.push_back(state);
        } else if (states_[number].steps <= state.steps) {
            return;
        }
        states_[number] = state;
        if (waiting_.size() <= state.steps) waiting_.resize(state.steps + 1);
        waiting_[state.steps].push_back(number);
    }

    void expand(std::uint32_t number) {
        const State state = states_[number];
        const Layout layout = layouts_[state.layout];
        boxes_ = bases_[layout.base];
        for (const Shift shift : layout.shifts)
            std::replace(boxes_.begin(), boxes_.end(), shift.from, shift.to);
        std::fill(occupied_.begin(), occupied_.end(), 0);
        for (const Square box : boxes_) occupied_[box] = 1;
        const std::uint64_t key = key_of(boxes_);
        walk_.explore(state.push.box, occupied_);
        for (const Square box : boxes_) {
            for (const Direction way : directions) {
                const Square behind = floor_.next(box, opposite(way));
                const Square to = floor_.next(box, way);
                if (!walk_.reaches(behind) || floor_.is_dead(to) || occupied_[to] != 0) continue;
                const std::uint64_t next_key = key ^ keys_[box] ^ keys_[to];
                if (const std::uint32_t next = layout_by_key_.find(next_key); next != KeyTable::none)
                    reach({next,
                           number,
                           state.steps + 1 + static_cast<std::uint32_t>(walk_.steps_to(behind)),
                           {box, way}},
                          next_key);
            }
        }
    }

    Pushes pushes_to(std::uint32_t number) const {
        Pushes pushes;
        for (; states_[number].parent != KeyTable::none; number = states_[number].parent)
            pushes.push_back(states_[number].push);
        std::reverse(pushes.begin(), pushes.end());
        return pushes;
    }

    const Board& board_;
    const Floor& floor_;
    const Job& job_;
    std::vector<std::uint64_t> keys_;
    std::unordered_map<Square, std::vector<Square>> near_;
    std::vector<std::vector<Square>> bases_;
    std::deque<Layout> layouts_;
    KeyTable layout_by_key_;
    std::deque<State> states_;
    KeyTable state_by_key_;
    std::vector<std::vector<std::uint32_t>> waiting_;
    std::uint64_t expanded_ = 0;
    std::vector<Square> boxes_;
    Occupied occupied_;
    Walk walk_;
};

} // namespace

std::optional<Pushes> shortest_nearby(const Board& board, const Pushes& solution, Vicinity vicinity,
                                      const Job& job) {
    VicinitySearch search{board, job};
    return search.add_layouts(solution, vicinity) ? search.run() : std::nullopt;
}

} // namespace sokoban

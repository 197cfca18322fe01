#pragma once

#include <gridplay/logic.hpp>

#include <mutex>

// A minefield, and what can be deduced about it from what the player sees.
namespace mines {

using namespace gridplay;
using logic::all_cells, logic::around, logic::count_where, logic::Difficulty, logic::those_where;

/// The mines as they have been laid for each first cell that has been tried, by its index.
struct LaidFields {
    std::mutex mutex;
    std::map<int, Grid<char>> by_first_cell;
};

/// Each cell is one of ".*" hidden, "fF" flagged or "oX" open; the second of each pair has a mine.
struct Field : Grid<char> {
    /// Until the first cell is opened, the mines are still to be laid.
    int mines_to_lay = 0;
    Difficulty difficulty{};
    std::uint64_t seed = 0;
    std::shared_ptr<LaidFields> laid{}; ///< Every copy of the fresh field shares them.

    bool has_mine(Cell cell) const { return get(cell) == '*' || get(cell) == 'F' || get(cell) == 'X'; }
    bool is_flagged(Cell cell) const { return to_lower(get(cell)) == 'f'; }
    int mine_count() const { return mines_to_lay + count('*') + count('F') + count('X'); }

    int number(Cell cell) const {
        return count_where(around(size(), cell), [this](Cell near) { return has_mine(near); });
    }

    void open(Cell cell) {
        (*this)[cell] = has_mine(cell) ? 'X' : 'o';
        if (has_mine(cell) || number(cell) > 0) return;
        for (const Cell near : around(size(), cell)) {
            if (get(near) != 'o') open(near);
        }
    }
};

/// Rule n is the number in cell n, which says nothing until that cell is open.
inline logic::Rules rules_of(const Field& field) {
    logic::Rules rules{{field.size(), logic::Entry::marks}};
    for (const Cell cell : field.cells())
        rules
            .exactly(field.number(cell), rules.are(around(field.size(), cell)),
                     {"the {n} at {cell}", rect_of(cell), field.number(cell)})
            .dormant();
    rules.exactly(field.mine_count(), rules.are(all_cells(field.size())), {"the whole field"});
    rules.finish();
    return rules;
}

/// The mines that stay unknown to a player who opens all that can be proven safe.
inline std::vector<Cell> in_doubt(const Field& field, Cell first, Difficulty difficulty) {
    const logic::Rules rules = rules_of(field);
    logic::Reasoner reasoner{rules};
    logic::Deducer deducer{reasoner, difficulty};
    reasoner.learn(!rules.is(first));
    for (std::size_t seen = 0; seen < reasoner.known().size();) {
        for (; seen < reasoner.known().size(); ++seen) {
            if (reasoner.known()[seen].is_denial())
                reasoner.wake(static_cast<std::uint32_t>(reasoner.known()[seen].variable()));
        }
        deducer.run([&] { return reasoner.known().size() > seen; });
    }
    return those_where(all_cells(field.size()),
                       [&](Cell cell) { return field.has_mine(cell) && reasoner.is_open(rules.is(cell)); });
}

/// Where deduction stalls, the mine in doubt that is nearest the start is moved elsewhere. That can go round
/// in circles, and then it gives up.
inline std::optional<Field> laid_round(const Field& unlaid, Cell first, Rng& rng) {
    const std::vector<Cell> clear = around(unlaid.size(), first);
    std::vector<Cell> places = all_cells(unlaid.size());
    std::erase_if(
        places, [&](Cell cell) { return cell == first || std::count(clear.begin(), clear.end(), cell) > 0; });
    rng.shuffle(places);
    Field field{Grid{unlaid.size(), '.'}};
    for (const Cell cell : std::span{places}.first(static_cast<std::size_t>(unlaid.mines_to_lay)))
        field[cell] = '*';
    const auto is_nearer = [first](Cell a, Cell b) { return distance(a, first) < distance(b, first); };
    for (int moved = 0; moved < field.size().area(); ++moved) {
        std::vector<Cell> doubts = in_doubt(field, first, unlaid.difficulty);
        if (doubts.empty()) return field;
        rng.shuffle(doubts);
        Cell target = rng.pick(places);
        while (field.has_mine(target)) target = rng.pick(places);
        std::swap(field[target], field[*std::min_element(doubts.begin(), doubts.end(), is_nearer)]);
    }
    return std::nullopt;
}

/// It tries a few times for one that the easier deductions can't clear.
inline Field lay_mines(const Field& unlaid, Cell first) {
    Rng rng{unlaid.seed};
    const auto easier = unlaid.difficulty == Difficulty::hard ? Difficulty::medium : Difficulty::easy;
    for (int tries_left = unlaid.difficulty == Difficulty::easy ? 0 : 12;; --tries_left) {
        const std::optional<Field> field = laid_round(unlaid, first, rng);
        if (field && (tries_left <= 0 || !in_doubt(*field, first, easier).empty())) return *field;
    }
}

/// Laying takes long, and each undo replays the game from its first move.
inline Field laid_once(const Field& unlaid, Cell first) {
    const int index = unlaid.size().index_of(first);
    std::unique_lock lock{unlaid.laid->mutex};
    if (unlaid.laid->by_first_cell.contains(index)) return {unlaid.laid->by_first_cell.at(index)};
    lock.unlock();
    Field field = lay_mines(unlaid, first);
    lock.lock();
    unlaid.laid->by_first_cell.emplace(index, field);
    return field;
}

} // namespace mines

#include "laying_proof.hpp"

namespace mines {

namespace {

/// Where deduction stalls, the mine in doubt that is nearest the start is moved elsewhere. That can go round
/// in circles, and then it gives up.
std::optional<Field> laid_round(const Field& unlaid, Cell first, Rng& rng) {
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
Field lay_mines(const Field& unlaid, Cell first) {
    Rng rng{unlaid.seed};
    const auto easier = unlaid.difficulty == Difficulty::hard ? Difficulty::medium : Difficulty::easy;
    for (int tries_left = unlaid.difficulty == Difficulty::easy ? 0 : 12;; --tries_left) {
        const std::optional<Field> field = laid_round(unlaid, first, rng);
        if (field && (tries_left <= 0 || !in_doubt(*field, first, easier).empty())) return *field;
    }
}

} // namespace

Field laid_once(const Field& unlaid, Cell first) {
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

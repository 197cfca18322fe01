#include "laying_proof.hpp"

namespace mines {

namespace {

/// A number, or the count of the whole field.
struct Count {
    std::vector<std::size_t> cells{};
    int mines_left = 0;
    int unknown = 0;
    bool is_seen = false;

    bool is_broken() const { return is_seen && (mines_left < 0 || mines_left > unknown); }
    bool is_live() const { return is_seen && unknown > 0; }
};

class Proof {
public:
    explicit Proof(const Field& field)
        : field_(field), whole_(static_cast<std::size_t>(field.size().area())), counts_(whole_ + 1),
          over_(whole_), is_known_(whole_) {
        for (const Cell cell : field.cells()) {
            for (const Cell near : around(field.size(), cell)) list(index_of(cell), near);
            list(whole_, cell);
        }
        counts_[whole_].is_seen = true;
    }

    std::vector<Cell> mines_in_doubt(Cell first, Difficulty difficulty) {
        open_or_flag(index_of(first));
        while (by_single_counts() ||
               (difficulty != Difficulty::easy && (by_overlaps() || by_filled_pairs())) ||
               (difficulty == Difficulty::hard && by_supposition())) {
        }
        return those_where(all_cells(field_.size()),
                           [this](Cell cell) { return field_.has_mine(cell) && !is_known_[index_of(cell)]; });
    }

private:
    struct Learnt {
        std::size_t cell;
        bool is_mine;
    };

    std::size_t index_of(Cell cell) const { return static_cast<std::size_t>(field_.size().index_of(cell)); }
    bool has_mine(std::size_t cell) const {
        return field_.has_mine(field_.size().cell_at(static_cast<int>(cell)));
    }

    void list(std::size_t count, Cell cell) {
        counts_[count].cells.push_back(index_of(cell));
        counts_[count].mines_left += field_.has_mine(cell) ? 1 : 0;
        ++counts_[count].unknown;
        over_[index_of(cell)].push_back(count);
    }

    /// With a `change` of -1, it is unlearnt.
    void learn(Learnt learnt, int change = 1) {
        is_known_[learnt.cell] = change > 0;
        for (const std::size_t count : over_[learnt.cell]) {
            counts_[count].unknown -= change;
            if (learnt.is_mine) counts_[count].mines_left -= change;
        }
    }

    void open_or_flag(std::size_t cell) {
        learn({cell, has_mine(cell)});
        counts_[cell].is_seen = !has_mine(cell);
    }

    bool is_over(std::size_t count, std::size_t cell) const {
        return std::find(over_[cell].begin(), over_[cell].end(), count) != over_[cell].end();
    }

    /// Returns whether there were any.
    template <typename Test>
    bool settle_cells(std::size_t count, Test is_proven) {
        bool has_settled = false;
        for (const std::size_t cell : counts_[count].cells) {
            if (is_known_[cell] || !is_proven(cell)) continue;
            open_or_flag(cell);
            has_settled = true;
        }
        return has_settled;
    }

    bool by_single_counts() {
        bool has_settled = false;
        for (std::size_t index = 0; index < counts_.size(); ++index) {
            const Count& count = counts_[index];
            if (count.is_live() && (count.mines_left == 0 || count.mines_left == count.unknown))
                has_settled = settle_cells(index, [](std::size_t) { return true; });
        }
        return has_settled;
    }

    std::vector<std::size_t> unknown_cells(std::size_t count) const {
        std::vector<std::size_t> cells = counts_[count].cells;
        std::erase_if(cells, [this](std::size_t cell) { return is_known_[cell]; });
        return cells;
    }

    /// The other counts over its unknown cells, each with how many of them it is over.
    std::map<std::size_t, int> overlapping(std::size_t count) const {
        std::map<std::size_t, int> shares;
        for (const std::size_t cell : unknown_cells(count)) {
            for (const std::size_t other : over_[cell]) {
                if (other != count && counts_[other].is_seen) ++shares[other];
            }
        }
        return shares;
    }

    bool by_overlaps() {
        for (std::size_t index = 0; index < counts_.size(); ++index) {
            const Count& ours = counts_[index];
            if (!ours.is_live()) continue;
            for (const auto& [other, shared] : overlapping(index)) {
                const Count& theirs = counts_[other];
                const int least = std::max({0, ours.mines_left - (ours.unknown - shared),
                                            theirs.mines_left - (theirs.unknown - shared)});
                const int most = std::min({shared, ours.mines_left, theirs.mines_left});
                const bool settles_rest =
                    least == ours.mines_left || ours.mines_left - most == ours.unknown - shared;
                if (settles_rest && settle_cells(index, [this, other = other](std::size_t cell) {
                        return !is_over(other, cell);
                    }))
                    return true;
            }
        }
        return false;
    }

    bool is_one_of_two(std::size_t count) const {
        return counts_[count].unknown == 2 && has_room_for_one(count);
    }
    bool has_room_for_one(std::size_t count) const {
        return counts_[count].is_seen && counts_[count].mines_left == 1;
    }

    /// Two counts that each need one of two cells fill any two with room for one that each hold a cell of
    /// both.
    bool by_filled_pairs() {
        std::vector<std::vector<std::size_t>> pairs;
        for (std::size_t index = 0; index < counts_.size(); ++index) {
            if (is_one_of_two(index)) pairs.push_back(unknown_cells(index));
        }
        for (const std::vector<std::size_t>& first : pairs) {
            for (const std::vector<std::size_t>& second : pairs) {
                const std::set<std::size_t> four{first[0], first[1], second[0], second[1]};
                if (four.size() == 4 &&
                    (fill_both(first, second[0], second[1]) || fill_both(first, second[1], second[0])))
                    return true;
            }
        }
        return false;
    }

    bool fill_both(const std::vector<std::size_t>& pair, std::size_t with_first, std::size_t with_second) {
        const auto is_other = [&](std::size_t cell) {
            return cell != pair[0] && cell != pair[1] && cell != with_first && cell != with_second;
        };
        for (const std::size_t one : over_[pair[0]]) {
            if (!has_room_for_one(one) || !is_over(one, with_first)) continue;
            for (const std::size_t two : over_[pair[1]]) {
                if (has_room_for_one(two) && is_over(two, with_second) &&
                    (settle_cells(one, is_other) || settle_cells(two, is_other)))
                    return true;
            }
        }
        return false;
    }

    /// Each round learns what single counts made of the round before. No new number is seen meanwhile.
    bool is_refuted(Learnt supposed) {
        constexpr int most_rounds = 4;
        std::vector<Learnt> learnt{supposed};
        learn(supposed);
        bool is_broken = false;
        for (std::size_t done = 0, round = 0; done < learnt.size() && !is_broken; ++round) {
            std::vector<Learnt> forced;
            for (; done < learnt.size(); ++done) {
                for (const std::size_t index : over_[learnt[done].cell]) {
                    const Count& count = counts_[index];
                    is_broken = is_broken || count.is_broken();
                    if (round == most_rounds || !count.is_live() ||
                        (count.mines_left != 0 && count.mines_left != count.unknown))
                        continue;
                    for (const std::size_t cell : unknown_cells(index))
                        forced.push_back({cell, count.mines_left != 0});
                }
            }
            for (const Learnt next : forced) {
                if (!is_known_[next.cell]) learn(learnt.emplace_back(next));
            }
        }
        for (const Learnt each : learnt) learn(each, -1);
        return is_broken;
    }

    bool by_supposition() {
        for (std::size_t cell = 0; cell < whole_; ++cell) {
            if (is_known_[cell] || !is_refuted({cell, !has_mine(cell)})) continue;
            open_or_flag(cell);
            return true;
        }
        return false;
    }

    const Field& field_;
    std::size_t whole_; ///< The count of the whole field comes after each cell's own.
    std::vector<Count> counts_;
    std::vector<std::vector<std::size_t>> over_; ///< For each cell, the counts that it is in.
    std::vector<bool> is_known_;
};

} // namespace

std::vector<Cell> in_doubt(const Field& field, Cell first, Difficulty difficulty) {
    return Proof{field}.mines_in_doubt(first, difficulty);
}

} // namespace mines

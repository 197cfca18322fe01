#pragma once

#include <gridplay/puzzle/info.hpp>
#include <gridplay/logic/deduction.hpp>
#include <gridplay/values/rng.hpp>

#include <memory>

namespace gridplay::logic {

inline Option difficulty_option() {
    return Option::choice("difficulty", "Difficulty",
                          {{"easy", "Easy"}, {"medium", "Medium"}, {"hard", "Hard"}})
        .explained("Easy needs one rule at a time, medium a few together, and hard a short supposition.");
}

/// Each size at each difficulty.
inline std::vector<Preset> graded_presets(const std::vector<int>& sides) {
    std::vector<Preset> presets;
    for (const int side : sides) {
        for (const char* name : difficulty_names)
            presets.push_back(
                {concat(side, " × ", side, ' ', name), {side, side}, concat("difficulty=", name)});
    }
    return presets;
}

namespace inner {

/// Takes each of the wishes in turn, where the rules allow. Returns false if that meets too many dead ends.
inline bool grant(Reasoner& reasoner, std::span<const Fact> wishes, int& dead_ends_left) {
    while (reasoner.propagate()) {
        while (!wishes.empty() && !reasoner.is_open(wishes.front())) wishes = wishes.subspan(1);
        if (wishes.empty()) return true;
        const std::size_t known = reasoner.known().size();
        reasoner.learn(wishes.front());
        if (grant(reasoner, wishes, dead_ends_left)) return true;
        if (--dead_ends_left < 0) return false;
        reasoner.forget_after(known);
        reasoner.learn(!wishes.front());
    }
    return false;
}

/// Digits and colours go in reading order, which meets the fewest dead ends. Marks go anywhere, and gladly.
inline Facts random_wishes(const Rules& rules, Rng& rng) {
    const Board& board = rules.board();
    Facts wishes;
    for (std::size_t variable = 0; variable < rules.variable_count(); ++variable) {
        const Fact fact = Fact::numbered(variable);
        wishes.push_back(board.entry() == Entry::two_colors && rng.coin() ? !fact : fact);
    }
    if (board.entry() == Entry::two_colors) return wishes;
    const std::size_t at_a_time =
        board.entry() == Entry::digits ? wishes.size() / board.slot_count() : wishes.size();
    for (std::size_t first = 0; first < wishes.size(); first += at_a_time) {
        std::span<Fact> part = std::span{wishes}.subspan(first, at_a_time);
        rng.shuffle(part);
    }
    return wishes;
}

} // namespace inner

/// Completes the board with a random solution. Returns false if it finds none soon.
inline bool fill_at_random(Board& board, const Rules& rules, Rng& rng) {
    int dead_ends_left = 300;
    Reasoner reasoner{rules};
    reasoner.learn_all(rules.stated_by(board));
    if (!inner::grant(reasoner, inner::random_wishes(rules, rng), dead_ends_left)) return false;
    enter_solution(board, reasoner);
    return true;
}

/// Starts from a solved board, and takes clues away for as long as deduction can still solve it. That also
/// proves that it has one solution.
template <typename P>
class Dealer {
public:
    Dealer(const Deal& deal, Rng& rng)
        : deal_(deal), rng_(rng), difficulty_(static_cast<Difficulty>(deal.options.number("difficulty"))) {}

    Board deal() {
        constexpr int most_attempts = 2000;
        require_shape(deal_.size, P::entry);
        for (int attempt = 0; attempt < most_attempts; ++attempt) {
            deal_.job.throw_if_stopped();
            std::optional<Board> solved = P::solved_board(deal_, rng_);
            if (!solved || !make_solvable(*solved)) continue;
            Board board = with_every_given(*solved);
            remove_givens(board);
            remove_clues(board);
            if (is_hard_enough(board, *solved)) return board;
        }
        throw Error(concat("no ", name_of(difficulty_),
                           " puzzle of that size was found; try another size or difficulty"));
    }

private:
    static constexpr bool has_givens = has_values(P::entry);

    static Board with_every_given(const Board& solved) {
        Board board = solved;
        for (std::size_t slot = 0; slot < board.slot_count(); ++slot) board[slot].is_given = has_givens;
        return board.fresh();
    }

    static Reasoner reasoner_for(const Rules& rules, const Board& board) {
        Reasoner reasoner{rules};
        reasoner.learn_all(rules.stated_by(board));
        return reasoner;
    }

    /// Even with every clue, deduction may stall. The puzzle may then change its solution where it did.
    bool make_solvable(Board& solved) {
        for (int repairs = 0; repairs < solved.size().area(); ++repairs) {
            deal_.job.throw_if_stopped();
            const std::shared_ptr<const Rules> rules = P::rules_for(solved);
            Reasoner reasoner = reasoner_for(*rules, with_every_given(solved));
            if (!Deducer{reasoner, difficulty_}.run())
                throw std::logic_error("solved_board() breaks the rules");
            if (reasoner.knows_all()) return true;
            std::vector<Cell> in_doubt;
            for (std::size_t variable = 0; variable < rules->variable_count(); ++variable) {
                if (reasoner.is_open(Fact::numbered(variable)))
                    in_doubt.push_back(rules->place_of(Fact::numbered(variable)).cell);
            }
            if (!P::repair(solved, rng_.pick(in_doubt), rng_)) return false;
        }
        return false;
    }

    void remove_givens(Board& board) {
        std::vector<Cell> order;
        for (const Cell cell : board.cells()) {
            if (has_givens && !(P::symmetric && opposite_cell(board.size(), cell) < cell))
                order.push_back(cell);
        }
        rng_.shuffle(order);
        const std::shared_ptr<const Rules> rules = P::rules_for(board);
        for (std::size_t done = 0; done < order.size(); ++done) {
            report(done, order.size());
            const std::array cells{order[done],
                                   P::symmetric ? opposite_cell(board.size(), order[done]) : order[done]};
            const std::array values{board.value(cells[0]), board.value(cells[1])};
            for (const Cell cell : cells) board.give(cell, blank);
            Reasoner reasoner = reasoner_for(*rules, board);
            // Once they are back, the rest follows as it did before.
            const auto are_back = [&] {
                return reasoner.is_true(rules->is(cells[0], values[0])) &&
                       reasoner.is_true(rules->is(cells[1], values[1]));
            };
            Deducer{reasoner, difficulty_}.run(are_back);
            if (are_back()) continue;
            board.give(cells[0], values[0]);
            board.give(cells[1], values[1]);
        }
    }

    void remove_clues(Board& board) {
        std::vector<std::pair<Cell, int>> order;
        for (int layer = 0; layer < board.layers(); ++layer) {
            for (const Cell cell : board.clue_cells()) {
                const int clue = board.clue(cell, layer);
                if (clue != blank && P::weaker_clue(clue, layer) != clue) order.emplace_back(cell, layer);
            }
        }
        rng_.shuffle(order);
        for (std::size_t done = 0; done < order.size(); ++done) {
            report(done, order.size());
            const auto [cell, layer] = order[done];
            const int clue = board.clue(cell, layer);
            board.set_clue(cell, P::weaker_clue(clue, layer), layer);
            const std::shared_ptr<const Rules> rules = P::rules_for(board);
            Reasoner reasoner = reasoner_for(*rules, board);
            Deducer{reasoner, difficulty_}.run();
            if (!reasoner.knows_all()) board.set_clue(cell, clue, layer);
        }
    }

    /// Whether the easier deductions fail to win it. A win needs no crosses.
    bool is_hard_enough(const Board& board, const Board& solved) const {
        const std::shared_ptr<const Rules> rules = P::rules_for(board);
        Reasoner reasoner = reasoner_for(*rules, board);
        if (difficulty_ != Difficulty::easy)
            Deducer{reasoner, difficulty_ == Difficulty::hard ? Difficulty::medium : Difficulty::easy}.run();
        const Facts solution = rules->stated_by(solved);
        return std::any_of(solution.begin(), solution.end(), [&](Fact fact) {
            return reasoner.is_open(fact) && (has_givens || !fact.is_denial());
        });
    }

    void report(std::size_t done, std::size_t all) const {
        deal_.job.throw_if_stopped();
        deal_.job.progress(static_cast<double>(done) / static_cast<double>(all), "Taking clues away");
    }

    const Deal& deal_;
    Rng& rng_;
    Difficulty difficulty_;
};

} // namespace gridplay::logic

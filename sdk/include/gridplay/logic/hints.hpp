#pragma once

#include <gridplay/logic/explainer.hpp>
#include <gridplay/logic/moves.hpp>
#include <gridplay/logic/solutions.hpp>
#include <gridplay/puzzle/solving.hpp>

namespace gridplay::logic {

template <typename AnyMove>
Hint<AnyMove> hint_of(const Step& step, std::vector<AnyMove> moves) {
    return {std::move(moves), step.sentence, {}, step.areas, name_of(step.difficulty)};
}

namespace inner {

inline Hint<Move> point_at_mistake(const Board& board, const Board& solution, const Terms& terms) {
    for (std::size_t index = 0; index < board.slot_count(); ++index) {
        const Slot& slot = board[index];
        const Place place = board.place_of(index);
        const int right = solution[index].value;
        const std::string where = place.side ? "in the red frame" : concat("at ", place.cell);
        Hint<Move> hint{.areas = {{area_of(place), MarkedArea::Role::mistake}}, .difficulty = "easy"};
        if (slot.value != blank && slot.value != right) {
            std::string what =
                terms.adjectives.crossed.empty() ? "cross" : concat(terms.adjectives.crossed, " cell");
            if (slot.value == marked) what = terms.thing.one;
            if (has_values(board.entry())) what = concat(symbol_of(slot.value));
            hint.moves = {{place, Move::Action::erase}};
            hint.sentence = concat("the ", what, ' ', where, " is a mistake");
        } else if (slot.value == blank && ((slot.ruled_out >> right) & 1U) != 0) {
            hint.moves = {{place, Move::Action::add_note, right}};
            hint.sentence = concat("ruling out the ", symbol_of(right), ' ', where, " is a mistake");
        }
        if (!hint.moves.empty()) return hint;
    }
    return {};
}

} // namespace inner

/// A wrong entry if there is one, and otherwise the easiest deduction.
inline Hint<Move> hint_for(const Rules& rules, const Board& board, const Terms& terms, const Job& job) {
    const Solutions from_here = find_solutions(rules, board, 2, job);
    if (from_here.boards.empty()) {
        const Solutions afresh = find_solutions(rules, board.fresh(), 1, job);
        job.throw_if_stopped();
        if (afresh.boards.empty())
            return {{}, "this puzzle has no solution, so one of its clues must be wrong"};
        return inner::point_at_mistake(board, afresh.boards.front(), terms);
    }
    Reasoner reasoner{rules};
    reasoner.learn_all(rules.stated_by(board));
    if (const std::optional<Step> step = Explainer{reasoner, terms}.next_step(job)) {
        Hint<Move> hint = hint_of(*step, Moves{});
        for (const Fact fact : step->facts) {
            const bool rules_out = fact.is_denial() && board.entry() != Entry::two_colors;
            hint.moves.push_back({rules.place_of(fact),
                                  rules_out ? Move::Action::cross_out : Move::Action::put,
                                  rules.value_of(fact)});
        }
        return hint;
    }
    const Moves rest = moves_towards(board, from_here.boards.front());
    if (rest.empty()) return {{}, "the puzzle is already complete"};
    const Fact fact = rules.is(board.index_of(rest.front().place), rest.front().value);
    const char* why =
        from_here.boards.size() > 1
            ? "this puzzle has several solutions, and nothing more is forced. In one of them, "
            : "no single chain of steps decides anything here. A search of all the choices shows that ";
    return {{rest.front()},
            why + Wording{reasoner, terms}.conclusion({fact}),
            {},
            {{area_of(rest.front().place)}},
            "hard"};
}

} // namespace gridplay::logic

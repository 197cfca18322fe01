#include "model/truth.hpp"

namespace gridplay::logic {

namespace {

void set_with_its_place(const Rules& rules, Fact fact, Truth& truth) {
    if (!rules.is_seen(fact)) return;
    truth.set(fact);
    if (fact.is_denial()) return;
    const Rules::Meaning meaning = rules.meaning_of(fact);
    if (!rules.has_many_values(meaning.layer)) return;
    const std::vector<int>& values = rules.values(meaning.layer);
    const int first = rules.fact_of(meaning.layer, meaning.slot, {values.front()}).variable();
    for (int variable = first; variable < first + count_of(values); ++variable)
        truth.set(!Fact::numbered(variable));
    truth.unset(!fact);
}

Truth truth_of(const Rules& rules, const Facts& facts) {
    Truth truth{rules.variable_count()};
    truth.set(always);
    for (const Fact fact : facts) set_with_its_place(rules, fact, truth);
    for (const Rules::Definition& defined : rules.definitions()) {
        const Facts& parts = defined.parts;
        if (std::all_of(parts.begin(), parts.end(), [&](Fact part) { return truth.is_true(part); }))
            truth.set(defined.fact);
        if (std::any_of(parts.begin(), parts.end(), [&](Fact part) { return truth.is_false(part); }))
            truth.set(!defined.fact);
    }
    return truth;
}

} // namespace

Facts stated_by(const Rules& rules, const Board& board) {
    Facts facts;
    std::vector<Claim> claims;
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        for (int index = 0; const Slot& slot : board.slots(layer)) {
            claims.clear();
            if (slot != Slot{} && rules.is_playable(layer, index))
                board.layers().answer(layer).add_claims(slot, claims);
            for (const Claim claim : claims) {
                if (const Fact fact = rules.fact_of(layer, index, claim); fact != always)
                    facts.push_back(fact);
            }
            ++index;
        }
    }
    return facts;
}

Truth truth_so_far(const Rules& rules, const Board& board) {
    return truth_of(rules, stated_by(rules, board));
}

Truth truth_if_finished(const Rules& rules, const Board& board) {
    Facts facts;
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        facts.reserve(facts.size() + board.slots(layer).size());
        for (int index = 0; const Slot& slot : board.slots(layer)) {
            const int value = board.layers().answer(layer).final_value(slot);
            if (value != blank) facts.push_back(rules.fact_of(layer, index, {value}));
            ++index;
        }
    }
    return truth_of(rules, facts);
}

void enter_values(const Rules& rules, const Truth& truth, Board& board) {
    for (int variable = 1; variable < rules.end_of_seen(); ++variable) {
        const Fact fact = Fact::numbered(variable);
        if (!truth.is_true(fact) &&
            (rules.has_many_values(rules.meaning_of(fact).layer) || !truth.is_false(fact)))
            continue;
        const Rules::Meaning meaning = rules.meaning_of(truth.is_true(fact) ? fact : !fact);
        board.slot_at(meaning.layer, meaning.slot).value = meaning.claim.value;
    }
}

} // namespace gridplay::logic

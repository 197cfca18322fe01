#include "dealing/grader.hpp"

#include "hints/showing.hpp"
#include "techniques/ladder.hpp"

namespace gridplay::logic {

namespace {

bool is_mostly_settled(const Knowledge& knowledge) {
    const Rules& rules = knowledge.rules();
    // An open place has its one fact open, or at least two of its many.
    const int facts_for_a_place = rules.has_many_values(0) ? count_of(rules.values(0)) : 2;
    const int most_open_places = knowledge.unknown_count() * facts_for_a_place / 2;
    return 2 * most_open_places <= rules.end_of_seen();
}

/// Unlike the other hard steps, they are quick to look for. Returns whether there were any.
bool learn_hard_patterns(Knowledge& knowledge) {
    const int known = knowledge.steps().count();
    Findings findings{knowledge.truth().by_code(), Difficulty::hard};
    if (knowledge.unknown_count() > 0) find_patterns(knowledge, nullptr, findings);
    for (const Findings::Forced& forced : findings.forced) knowledge.learn_all({forced.fact});
    return knowledge.steps().count() > known;
}

} // namespace

bool Grader::is_solution(const Board& solved, std::string& fault) const {
    const std::shared_ptr<const Model> model = Model::of(genre_, solved);
    const Rules& rules = model->rules();
    if (count_unfilled(rules, solved) > 0) {
        fault = "has a cell with no value";
        return false;
    }
    const Rule* broken = first_broken_rule(*model, solved);
    if (broken != nullptr)
        fault = "breaks a rule, in that " +
                Wording{rules, genre_.all_terms()}.how_broken(*broken, truth_if_finished(rules, solved));
    return broken == nullptr;
}

Board Grader::with_every_given(const Board& solved) const {
    Board board = solved;
    for (int layer = 0; layer < genre_.layers.answer_count(); ++layer) {
        const bool are_given = genre_.deals_givens(solved) && genre_.layers.answer(layer).fills_every_place();
        const std::span<Slot> slots = board.slots(layer);
        const bool are_chosen =
            std::any_of(slots.begin(), slots.end(), [](const Slot& slot) { return slot.is_given; });
        for (Slot& slot : slots) {
            const bool is_given = are_given && slot.value != blank && (slot.is_given || !are_chosen);
            slot = is_given ? Slot{slot.value, true} : Slot{};
        }
    }
    return board;
}

bool Grader::deduce(Knowledge& knowledge, const Board& board, Difficulty hardest, const Truth& solution,
                    const std::function<bool()>& is_enough) const {
    Deduction deduction{knowledge, hardest, &solution, [this] { job_.throw_if_stopped(); }};
    // An expert deal must defeat all that a hard hint can do.
    if (difficulty_ == Difficulty::expert && hardest == Difficulty::hard) deduction.be_thorough();
    if (!knowledge.learn_all(stated_by(knowledge.rules(), board)) || !deduction.run(is_enough)) return false;
    return std::none_of(knowledge.steps().begin(), knowledge.steps().end(),
                        [&](const Knowledge::Step& step) { return solution.is_false(step.fact); });
}

bool Grader::can_solve(const Board& board, const Board& solved) const {
    const Model model{genre_, board};
    Knowledge knowledge{model.rules()};
    return deduce(knowledge, board, difficulty_, truth_if_finished(model.rules(), solved)) &&
           knowledge.unknown_count() == 0;
}

bool Grader::is_too_easy(const Board& board, const Board& solved) const {
    if (difficulty_ == Difficulty::easy) return engine::won(genre_, board);
    const std::shared_ptr<const Model> model = Model::of(genre_, board);
    const Rules& rules = model->rules();
    Knowledge knowledge{rules};
    deduce(knowledge, board, static_cast<Difficulty>(static_cast<int>(difficulty_) - 1),
           truth_if_finished(rules, solved));
    Board reached = board;
    const Showing showing{rules, board};
    for (const Knowledge::Step& step : knowledge.steps()) {
        if (!showing.is_entry(step.fact)) continue;
        const Rules::Meaning meaning = rules.meaning_of(step.fact);
        rules.layer_of(step.fact).show(reached.slot_at(meaning.layer, meaning.slot), meaning.claim);
    }
    return engine::won(genre_, reached);
}

Grader::Doubts Grader::doubts_about(const Board& solved, bool in_haste) const {
    const std::shared_ptr<const Model> model = Model::of(genre_, solved);
    const Rules& rules = model->rules();
    const Truth solution = truth_if_finished(rules, solved);
    const Board start = with_every_given(solved);
    Knowledge knowledge{rules};
    bool holds = deduce(knowledge, start, std::min(difficulty_, Difficulty::medium), solution);
    while (holds && difficulty_ >= Difficulty::hard && learn_hard_patterns(knowledge))
        holds = deduce(knowledge, start, Difficulty::medium, solution);
    if (holds && difficulty_ >= Difficulty::hard && (!in_haste || is_mostly_settled(knowledge)))
        holds = deduce(knowledge, start, difficulty_, solution);
    if (!holds) throw std::logic_error("a rule of the puzzle's own forces what is false in a solution");

    Doubts doubts{{}, (100 * knowledge.unknown_count() + rules.end_of_seen() - 1) / rules.end_of_seen()};
    for (int variable = 1; variable < rules.end_of_seen(); ++variable) {
        if (knowledge.is_open(Fact::numbered(variable)))
            doubts.cells.push_back(rules.place_of(Fact::numbered(variable)).cell);
    }
    return doubts;
}

} // namespace gridplay::logic

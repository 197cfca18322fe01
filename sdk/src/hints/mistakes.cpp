#include "hints/mistakes.hpp"

#include "hints/explainer.hpp"
#include "hints/hint_writer.hpp"
#include "solving/solutions.hpp"
#include "techniques/one_rule.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

namespace gridplay::logic {

namespace {

std::vector<Statement> entries_on(const Board& board) {
    std::vector<Statement> entries;
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        for (int index = 0; const Slot& slot : board.slots(layer)) {
            std::vector<Claim> claims;
            if (!slot.is_given) board.layers().answer(layer).add_claims(slot, claims);
            for (const Claim claim : claims) entries.push_back({layer, index, claim});
            ++index;
        }
    }
    return entries;
}

Board with_statements(Board board, std::span<const Statement> statements) {
    for (const Statement& statement : statements) {
        Slot& slot = board.slot_at(statement.layer, statement.slot);
        board.layers().answer(statement.layer).show(slot, statement.claim);
    }
    return board;
}

/// Some of the entries that can't all be right, though any fewer can. The latest comes first.
std::vector<Statement> smallest_clash(const Model& model, const Board& fresh,
                                      std::span<const Statement> entries, const Job& job) {
    std::vector<Statement> clash;
    const auto is_possible_with = [&](std::size_t count) {
        return any_solution(model, with_statements(with_statements(fresh, clash), entries.first(count)), job)
            .has_value();
    };
    // Each time, the shortest run of entries that fails with the clash so far ends in one that belongs to it.
    do {
        std::size_t possible = 0;
        std::size_t impossible = entries.size();
        while (impossible - possible > 1) {
            const std::size_t middle = (possible + impossible) / 2;
            (is_possible_with(middle) ? possible : impossible) = middle;
        }
        clash.push_back(entries[possible]);
        entries = entries.first(possible);
    } while (!entries.empty() && is_possible_with(0));
    return clash;
}

/// "the 5 at r2c3", "the line on the top of r2c3"
std::string name_of_entry(const Board& board, const Statement& entry, const Terms& terms) {
    const AnswerLayer& kind = board.layers().answer(entry.layer);
    const Place place = kind.place_of(board.size(), entry.slot);
    const bool is_cross = entry.claim == Claim{crossed} && !kind.fills_every_place();
    std::string what = kind.noun(entry.claim, terms).one;
    if (is_cross) what = terms.adjectives.crossed.empty() && !kind.has_pencil_marks() ? "cross" : "dot";
    if (!entry.claim.holds && kind.has_pencil_marks()) what = "ruling out of " + what;
    if (!place.side) return concat("the ", what, " at ", place.cell);
    const std::optional<Cell> end = kind.far_end(board, place);
    if (!end) return concat("the ", what, " on ", kind.name_of(board, place));
    if (entry.claim.value == BridgeLines::most)
        what = entry.claim.holds ? "double " + what : "limit of one " + what;
    return concat("the ", what, " between ", place.cell, " and ", *end);
}

std::string describe_mistake(const Board& board, const Statement& entry, const Wording& wording) {
    const AnswerLayer& kind = board.layers().answer(entry.layer);
    if (entry.claim.holds || !kind.has_pencil_marks())
        return name_of_entry(board, entry, wording.terms(entry.layer)) + " is a mistake";
    const Cell cell = kind.place_of(board.size(), entry.slot).cell;
    const std::string digit = kind.noun(entry.claim, wording.terms(entry.layer)).one;
    if (board.slot_at(entry.layer, entry.slot).notes == 0)
        return concat("ruling out the ", digit, " at ", cell, " is a mistake");
    return concat("the pencil marks at ", cell, " leave out the ", digit, ", which is a mistake");
}

/// A step that shows the entry to be wrong, from the board's right entries alone.
std::optional<Hint<Move>> step_against(const Statement& wrong, const Model& model, const Board& board,
                                       const Board& solution, const Wording& wording, const Job& job) {
    const Rules& rules = model.rules();
    std::vector<Statement> right = entries_on(board);
    std::erase_if(right, [&](const Statement& entry) { return !holds_in(solution, entry); });
    const Board mended = with_statements(board.fresh(), right);
    const Truth truth = truth_if_finished(rules, solution);
    const int value =
        board.layers().answer(wrong.layer).final_value(solution.slot_at(wrong.layer, wrong.slot));
    Facts wanted{!rules.fact_of(wrong.layer, wrong.slot, wrong.claim),
                 rules.fact_of(wrong.layer, wrong.slot, {value})};
    std::erase_if(wanted, [&rules](Fact fact) { return !rules.is_seen(fact); });
    return Explainer{model.nothing_known(), mended, wording, {truth, [] { return false; }}, job}.step_to(
        wanted, Difficulty::medium);
}

} // namespace

Hint<Move> point_at_mistake(const Model& model, const Board& board, const Wording& wording, const Job& job) {
    constexpr std::size_t most_spelt_out = 3;
    const Board fresh = board.fresh();
    const std::optional<Board> solution = any_solution(model, fresh, job);
    if (!solution) return {{}, "this puzzle has no solution, so one of its clues must be wrong"};

    // Most puzzles have one solution, and then the first entry that differs from it is wrong by itself.
    const std::vector<Statement> entries = entries_on(board);
    std::vector<Statement> clash{*std::find_if(
        entries.begin(), entries.end(), [&](const Statement& entry) { return !holds_in(*solution, entry); })};
    if (any_solution(model, with_statements(fresh, clash), job))
        clash = smallest_clash(model, fresh, entries, job);

    Hint<Move> hint;
    name_hint(techniques::mistake, hint);
    std::vector<std::string> said;
    for (const Statement& entry : clash) {
        const AnswerLayer& kind = board.layers().answer(entry.layer);
        const Place place = kind.place_of(board.size(), entry.slot);
        hint.areas.push_back({kind.area(board, place), MarkedArea::Role::mistake});
        said.insert(said.begin(), wording.conclusion(entry.layer, place, entry.claim));
        if (!hint.moves.empty()) continue;
        const bool is_pencil_mark = !entry.claim.holds && kind.has_pencil_marks();
        hint.moves = {{place, is_pencil_mark ? Move::Action::add_note : Move::Action::erase,
                       is_pencil_mark ? entry.claim.value : marked, entry.layer}};
        hint.sentence = describe_mistake(board, entry, wording);
        point_near(kind.area(board, place), board.size(), hint);
        hint.where = "there is a mistake in the marked area";
    }
    if (clash.size() > most_spelt_out) {
        hint.sentence = "the entries in the red frames can't all be right, so take one of them back";
    } else if (clash.size() > 1) {
        hint.sentence = concat("it can't be that ", listed(said), ", so take one of them back");
    } else if (const auto step = step_against(clash.front(), model, board, *solution, wording, job)) {
        hint.sentence += ".\n" + step->sentence;
        std::copy_if(step->areas.begin(), step->areas.end(), std::inserter(hint.areas, hint.areas.begin()),
                     [](const MarkedArea& area) {
                         return area.role != MarkedArea::Role::target || !area.label.empty();
                     });
    }
    return hint;
}

std::vector<teaching::WrongEntry> engine::wrong_entries(const Genre& genre, const Board& board,
                                                        const Job& job) {
    const std::shared_ptr<const Model> model = Model::of(genre, board);
    const std::optional<Board> solution = only_solution(*model, board, job);
    std::vector<teaching::WrongEntry> wrong;
    if (!solution && any_solution(*model, board, job)) return wrong;
    for (const Statement& entry : entries_on(board)) {
        const bool is_right =
            solution ? holds_in(*solution, entry)
                     : any_solution(*model, with_statements(board.fresh(), {&entry, 1}), job).has_value();
        if (is_right) continue;
        const AnswerLayer& kind = board.layers().answer(entry.layer);
        wrong.push_back({name_of_entry(board, entry, genre.terms(entry.layer)),
                         kind.area(board, kind.place_of(board.size(), entry.slot))});
    }
    return wrong;
}

} // namespace gridplay::logic

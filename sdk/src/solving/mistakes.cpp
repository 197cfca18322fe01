#include "solving/mistakes.hpp"

#include "solving/solutions.hpp"
#include "techniques/one_rule.hpp"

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

std::string describe_mistake(const Rules& rules, Fact fact, const Wording& wording) {
    const Claim claim = rules.meaning_of(fact).claim;
    const AnswerLayer& kind = rules.layer_of(fact);
    if (kind.is_on_sides()) return concat("it is a mistake that ", wording.conclusion({fact}));
    const std::string noun = wording.noun_for(fact).one;
    const std::string place = wording.place_of(fact);
    if (!claim.holds) return concat("ruling out the ", noun, " at ", place, " is a mistake");
    return concat("the ", noun == "gap" ? "cross" : noun, " at ", place, " is a mistake");
}

} // namespace

Hint<Move> point_at_mistake(const Model& model, const Board& board, const Wording& wording, const Job& job) {
    constexpr std::size_t most_spelt_out = 3;
    const Rules& rules = model.rules();
    const Board fresh = board.fresh();
    const std::optional<Board> solution = any_solution(model, fresh, job);
    if (!solution) return {{}, "this puzzle has no solution, so one of its clues must be wrong"};

    // Most puzzles have one solution, and then the first entry that differs from it is wrong by itself.
    const std::vector<Statement> entries = entries_on(board);
    std::vector<Statement> clash{*std::find_if(
        entries.begin(), entries.end(), [&](const Statement& entry) { return !holds_in(*solution, entry); })};
    if (any_solution(model, with_statements(fresh, clash), job))
        clash = smallest_clash(model, fresh, entries, job);

    Hint<Move> hint{.difficulty = name_of(Difficulty::easy), .technique = "mistake"};
    std::vector<std::string> said;
    for (const Statement& entry : clash) {
        const Fact fact = rules.fact_of(entry.layer, entry.slot, entry.claim);
        const AnswerLayer& kind = rules.layer_of(fact);
        const Place place = rules.place_of(fact);
        hint.areas.push_back({kind.area(board, place), MarkedArea::Role::mistake});
        said.insert(said.begin(), wording.conclusion({fact}));
        if (!hint.moves.empty()) continue;
        const bool is_pencil_mark = !entry.claim.holds && kind.fills_every_place();
        hint.moves = {{place, is_pencil_mark ? Move::Action::add_note : Move::Action::erase,
                       is_pencil_mark ? entry.claim.value : marked, entry.layer}};
        hint.sentence = describe_mistake(rules, fact, wording);
    }
    if (clash.size() > most_spelt_out) {
        hint.sentence = "the entries in the red frames can't all be right, so take one of them back";
    } else if (clash.size() > 1) {
        hint.sentence = concat("it can't be that ", listed(said), ", so take one of them back");
    }
    return hint;
}

} // namespace gridplay::logic

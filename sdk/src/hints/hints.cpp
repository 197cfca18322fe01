#include "hints/explainer.hpp"
#include "hints/hint_writer.hpp"
#include "hints/mistakes.hpp"
#include "solving/solutions.hpp"
#include "techniques/ladder.hpp"

#include <gridplay/logic/puzzle/steps.hpp>

#include <chrono>

namespace gridplay::logic {

namespace {

std::optional<Board> solution_from_here(const Model& model, const Board& board, const Job& job) {
    if (model.last_solution) {
        const Truth truth = truth_if_finished(model.rules(), *model.last_solution);
        const Facts stated = stated_by(model.rules(), board);
        if (std::all_of(stated.begin(), stated.end(), [&](Fact fact) { return truth.is_true(fact); }))
            return model.last_solution;
    }
    std::optional<Board> found = any_solution(model, board, job);
    if (found) model.last_solution = found;
    return found;
}

/// What the solution has that the board lacks. With `counts_gaps`, that includes the places that stay empty.
std::vector<Statement> still_to_come(const Rules& rules, const Board& board, const Board& solution,
                                     bool counts_gaps) {
    std::vector<Statement> statements;
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        const AnswerLayer& kind = board.layers().answer(layer);
        for (int index = 0; index < kind.slot_count(board.size()); ++index) {
            const Slot& slot = board.slot_at(layer, index);
            const int wanted = kind.final_value(solution.slot_at(layer, index));
            const bool is_missing = kind.final_value(slot) != wanted || (counts_gaps && slot.value == blank);
            if (!is_missing || !rules.is_playable(layer, index)) continue;
            statements.push_back({layer, index, {wanted}});
            // There may have to be a bridge, though not of just that many.
            Slot with_some = slot;
            kind.show(with_some, {0, false});
            if (rules.has_many_values(layer) && wanted != 0 &&
                kind.final_value(with_some) != kind.final_value(slot))
                statements.push_back({layer, index, {0, false}});
        }
    }
    return statements;
}

/// Those of the statements that hold in every solution. Nothing if the search stops first.
std::optional<std::vector<Statement>> backbone_of(const Model& model, const Board& board,
                                                  std::vector<Statement> statements,
                                                  const std::function<bool()>& should_stop) {
    while (!statements.empty()) {
        std::optional<Board> other;
        const SolutionCount found = for_each_solution(model, board, {1, should_stop, statements},
                                                      [&](const Board& solution) { other = solution; });
        if (!other) return found.are_all ? std::optional{statements} : std::nullopt;
        std::erase_if(statements, [&](const Statement& statement) { return !holds_in(*other, statement); });
    }
    return statements;
}

Hint<Move> solvers_answer(const Board& board, const Statement& statement, const Wording& wording,
                          std::string_view lead) {
    const AnswerLayer& kind = board.layers().answer(statement.layer);
    const Place place = kind.place_of(board.size(), statement.slot);
    Slot shown = board.slot(statement.layer, place);
    kind.show(shown, statement.claim);
    Hint<Move> hint{.sentence = concat(lead, wording.conclusion(statement.layer, place, statement.claim)),
                    .areas = {{kind.area(board, place)}}};
    name_hint(techniques::search, hint);
    hint.where = "no step that can be explained is left. The next press gives the solver's answer";
    add_moves_between(board.slot(statement.layer, place), shown, kind,
                      {.place = place, .layer = statement.layer}, hint.moves);
    return hint;
}

/// A player who is pencilling in a cell hasn't yet ruled out the digits that are still to come.
Board without_fresh_notes(Board board, const Board& before) {
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        for (int index = 0; Slot & slot : board.slots(layer)) {
            if (before.slot_at(layer, index++).notes == 0) slot.notes = 0;
        }
    }
    return board;
}

/// Whether easy steps lead from the hint's moves to one of the facts.
bool follows_easily(const Facts& facts, const Hint<Move>& hint, const Genre& genre, Board board) {
    for (const Move& move : hint.moves) engine::move(genre, board, move);
    const std::shared_ptr<const Model> model = Model::of(genre, board);
    Knowledge knowledge = model->nothing_known();
    knowledge.learn_all(stated_by(model->rules(), as_noted(board)));
    knowledge.follow_all();
    return std::any_of(facts.begin(), facts.end(), [&](Fact fact) { return knowledge.is_true(fact); });
}

constexpr std::string_view by_search =
    "no step that can be explained was found. A search of all the choices shows that ";

Hint<Move> hint_in_kits_names(const Genre& genre, const Board& played, const Job& job) {
    constexpr std::chrono::seconds time_to_compare{3};
    const std::shared_ptr<const Model> model = Model::of(genre, played);
    const Rules& rules = model->rules();
    const Wording wording{rules, genre.all_terms()};

    const Board board = as_noted(played);
    const std::optional<Board> solution = solution_from_here(*model, board, job);
    if (!solution) {
        // An entry matters more than a pencil mark.
        const bool has_wrong_entry = board == played || !any_solution(*model, played, job);
        return point_at_mistake(*model, has_wrong_entry ? played : board, wording, job);
    }
    const Truth truth = truth_if_finished(rules, *solution);
    const Explainer::Solution known{truth, [&] { return only_solution(*model, board, job).has_value(); }};
    if (std::optional<Hint<Move>> step =
            Explainer{model->nothing_known(), board, wording, known, job}.next_step())
        return std::move(*step);

    const std::vector<Statement> missing = still_to_come(rules, board, *solution, false);
    if (missing.empty()) return {{}, "the puzzle is already complete"};
    const auto deadline = std::chrono::steady_clock::now() + time_to_compare;
    const auto certain = backbone_of(
        *model, board, missing, [&] { return job.stopped() || std::chrono::steady_clock::now() > deadline; });
    job.throw_if_stopped();
    if (!certain)
        return solvers_answer(board, missing.front(), wording,
                              "no step that can be explained was found. In a solution, ");
    if (!certain->empty()) return solvers_answer(board, certain->front(), wording, by_search);
    return solvers_answer(
        board, missing.front(), wording,
        "this puzzle has several solutions, and no further entry is in all of them. In one, ");
}

} // namespace

Hint<Move> engine::hint(const Genre& genre, const Board& board, const Job& job) {
    Hint<Move> hint = hint_in_kits_names(genre, board, job);
    hint.technique = genre.syllabus.name_for(hint.technique);
    return hint;
}

Hint<Move> engine::reason_for(const Genre& genre, const Board& before, const Board& after, const Job& job) {
    const std::shared_ptr<const Model> model = Model::of(genre, before);
    const Rules& rules = model->rules();
    const Wording wording{rules, genre.all_terms()};
    const Board start = as_noted(before);
    const Board end = as_noted(without_fresh_notes(after, before));
    const std::optional<Board> solution = solution_from_here(*model, end, job);
    if (!solution) return hint(genre, after, job);

    const Truth truth = truth_if_finished(rules, *solution);
    const Explainer::Solution known{truth, [&] { return only_solution(*model, start, job).has_value(); }};
    Explainer explainer{model->nothing_known(), start, wording, known, job};
    const Facts news = explainer.news_among(stated_by(rules, end));
    if (news.empty()) return {};
    const Hint<Move> own = hint_in_kits_names(genre, before, job);
    std::optional<Hint<Move>> step = explainer.step_to(news, Difficulty::expert, own.technique);
    // A player may take a hard step in their head, and enter only what follows from it.
    if (!step && own.difficulty != name_of(Difficulty::easy) && follows_easily(news, own, genre, before))
        step = own;
    if (!step) return {{}, wording.conclusion({news.front()})};
    step->technique = genre.syllabus.name_for(step->technique);
    return std::move(*step);
}

Board engine::with_notes_for_practice(const Genre& genre, const Board& board, const Job& job) {
    const std::vector<MarkedArea> areas = hint(genre, board, job).where_areas;
    if (std::none_of(areas.begin(), areas.end(), [](const MarkedArea& area) { return area.is_candidate(); }))
        return board;

    const std::shared_ptr<const Model> model = Model::of(genre, board);
    const Rules& rules = model->rules();
    const Showing showing{rules, board};
    Knowledge knowledge = model->nothing_known();
    knowledge.learn_all(stated_by(rules, as_noted(board)));
    knowledge.follow_all([&](const Knowledge::Step& step) { return showing.is_silent(step); });
    Board noted = board;
    for (int variable = 1; variable < rules.end_of_seen(); ++variable) {
        const Fact fact = Fact::numbered(variable);
        const Rules::Meaning meaning = rules.meaning_of(fact);
        if (!rules.layer_of(fact).has_pencil_marks()) continue;
        Slot& slot = noted.slot_at(meaning.layer, meaning.slot);
        slot.ruled_out = 0;
        if (knowledge.is_open(fact) && meaning.claim.value > 0) slot.notes |= 1U << meaning.claim.value;
    }
    return noted;
}

std::optional<Hint<Move>> next_step(Rules& rules, const Board& board, const Job& job) {
    rules.finish();
    std::vector<Terms> terms;
    for (const AnswerLayer* layer : board.layers().answers())
        terms.push_back(layer->terms({"mark", "marks"}));
    const Wording wording{rules, terms};
    const Truth no_solution{rules.variable_count()};
    const Explainer::Solution unknown_one{no_solution, [] { return false; }};
    if (std::optional<Hint<Move>> step =
            Explainer{Knowledge{rules}, board, wording, unknown_one, job}.next_step())
        return step;

    const Model model{rules};
    const std::optional<Board> solution = any_solution(model, board, job);
    if (!solution) return std::nullopt;
    const auto certain = backbone_of(model, board, still_to_come(rules, board, *solution, true),
                                     [&job] { return job.stopped(); });
    if (!certain) throw Stopped{};
    if (certain->empty()) return std::nullopt;
    return solvers_answer(board, certain->front(), wording, by_search);
}

std::optional<Board> deduce(Rules& rules, const Board& board, Difficulty hardest, const Job& job) {
    rules.finish();
    Knowledge knowledge{rules};
    Deduction deduction{knowledge, hardest, nullptr, [&job] { job.throw_if_stopped(); }};
    if (!knowledge.learn_all(stated_by(rules, board)) || !deduction.run()) return std::nullopt;
    Board deduced = board;
    enter_values(rules, knowledge.truth(), deduced);
    return deduced;
}

} // namespace gridplay::logic

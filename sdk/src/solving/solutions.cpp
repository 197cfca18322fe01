#include "solving/solutions.hpp"

#include "model/subjects.hpp"
#include "search/search.hpp"

#include <chrono>

namespace gridplay::logic {

namespace {

Facts facts_where(const Rules& rules, const std::function<bool(const Statement&)>& holds) {
    Facts facts;
    for (int variable = 1; variable < rules.end_of_seen(); ++variable) {
        if (holds(rules.meaning_of(Fact::numbered(variable)))) facts.push_back(Fact::numbered(variable));
    }
    return facts;
}

Facts unlisted_facts(const Rules& rules) {
    for (int layer = 0; layer < rules.board().layers().answer_count(); ++layer) {
        if (rules.values(layer).back() == unlisted)
            return facts_where(rules,
                               [](const Statement& statement) { return statement.claim.value == unlisted; });
    }
    return {};
}

enum class Ending : std::uint8_t { complete, cut_short, needs_more_values };

/// Those whose values are all listed in the model, less those that the narrower one had.
Ending visit_listed(const Model& model, const Model* narrower, const Board& board, const SolutionQuery& query,
                    const std::function<void(const Board&)>& visit, SolutionCount& found) {
    constexpr std::size_t most_bytes = std::size_t{24} << 20U;
    const Rules& rules = model.rules();
    search::Search search{model.network(), stated_by(rules, board)};
    if (narrower != nullptr) {
        search.require_any(facts_where(rules, [&](const Statement& statement) {
            return statement.claim.value == unlisted ||
                   narrower->rules().fact_of(statement.layer, statement.slot, statement.claim) == never;
        }));
    }
    Facts denials;
    for (const Statement& doubted : query.doubted) {
        denials.push_back(!rules.fact_of(doubted.layer, doubted.slot, doubted.claim));
        search.prefer(denials.back());
    }
    if (!denials.empty()) search.require_any(denials);

    const Facts too_large = unlisted_facts(rules);
    Ending ending = Ending::complete;
    search::Outcome outcome = search::Outcome::stopped;
    while (found.count < query.most && (outcome = search.find(query.should_stop)) == search::Outcome::found) {
        if (std::any_of(too_large.begin(), too_large.end(),
                        [&](Fact fact) { return search.solution().is_true(fact); })) {
            ending = Ending::needs_more_values;
            for (const Fact fact : too_large) search.require_any({!fact});
            continue;
        }
        Board solution = board.fresh();
        enter_values(rules, search.solution(), solution);
        ++found.count;
        visit(solution);
        if (query.should_stop() || (found.count > 1 && search.learnt_bytes() > most_bytes)) break;
        search.exclude_solution();
    }
    found.nodes += search.decisions() + 1;
    return outcome == search::Outcome::none ? ending : Ending::cut_short;
}

/// A rule that no entries could meet is named, as it is most likely a slip in the clues.
std::string why_no_solution(const Genre& genre, const Board& fresh) {
    const std::shared_ptr<const Model> model = Model::of(genre, fresh);
    for (const Rule& rule : model->rules().list()) {
        if (!rule.shape && rule.facts.empty() && rule.least > 0 && rule.condition == always &&
            rule.broken_words != nullptr)
            return concat("no solution meets all the clues: ", filled(rule.broken_words, rule.subject));
    }
    return "no solution meets all the clues";
}

struct Offer {
    std::ptrdiff_t length;
    Moves moves;
};

} // namespace

SolutionCount for_each_solution(const Model& model, const Board& board, const SolutionQuery& query,
                                const std::function<void(const Board&)>& visit) {
    SolutionCount found;
    Ending ending = visit_listed(model, nullptr, board, query, visit, found);
    try {
        for (std::shared_ptr<const Model> last; ending == Ending::needs_more_values;) {
            const Model& narrower = last ? *last : model;
            std::shared_ptr<const Model> wider = narrower.widened(board);
            ending = visit_listed(*wider, &narrower, board, query, visit, found);
            last = std::move(wider);
        }
    } catch (const TooManyFacts&) {
        // What has been found stands, though there may be more.
    }
    found.are_all = ending == Ending::complete;
    return found;
}

std::optional<Board> any_solution(const Model& model, const Board& board, const Job& job) {
    std::optional<Board> found;
    const SolutionQuery query{1, [&job] { return job.stopped(); }};
    if (!for_each_solution(model, board, query, [&](const Board& solution) { found = solution; }).are_all &&
        !found)
        throw Stopped{};
    return found;
}

const std::optional<Board>& only_solution(const Model& model, const Board& board, const Job& job) {
    Board fresh = board.fresh();
    if (!model.last_counted || model.last_counted->fresh != fresh) {
        std::optional<Board> found;
        const SolutionCount counted = for_each_solution(model, fresh, {2, [&job] { return job.stopped(); }},
                                                        [&](const Board& solution) { found = solution; });
        job.throw_if_stopped();
        if (counted.count != 1 || !counted.are_all) found.reset();
        model.last_counted = {std::move(fresh), std::move(found)};
    }
    return model.last_counted->only_solution;
}

bool holds_in(const Board& solution, const Statement& statement) {
    const Slot& slot = solution.slot_at(statement.layer, statement.slot);
    return (solution.layers().answer(statement.layer).final_value(slot) == statement.claim.value) ==
           statement.claim.holds;
}

Moves moves_towards(const Board& board, const Board& solution) {
    Moves erasures;
    Moves entries;
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        const AnswerLayer& kind = board.layers().answer(layer);
        entries.reserve(entries.size() + board.slots(layer).size());
        for (std::size_t slot = 0; slot < board.slots(layer).size(); ++slot) {
            const int wanted = kind.final_value(solution.slots(layer)[slot]);
            if (kind.final_value(board.slots(layer)[slot]) == wanted) continue;
            const Place place = kind.place_of(board.size(), static_cast<int>(slot));
            if (wanted == kind.final_value({})) {
                erasures.push_back({place, Move::Action::erase, marked, layer});
            } else {
                entries.push_back({place, Move::Action::put, wanted, layer});
            }
        }
    }
    entries.insert(entries.begin(), erasures.begin(), erasures.end());
    return entries;
}

/// Offers the solutions that are nearest to what is on the board.
Verdict engine::solve(const Genre& genre, const Board& board, const Task& task, Answers<Move>& answers,
                      std::uint64_t most) {
    constexpr std::size_t most_counted = 1000;
    constexpr std::chrono::seconds time_to_count{1};
    const std::size_t bytes_each = 2 * sizeof(Move) * static_cast<std::size_t>(side_count(board.size()));
    const std::size_t offered =
        std::clamp<std::uint64_t>(task.job.memory_bytes() / bytes_each, 1, std::max<std::uint64_t>(most, 1));
    const std::size_t counted = std::max(offered, most_counted);

    std::vector<Offer> offers;
    std::size_t visited = 0;
    const auto start = std::chrono::steady_clock::now();
    const auto should_stop = [&] {
        return task.job.stopped() ||
               (most == 1 && visited > 1 && std::chrono::steady_clock::now() - start > time_to_count);
    };
    const Board fresh = board.fresh();
    const SolutionCount found = for_each_solution(
        *Model::of(genre, fresh), fresh, {counted + 1, should_stop}, [&](const Board& solution) {
            ++visited;
            Offer offer{0, moves_towards(board, solution)};
            offer.length = std::count_if(offer.moves.begin(), offer.moves.end(),
                                         [](const Move& move) { return move.action == Move::Action::put; });
            if (offered > 1 || offers.empty()) return offers.push_back(std::move(offer));
            if (offer.length < offers.front().length) offers.front() = std::move(offer);
        });
    answers.add_nodes(found.nodes);
    if (found.count == 0 && !found.are_all) return Verdict::unproven();
    if (found.count == 0) {
        answers.set_solution_count("0");
        return Verdict::unsolvable(why_no_solution(genre, fresh));
    }

    std::stable_sort(offers.begin(), offers.end(),
                     [](const Offer& a, const Offer& b) { return a.length < b.length; });
    for (const Offer& offer : std::span{offers}.first(std::min(offered, offers.size())))
        answers.offer(offer.moves);
    const std::size_t count = std::min(found.count, counted);
    if (found.are_all || count > 1) answers.set_solution_count(concat(count));
    if (found.are_all) return {GP_SHORTEST, count > 1 ? concat("this puzzle has ", count, " solutions") : ""};
    return Verdict::unproven(count > 1 ? concat("this puzzle has at least ", count, " solutions")
                                       : "the search ended before a second solution was ruled out");
}

} // namespace gridplay::logic

#include "model/subjects.hpp"
#include "puzzle/model.hpp"
#include "techniques/ladder.hpp"
#include "techniques/showing.hpp"

#include <gridplay/logic/puzzle/steps.hpp>

namespace gridplay::logic {

namespace {

/// Why tries at a deal came to nothing, for its author.
struct Setbacks {
    int tries = 0;
    int without_board = 0;
    int breaking_rules = 0;
    int stalled = 0;
    int too_easy = 0;
    int repairs = 0;
    int repairs_kept = 0;
    int repairs_breaking_rules = 0;
    int least_percent_open = 100;
    std::string last_broken{};

    void tell(const Deal& deal, Difficulty difficulty) const {
        deal.explain(concat("Tries at this ", name_of(difficulty), " deal: ", tries));
        const auto line = [&](int count, const std::string& what) {
            if (count > 0) deal.explain(concat("  ", count, ": ", what));
        };
        line(without_board, "solved_board gave no board");
        line(breaking_rules, "solved_board gave a board that " + last_broken);
        line(stalled, concat(name_of(difficulty), " steps couldn't solve it even with every clue; at best ", least_percent_open,
                             "% stayed open. It may have several solutions: give more clues, or write repair"));
        line(too_easy, "easier steps solved it; if no size does better, withhold the difficulty with fewest_cells");
        if (repairs > 0) deal.explain(concat("Repairs: ", repairs, ", of which ", repairs_kept, " were kept"));
        line(repairs_breaking_rules, "repair gave a board that " + last_broken);
    }
};

/// Starts from a solved board, and takes clues away for as long as techniques can still solve it. That also
/// proves that it has one solution.
class Dealer {
public:
    Dealer(const Genre& genre, const Deal& deal, Rng& rng)
        : genre_(genre), deal_(deal), rng_(rng), difficulty_(read_difficulty(deal.options.text("difficulty"))) {}

    Board deal() {
        constexpr int most_tries = 2000;
        constexpr int most_repairs = 100'000;
        for (const AnswerLayer* layer : genre_.layers.answers()) layer->check_size(deal_.size);
        std::optional<Board> board;
        while (!board && setbacks_.tries < most_tries && setbacks_.repairs < most_repairs) {
            ++setbacks_.tries;
            board = try_once();
        }
        setbacks_.tell(deal_, difficulty_);
        if (board) return std::move(*board);
        if (setbacks_.breaking_rules == setbacks_.tries) throw std::logic_error("solved_board gives boards that each " + setbacks_.last_broken);
        throw Error(concat("no ", name_of(difficulty_), " puzzle of that size was found; try another size or difficulty"));
    }

private:
    std::optional<Board> try_once() {
        deal_.job.throw_if_stopped();
        std::optional<Board> solved = genre_.solved_board(deal_, rng_);
        if (!solved) return give_up(setbacks_.without_board);
        if (!is_a_solution(*solved)) return give_up(setbacks_.breaking_rules);
        if (!make_solvable(*solved)) return give_up(setbacks_.stalled);
        Board board = with_every_given(*solved);
        remove_givens(board, *solved);
        remove_clues(board, *solved);
        if (is_won_by_easier_steps(board, *solved)) return give_up(setbacks_.too_easy);
        return board;
    }

    static std::nullopt_t give_up(int& times) {
        ++times;
        return std::nullopt;
    }

    bool is_a_solution(const Board& solved) {
        const std::shared_ptr<const Model> model = Model::of(genre_, solved);
        if (count_unfilled(model->rules(), solved) > 0) {
            setbacks_.last_broken = "has a cell with no value";
            return false;
        }
        const Rule* broken = first_broken_rule(*model, solved);
        if (broken == nullptr) return true;
        std::vector<Terms> terms;
        for (int layer = 0; layer < genre_.layers.answer_count(); ++layer) terms.push_back(genre_.terms(layer));
        const Truth truth = truth_if_finished(model->rules(), solved);
        setbacks_.last_broken = "breaks a rule, as when " + Wording{model->rules(), terms}.how_broken(*broken, truth);
        return false;
    }

    Board with_every_given(const Board& solved) const {
        Board board = solved;
        for (int layer = 0; layer < genre_.layers.answer_count(); ++layer) {
            const bool are_given = genre_.has_givens && genre_.layers.answer(layer).fills_every_place();
            for (Slot& slot : board.slots(layer)) slot.is_given = are_given && slot.value != blank;
        }
        return board.fresh();
    }

    /// Returns false if the board's rules have another solution than this one, or none.
    bool deduce(Knowledge& knowledge, const Board& board, Difficulty difficulty, const Truth& solution,
                const std::function<bool()>& is_enough = {}) const {
        Deduction deduction{knowledge, difficulty, &solution, [this] { deal_.job.throw_if_stopped(); }};
        if (!knowledge.learn_all(stated_by(knowledge.rules(), board)) || !deduction.run(is_enough)) return false;
        return std::none_of(knowledge.steps().begin(), knowledge.steps().end(),
                            [&](const Knowledge::Step& step) { return solution.is_false(step.fact); });
    }

    /// A cell for each fact that stays open, with every clue.
    std::vector<Cell> cells_in_doubt(const Board& solved) const {
        const std::shared_ptr<const Model> model = Model::of(genre_, solved);
        const Rules& rules = model->rules();
        const Truth solution = truth_if_finished(rules, solved);
        Knowledge knowledge{rules};
        if (!deduce(knowledge, with_every_given(solved), difficulty_, solution))
            throw std::logic_error("a rule of the puzzle's own forces what is false in a solution");
        std::vector<Cell> in_doubt;
        for (int variable = 1; variable < rules.end_of_seen(); ++variable) {
            if (knowledge.is_open(Fact::numbered(variable))) in_doubt.push_back(rules.place_of(Fact::numbered(variable)).cell);
        }
        facts_on_board_ = rules.end_of_seen();
        return in_doubt;
    }

    /// Even with every clue, deduction may stall. The puzzle then changes its solution where it did, and each
    /// change is kept unless it leaves more in doubt.
    bool make_solvable(Board& solved) {
        const int patience = solved.size().area();
        std::vector<Cell> in_doubt = cells_in_doubt(solved);
        for (int fruitless = 0; !in_doubt.empty() && fruitless < patience; ++fruitless) {
            deal_.job.throw_if_stopped();
            deal_.job.progress(1 - static_cast<double>(in_doubt.size()) / facts_on_board_, "Making it solvable");
            Board repaired = solved;
            if (!genre_.repair(repaired, rng_.pick(in_doubt), rng_)) break;
            ++setbacks_.repairs;
            if (repaired == solved) continue;
            if (!is_a_solution(repaired)) {
                ++setbacks_.repairs_breaking_rules;
                continue;
            }
            std::vector<Cell> left = cells_in_doubt(repaired);
            if (left.size() > in_doubt.size()) continue;
            if (left.size() < in_doubt.size()) fruitless = 0;
            ++setbacks_.repairs_kept;
            solved = std::move(repaired);
            in_doubt = std::move(left);
        }
        setbacks_.least_percent_open = std::min(setbacks_.least_percent_open, (100 * count_of(in_doubt) + facts_on_board_ - 1) / facts_on_board_);
        return in_doubt.empty();
    }

    /// The cell, and its opposite if the puzzle is symmetric. Empty for the second of such a pair.
    std::vector<Cell> cells_going_with(Cell cell, Size size) const {
        const Cell twin = opposite_cell(size, cell);
        if (!genre_.symmetric || twin == cell) return {cell};
        return twin < cell ? std::vector<Cell>{} : std::vector{cell, twin};
    }

    void remove_givens(Board& board, const Board& solved) {
        for (int layer = 0; layer < genre_.layers.answer_count(); ++layer) {
            if (genre_.has_givens && genre_.layers.answer(layer).fills_every_place()) remove_givens_of(layer, board, solved);
        }
    }

    void remove_givens_of(int layer, Board& board, const Board& solved) {
        const Size size = board.size();
        std::vector<Cell> order = those_where(all_cells(size), [&](Cell cell) { return !cells_going_with(cell, size).empty(); });
        rng_.shuffle(order);
        const std::shared_ptr<const Model> model = Model::of(genre_, solved);
        const Truth solution = truth_if_finished(model->rules(), solved);
        const Knowledge nothing_known{model->rules()};
        for (std::size_t done = 0; done < order.size(); ++done) {
            report(done, order.size());
            Board fewer = board;
            Facts taken;
            for (const Cell cell : cells_going_with(order[done], size)) {
                const int value = std::exchange(fewer.slot(layer, {cell}), {}).value;
                if (value != blank) taken.push_back(model->rules().fact_of(layer, size.index_of(cell), {value}));
            }
            // Once they are back, the rest follows as it did before.
            Knowledge knowledge = nothing_known;
            const auto are_back = [&] { return std::all_of(taken.begin(), taken.end(), [&](Fact fact) { return knowledge.is_true(fact); }); };
            if (deduce(knowledge, fewer, difficulty_, solution, are_back) && are_back()) board = std::move(fewer);
        }
    }

    /// Each plane of clues that may be thinned.
    std::vector<int> thinned_planes(const Board& board) const {
        std::vector<int> planes;
        for (int plane = 0; plane < board.plane_count(); ++plane) planes.push_back(plane);
        for (const ClueLayer* layer : genre_.layers.clues()) {
            const int first = genre_.layers.plane_of(*layer);
            const int last = layer->where() == Where::sides ? first + 1 : first;
            if (!layer->is_thinned()) std::erase_if(planes, [&](int plane) { return plane == first || plane == last; });
        }
        return planes;
    }

    void remove_clues(Board& board, const Board& solved) {
        const auto can_weaken = [&](Cell cell, int plane) {
            const int clue = board.clue(cell, plane);
            return clue != blank && genre_.weaker_clue(clue, plane) != clue;
        };
        std::vector<std::pair<std::vector<Cell>, int>> order;
        for (const int plane : thinned_planes(board)) {
            for (const Cell cell : board.clue_cells()) {
                const auto cells = those_where(cells_going_with(cell, board.size()), [&](Cell one) { return can_weaken(one, plane); });
                if (!cells.empty()) order.emplace_back(cells, plane);
            }
        }
        rng_.shuffle(order);
        for (std::size_t done = 0; done < order.size(); ++done) {
            report(done, order.size());
            const auto& [cells, plane] = order[done];
            Board fewer = board;
            for (const Cell cell : cells) fewer.set_clue(cell, genre_.weaker_clue(board.clue(cell, plane), plane), plane);
            const Model model{genre_, fewer};
            Knowledge knowledge{model.rules()};
            if (deduce(knowledge, fewer, difficulty_, truth_if_finished(model.rules(), solved)) && knowledge.unknown_count() == 0)
                board = std::move(fewer);
        }
    }

    /// A win needs no crosses. An easy deal must at least not be won as it stands.
    bool is_won_by_easier_steps(const Board& board, const Board& solved) const {
        const std::shared_ptr<const Model> model = Model::of(genre_, board);
        const Rules& rules = model->rules();
        Board reached = board;
        if (difficulty_ != Difficulty::easy) {
            Knowledge knowledge{rules};
            deduce(knowledge, board, difficulty_ == Difficulty::hard ? Difficulty::medium : Difficulty::easy, truth_if_finished(rules, solved));
            const Showing showing{rules, board};
            for (const Knowledge::Step& step : knowledge.steps()) {
                if (!showing.is_entry(step.fact)) continue;
                const Rules::Meaning meaning = rules.meaning_of(step.fact);
                rules.layer_of(step.fact).show(reached.slots(meaning.layer)[static_cast<std::size_t>(meaning.slot)], meaning.claim);
            }
        }
        return engine::won(genre_, reached);
    }

    void report(std::size_t done, std::size_t all) const {
        deal_.job.throw_if_stopped();
        deal_.job.progress(static_cast<double>(done) / static_cast<double>(all), "Taking clues away");
    }

    const Genre& genre_;
    const Deal& deal_;
    Rng& rng_;
    Difficulty difficulty_;
    Setbacks setbacks_;
    mutable int facts_on_board_ = 1;
};

} // namespace

Board engine::shuffle(const Genre& genre, const Deal& deal, Rng& rng) {
    return Dealer{genre, deal, rng}.deal();
}

} // namespace gridplay::logic

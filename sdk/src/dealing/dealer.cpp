#include "dealing/grader.hpp"
#include "dealing/repairer.hpp"

#include <gridplay/logic/puzzle/steps.hpp>

#include <chrono>
#include <numeric>

namespace gridplay::logic {

namespace {

/// Starts from a solved board, and takes clues away for as long as techniques can still solve it. That also
/// proves that it has one solution.
class Dealer {
public:
    Dealer(const Genre& genre, const Deal& deal, Rng& rng)
        : genre_(genre), deal_(deal), rng_(rng),
          grader_(genre, read_difficulty(deal.options.text("difficulty")), deal.job) {}

    Board deal() {
        constexpr int most_tries = 2000;
        constexpr int most_repairs = 100'000;
        for (const AnswerLayer* layer : genre_.layers.answers()) layer->check_size(deal_.size);
        std::optional<Board> board;
        while (!board && setbacks_.tries < most_tries && setbacks_.repairs < most_repairs) {
            ++setbacks_.tries;
            board = try_once();
            if (!board) tell_if_slow();
        }
        setbacks_.tell(deal_, grader_.difficulty());
        if (board) return std::move(*board);
        if (setbacks_.breaking_rules == setbacks_.tries)
            throw std::logic_error("every board from solved_board " + setbacks_.last_fault);
        throw Error(concat("no ", name_of(grader_.difficulty()),
                           " puzzle of that size was found; try another size or difficulty"));
    }

private:
    std::optional<Board> try_once() {
        deal_.job.throw_if_stopped();
        std::optional<Board> solved = genre_.solved_board(deal_, rng_);
        if (!solved) return give_up(setbacks_.without_board);
        if (!grader_.is_solution(*solved, setbacks_.last_fault)) return give_up(setbacks_.breaking_rules);
        Repairer repairer{genre_, grader_, deal_.job, rng_, setbacks_};
        const bool is_final = layers_of_givens(*solved).empty() && clues_to_weaken(*solved).empty();
        const int repairs_before = setbacks_.repairs;
        if (!repairer.make_solvable(*solved, is_final)) return give_up(setbacks_.stalled);
        // Past that many, starting again is the better bet.
        if (is_final) repairer.make_hard_enough(*solved, setbacks_.repairs - repairs_before);
        Board board = grader_.with_every_given(*solved);
        for (const int layer : layers_of_givens(*solved)) remove_givens(layer, board, *solved);
        remove_clues(board, *solved);
        if (grader_.is_too_easy(board, *solved)) return give_up(setbacks_.too_easy);
        return board;
    }

    /// An author may not wait for the end.
    void tell_if_slow() {
        constexpr std::chrono::seconds between_reports{3};
        const auto now = std::chrono::steady_clock::now();
        if (now - last_told_ < between_reports) return;
        last_told_ = now;
        setbacks_.tell(deal_, grader_.difficulty());
    }

    static std::nullopt_t give_up(int& times) {
        ++times;
        return std::nullopt;
    }

    /// The cell, and its opposite if the puzzle is symmetric. Empty for the second of such a pair.
    std::vector<Cell> cells_going_with(Cell cell, Size size) const {
        const Cell twin = opposite_cell(size, cell);
        if (!genre_.symmetric || twin == cell) return {cell};
        return twin < cell ? std::vector<Cell>{} : std::vector{cell, twin};
    }

    std::vector<int> layers_of_givens(const Board& solved) const {
        std::vector<int> layers;
        for (int layer = 0; layer < genre_.layers.answer_count(); ++layer) {
            if (genre_.deals_givens(solved) && genre_.layers.answer(layer).fills_every_place())
                layers.push_back(layer);
        }
        return layers;
    }

    void remove_givens(int layer, Board& board, const Board& solved) {
        const Size size = board.size();
        std::vector<Cell> order =
            those_where(all_cells(size), [&](Cell cell) { return !cells_going_with(cell, size).empty(); });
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
                if (value != blank)
                    taken.push_back(model->rules().fact_of(layer, size.index_of(cell), {value}));
            }
            if (taken.empty()) continue;
            // Once they are back, the rest follows as it did before.
            Knowledge knowledge = nothing_known;
            const auto are_back = [&] {
                return std::all_of(taken.begin(), taken.end(),
                                   [&](Fact fact) { return knowledge.is_true(fact); });
            };
            if (grader_.deduce(knowledge, fewer, grader_.difficulty(), solution, are_back) && are_back())
                board = std::move(fewer);
        }
    }

    std::vector<int> thinned_planes(const Board& board) const {
        std::vector<int> planes(static_cast<std::size_t>(board.plane_count()));
        std::iota(planes.begin(), planes.end(), 0);
        for (const ClueLayer* layer : genre_.layers.clues()) {
            const int first = genre_.layers.plane_of(*layer);
            const int last = layer->where() == Where::sides ? first + 1 : first;
            if (!layer->is_thinned())
                std::erase_if(planes, [&](int plane) { return plane == first || plane == last; });
        }
        return planes;
    }

    struct Removal {
        std::vector<Cell> cells;
        int plane;
    };

    std::vector<Removal> clues_to_weaken(const Board& board) const {
        std::vector<Removal> removals;
        for (const int plane : thinned_planes(board)) {
            const auto can_weaken = [&](Cell cell) {
                const int clue = board.clue(cell, plane);
                return clue != blank && genre_.weaker_clue(clue, plane) != clue;
            };
            for (const Cell cell : board.clue_cells()) {
                const std::vector<Cell> cells = those_where(cells_going_with(cell, board.size()), can_weaken);
                if (!cells.empty()) removals.push_back({cells, plane});
            }
        }
        return removals;
    }

    void remove_clues(Board& board, const Board& solved) {
        std::vector<Removal> order = clues_to_weaken(board);
        rng_.shuffle(order);
        for (std::size_t done = 0; done < order.size(); ++done) {
            report(done, order.size());
            const int plane = order[done].plane;
            Board fewer = board;
            for (const Cell cell : order[done].cells)
                fewer.set_clue(cell, genre_.weaker_clue(board.clue(cell, plane), plane), plane);
            if (grader_.can_solve(fewer, solved)) board = std::move(fewer);
        }
    }

    void report(std::size_t done, std::size_t all) const {
        deal_.job.throw_if_stopped();
        deal_.job.progress(static_cast<double>(done) / static_cast<double>(all), "Taking clues away");
    }

    const Genre& genre_;
    const Deal& deal_;
    Rng& rng_;
    Grader grader_;
    Setbacks setbacks_;
    std::chrono::steady_clock::time_point last_told_ = std::chrono::steady_clock::now();
};

} // namespace

Board engine::shuffle(const Genre& genre, const Deal& deal, Rng& rng) {
    return Dealer{genre, deal, rng}.deal();
}

} // namespace gridplay::logic

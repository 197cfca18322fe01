#include "solver.hpp"

#include "feature_search.hpp"
#include "frontier.hpp"
#include "vicinity.hpp"

namespace sokoban {

namespace {

using Kind = Frontier::Kind;

/// The matching takes time with the cube of this, and nothing so large would be solved.
constexpr std::size_t most_boxes = 200;

Pushes pushes_of(const Floor& floor, Positions& positions, Frontier::Meeting meeting) {
    Pushes pushes;
    for (Positions::Link link = meeting.pushed; link.parent != Positions::none;
         link = positions.link(link.parent))
        pushes.push_back({link.box, link.way});
    std::reverse(pushes.begin(), pushes.end());
    for (Positions::Link link = meeting.pulled; link.parent != Positions::none;
         link = positions.link(link.parent))
        pushes.push_back({floor.next(link.box, link.way), opposite(link.way)});
    return pushes;
}

class Search {
public:
    Search(const Board& board, const Job& job, Answers<Move>& answers)
        : board_(board), job_(job), answers_(answers),
          boxes_(board.floor->squares_where(board.boxes).size()) {}

    Verdict run() {
        // Enough to prove most small levels, for which nothing else is needed.
        constexpr std::size_t first_look = 20'000;
        if (boxes_ > most_boxes)
            return Verdict::unproven(concat("the solver takes at most ", most_boxes, " boxes"));
        if (std::optional<Verdict> failure = find_any()) return std::move(*failure);
        for (const Vicinity vicinity : {Vicinity{4}, Vicinity{12}}) shorten(vicinity);
        if (boxes_ <= few_boxes && find_shortest(first_look)) return Verdict::shortest();
        for (const Vicinity vicinity : {Vicinity{40}, Vicinity{999}, Vicinity{12, 2}, Vicinity{30, 6}})
            shorten(vicinity);
        return find_shortest(SIZE_MAX) ? Verdict::shortest() : Verdict::unproven();
    }

private:
    static constexpr std::size_t few_boxes = 8;

    bool offer(const Pushes& pushes) {
        const Moves moves = moves_for(board_, pushes);
        if (moves.size() >= best_steps_) return false;
        best_ = pushes;
        best_steps_ = moves.size();
        answers_.offer(moves);
        return true;
    }

    /// Two searches share the time. The one from both ends is the quicker on small and crowded levels, and
    /// only it can prove that there is no solution.
    std::optional<Verdict> find_any() {
        constexpr std::size_t head_start = 500;
        constexpr std::size_t most_work_for_a_plan = 100'000;
        const std::size_t turns_each = boxes_ <= few_boxes ? 8 : 1;
        Positions positions{boxes_};
        std::array frontiers{Frontier{board_, Kind::pushing, positions},
                             Frontier{board_, Kind::pulling, positions}};
        std::optional<FeatureSearch> by_features;
        for (std::size_t turn = 0; !job_.stopped(); ++turn) {
            Frontier& frontier = frontiers[turn % 2];
            if (frontier.is_exhausted())
                return Verdict::unsolvable("every order of pushes leaves some box off its goal");
            if (positions.bytes() + (by_features ? by_features->bytes() : 0) > job_.memory_bytes())
                return Verdict::unproven("the search ran out of memory");
            if (turn == head_start && board_.floor->squares() * boxes_ < most_work_for_a_plan)
                by_features.emplace(board_);
            answers_.add_nodes(1);
            std::optional<Pushes> found;
            if (const std::optional<Frontier::Meeting> meeting = frontier.advance())
                found = pushes_of(*board_.floor, positions, *meeting);
            for (int each = 0;
                 each < 3 && !found && by_features && turn % turns_each == 0 && !by_features->is_exhausted();
                 ++each)
                found = by_features->advance();
            if (found && offer(*found)) return std::nullopt;
        }
        return Verdict::unproven();
    }

    /// For as long as that is worth it.
    void shorten(Vicinity vicinity) {
        constexpr std::size_t least_gain = 50; // One part in this many.
        while (true) {
            const std::size_t before = best_steps_;
            const std::optional<Pushes> nearby = shortest_nearby(board_, best_, vicinity, job_);
            if (!nearby || !offer(*nearby) || (before - best_steps_) * least_gain < before) return;
        }
    }

    /// Returns whether the best is now proven shortest.
    bool find_shortest(std::size_t most_positions) {
        if (job_.stopped()) return false;
        Positions positions{boxes_};
        Frontier frontier{board_, Kind::exact, positions};
        for (std::size_t count = 0; static_cast<std::size_t>(frontier.lower_bound()) < best_steps_; ++count) {
            if (count == most_positions || job_.stopped() || positions.bytes() > job_.memory_bytes())
                return false;
            answers_.add_nodes(1);
            if (const std::optional<Frontier::Meeting> goal = frontier.advance()) {
                offer(pushes_of(*board_.floor, positions, *goal));
                break;
            }
        }
        return true;
    }

    const Board& board_;
    const Job& job_;
    Answers<Move>& answers_;
    std::size_t boxes_;
    Pushes best_;
    std::size_t best_steps_ = SIZE_MAX;
};

} // namespace

Verdict solve(const Board& board, const Task& task, Answers<Move>& answers) {
    const int boxes = board.boxes.count(true);
    if (const int goals = board.floor->goals().count(true); boxes != goals)
        return Verdict::unsolvable(
            concat("it needs as many goals as boxes, but has ", goals, " for ", boxes));
    if (all_on_goals(board)) {
        answers.offer({});
        return Verdict::shortest();
    }
    if (const std::vector<Cell> lost = lost_boxes(board); !lost.empty()) {
        return Verdict::unsolvable(concat("the box at ", name_of(lost.front()), " can never reach a goal"));
    }
    if (board.floor->squares_where(board.boxes).size() !=
        board.floor->squares_where(board.floor->goals()).size()) {
        return Verdict::unsolvable("a goal is walled off from the boxes");
    }
    return Search{board, task.job, answers}.run();
}

} // namespace sokoban

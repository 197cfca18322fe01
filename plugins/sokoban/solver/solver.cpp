#include "solver.hpp"

#include "frontier.hpp"

namespace sokoban {

namespace {

using Kind = Frontier::Kind;

/// The matching takes time with the cube of this, and nothing so large would be solved.
constexpr std::size_t most_boxes = 200;

/// Fills in the walks between the pushes.
Moves moves_of(Board board, Positions& positions, Frontier::Meeting meeting) {
    const Floor& floor = *board.floor;
    std::vector<std::pair<Square, Direction>> pushes;
    for (Positions::Link link = meeting.pushed; link.parent != Positions::none;
         link = positions.link(link.parent))
        pushes.emplace_back(link.box, link.way);
    std::reverse(pushes.begin(), pushes.end());
    for (Positions::Link link = meeting.pulled; link.parent != Positions::none;
         link = positions.link(link.parent)) {
        pushes.emplace_back(floor.next(link.box, link.way), opposite(link.way));
    }
    Moves moves;
    Walk walk{floor};
    for (const auto& [box, way] : pushes) {
        walk.explore(floor.square_at(board.player), board.occupied());
        for (const Direction stride : walk.path_to(floor.next(box, opposite(way))))
            moves.push_back(step(board, {stride}));
        moves.push_back(step(board, {way}));
    }
    return moves;
}

class Search {
public:
    Search(const Board& board, const Job& job, Answers<Move>& answers)
        : board_(board), job_(job), answers_(answers),
          boxes_(board.floor->squares_where(board.boxes).size()) {}

    Verdict run() {
        if (boxes_ > most_boxes)
            return Verdict::unproven(concat("the solver takes at most ", most_boxes, " boxes"));
        if (std::optional<Verdict> failure = find_any()) return std::move(*failure);
        return find_shortest();
    }

private:
    bool is_out_of_room(const Positions& positions) const { return positions.bytes() > job_.memory_bytes(); }

    /// Boxes that must be packed in a certain order are hard to push in and easy to pull out, and other
    /// levels are the other way round.
    std::optional<Verdict> find_any() {
        Positions positions{boxes_};
        std::array frontiers{Frontier{board_, Kind::pushing, positions},
                             Frontier{board_, Kind::pulling, positions}};
        for (std::size_t turn = 0; !job_.stopped(); ++turn) {
            Frontier& frontier = frontiers[turn % 2];
            if (frontier.is_exhausted())
                return Verdict::unsolvable("every order of pushes leaves some box off its goal");
            if (is_out_of_room(positions)) return Verdict::unproven("the search ran out of memory");
            answers_.add_nodes(1);
            if (const std::optional<Frontier::Meeting> meeting = frontier.advance()) {
                best_ = moves_of(board_, positions, *meeting);
                answers_.offer(best_);
                return std::nullopt;
            }
        }
        return Verdict::unproven();
    }

    Verdict find_shortest() {
        Positions positions{boxes_};
        Frontier frontier{board_, Kind::exact, positions};
        while (frontier.lower_bound() < std::ssize(best_)) {
            if (job_.stopped() || is_out_of_room(positions)) return Verdict::unproven();
            answers_.add_nodes(1);
            if (const std::optional<Frontier::Meeting> goal = frontier.advance()) {
                answers_.offer(moves_of(board_, positions, *goal));
                break;
            }
        }
        return Verdict::shortest();
    }

    const Board& board_;
    const Job& job_;
    Answers<Move>& answers_;
    std::size_t boxes_;
    Moves best_;
};

} // namespace

Verdict solve(const Board& board, const Task& task, Answers<Move>& answers) {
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

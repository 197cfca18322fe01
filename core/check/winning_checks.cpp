// Checks that play a whole game: by hints, by input, and with wrong answers.

#include "core/check/trial.hpp"
#include "core/solving/hint.hpp"

#include <gridplay/text/move_reader.hpp>

#include <set>

namespace gridplay::core {

namespace {

using MoveList = std::vector<std::string>;

MoveList single_moves(const Trial& trial, std::string_view moves) {
    MoveList list;
    trial.puzzle.apply(trial.board, moves,
                       [&](std::string_view move, std::int64_t) { list.emplace_back(move); });
    return list;
}

std::string joined(const Trial& trial, const MoveList& list) {
    std::string moves;
    for (const std::string& move : list) trial.puzzle.append_move(moves, move);
    return moves;
}

/// Empty if the solver finds none.
MoveList solution_from_here(const Trial& trial) {
    const Claim claim = trial.ask_solver(2);
    return claim.solutions.empty() ? MoveList{} : single_moves(trial, claim.solutions.back());
}

void for_plainest_deals(Trial& trial, std::uint64_t seeds, const std::function<void()>& visit) {
    for (const Preset& kind : trial.plainest_kinds()) {
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            trial.choose(kind.size, "", seed);
            trial.board = trial.dealt_board();
            visit();
        }
    }
}

void hints_win(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    if (!puzzle.abilities().has_own_hints()) {
        trial.require_solver();
        trial.note_examined();
        trial.remark = "they are the solver's own moves";
        return;
    }
    for_plainest_deals(trial, 3, [&] {
        const std::size_t solver_needs = puzzle.abilities().solves() ? solution_from_here(trial).size() : 0;
        const std::size_t most =
            100 + 20 * std::max<std::size_t>(
                           solver_needs, static_cast<std::size_t>(puzzle.standing(trial.board).size.area()));
        std::set<std::string> seen;
        while (!puzzle.is_won(trial.board)) {
            trial.require(seen.insert(trial.text()).second, "following the hints leads round in a circle");
            trial.require(seen.size() < most, concat("following ", most, " hints doesn't win"));
            trial.require(puzzle.standing(trial.board).status.phase == Phase::playing,
                          "following the hints leads to a board that is lost or stuck");
            Job job{puzzle.budget()};
            const HintText hint = own_hint(puzzle, trial.board, trial.options, job);
            if (hint.moves.empty() && !hint.sentence.empty() && puzzle.info().unique_deals)
                trial.warning =
                    concat("on ", quote(trial.text()), " the hints end with ", quote(hint.sentence));
            if (hint.moves.empty()) break;
            trial.play(hint.moves);
        }
        if (!puzzle.is_won(trial.board) && solver_needs > 0)
            trial.require(trial.ask_solver(2).report.verdict != GP_UNSOLVABLE,
                          "following the hints leads to a board that can't be solved");
    });
}

/// Tries the controls at random until they give a step towards the win.
class InputSearch {
public:
    /// `visited` has the boards on which steps were only part of a move.
    InputSearch(Trial& trial, MoveList& solution, std::set<std::string>& visited)
        : trial_(trial), solution_(solution), visited_(visited) {
        for (const std::string& move : solution) {
            try {
                MoveReader reader{move};
                if (aims_.size() < most_aims) aims_.push_back(rect_of(reader.cell()).inset(0.5F));
            } catch (const Error&) {
                return;
            }
        }
    }

    /// Plays the step and takes it off the solution. Returns false if the controls give none.
    bool step() {
        constexpr int tries_between_reports = 20'000;
        const Rect bounds = trial_.puzzle.standing(trial_.board).bounds;
        for (int attempt = 0; attempt < most_tries; ++attempt) {
            if (attempt % tries_between_reports == 0) {
                trial_.tell_parent();
                if (std::any_of(steps_.begin(), steps_.end(),
                                [this](const std::string& step) { return goes_part_of_the_way(step); }))
                    return true;
            }
            const Rect area = aims_.empty() || trial_.rng.coin() ? bounds : trial_.rng.pick(aims_);
            const Reaction reaction =
                trial_.puzzle.input(trial_.board, trial_.ui, trial_.random_event(area), trial_.options);
            if (reaction.kind != GP_MOVED || !steps_.insert(reaction.text).second) continue;
            last_new_ = attempt;
            if (follows_solution(reaction.text)) return true;
        }
        return std::any_of(steps_.begin(), steps_.end(),
                           [this](const std::string& step) { return leads_to_a_shorter_solution(step); });
    }

    /// New steps were still turning up, so the right one may only have been missed.
    bool was_cut_short() const { return last_new_ > most_tries / 2 || steps_.size() > most_solved; }

private:
    static constexpr int most_tries = 300'000;
    static constexpr std::size_t most_aims = 3;
    static constexpr std::size_t most_solved = 2000;

    bool follows_solution(const std::string& step) {
        const State next = trial_.after(trial_.board, step);
        if (!next) return false;
        MoveList rest = solution_;
        for (const std::string& move : single_moves(trial_, step)) {
            const auto found = std::find(rest.begin(), rest.end(), move);
            if (found == rest.end()) return false;
            rest.erase(found);
        }
        const State end = trial_.after(next, joined(trial_, rest));
        if (!end || !trial_.puzzle.is_won(end)) return false;
        trial_.play(step);
        solution_ = std::move(rest);
        return true;
    }

    /// A move may take two goes, as a second bridge does. The first differs from it only at its end.
    bool goes_part_of_the_way(const std::string& step) {
        const auto is_alike = [&](const std::string& move) {
            return move.size() == step.size() && move.starts_with(step.substr(0, step.size() - 1));
        };
        const State next = std::any_of(solution_.begin(), solution_.end(), is_alike)
                               ? trial_.after(trial_.board, step)
                               : nullptr;
        const State end = next ? trial_.after(next, joined(trial_, solution_)) : nullptr;
        if (!end || !trial_.puzzle.is_won(end) || !visited_.insert(trial_.puzzle.format(next)).second)
            return false;
        trial_.play(step);
        return true;
    }

    bool leads_to_a_shorter_solution(const std::string& step) {
        const State next = was_cut_short() || !trial_.puzzle.abilities().solves()
                               ? nullptr
                               : trial_.after(trial_.board, step);
        if (!next) return false;
        trial_.tell_parent();
        const State here = std::exchange(trial_.board, next);
        const bool wins = trial_.puzzle.is_won(next);
        MoveList rest = wins ? MoveList{} : solution_from_here(trial_);
        trial_.board = here;
        if (!wins && (rest.empty() || rest.size() >= solution_.size())) return false;
        trial_.play(step);
        solution_ = std::move(rest);
        return true;
    }

    Trial& trial_;
    MoveList& solution_;
    std::set<std::string>& visited_;
    std::vector<Rect> aims_; ///< The cells that the next moves name, where the pointer goes half the time.
    std::set<std::string> steps_;
    int last_new_ = 0;
};

/// For a puzzle with no solver.
MoveList solution_by_hints(const Trial& trial) {
    constexpr int most_hints = 2000;
    std::string moves;
    State board = trial.board;
    for (int count = 0; board && count < most_hints; ++count) {
        if (trial.puzzle.is_won(board)) return single_moves(trial, moves);
        Job job{trial.puzzle.budget()};
        const HintText hint = own_hint(trial.puzzle, board, trial.options, job);
        if (hint.moves.empty()) break;
        trial.puzzle.append_move(moves, hint.moves);
        board = trial.after(board, hint.moves);
    }
    return {};
}

void input_wins(Trial& trial) {
    const bool has_solver = trial.puzzle.abilities().solves();
    if (!has_solver && !trial.puzzle.abilities().has_own_hints()) trial.require_solver();
    for_plainest_deals(trial, 1, [&] {
        MoveList solution = has_solver ? solution_from_here(trial) : solution_by_hints(trial);
        std::set<std::string> visited;
        while (!solution.empty() && !trial.puzzle.is_won(trial.board)) {
            InputSearch search{trial, solution, visited};
            const bool stepped = search.step();
            if (!stepped && search.was_cut_short())
                throw NotApplicable{"the controls give too many steps to try"};
            trial.require(stepped, stepped ? ""
                                           : concat("no input plays ", quote(solution.front()),
                                                    " or any other step towards the win"));
        }
    });
}

void require_unique_deals(const Trial& trial) {
    if (!trial.puzzle.info().unique_deals) throw NotApplicable{"it doesn't say that its deals are unique"};
    trial.require_solver();
}

void one_solution(Trial& trial) {
    const Puzzle& puzzle = trial.puzzle;
    require_unique_deals(trial);
    trial.for_each_deal([&] {
        trial.board = trial.dealt_board();
        Job job{puzzle.budget()};
        std::set<std::string> ends;
        const auto note_end = [&](std::string_view moves) {
            ends.insert(puzzle.format(puzzle.apply(trial.board, moves).state));
        };
        const SolverTask task{trial.board, trial.options, job};
        puzzle.prepare(task);
        job.set_deadline(steady_seconds() + 10);
        const bool lists = puzzle.abilities().lists_solutions();
        const std::string count =
            puzzle.solve(task, lists ? std::optional<std::uint64_t>{2} : std::nullopt, note_end)
                .solution_count;
        if (!count.empty()) trial.require(count == "1", concat("the deal has ", count, " solutions"));
        if (lists || ends.size() > 1) trial.require(ends.size() <= 1, "the deal has several solutions");
    });
}

/// Moves that count, from the puzzle's list or from its controls.
MoveList moves_to_try(Trial& trial) {
    constexpr int tries = 60;
    const Puzzle& puzzle = trial.puzzle;
    MoveList moves = puzzle.abilities().lists_moves() ? puzzle.legal_moves(trial.board) : MoveList{};
    for (int attempt = 0; attempt < tries; ++attempt) moves.push_back(trial.random_step());
    std::erase_if(moves, [&](const std::string& move) {
        return !trial.after(trial.board, move) || puzzle.apply(trial.board, move).cost == 0;
    });
    return moves;
}

/// Spoils the solution in a few places at a time: a move is left out, added, or replaced by another.
void only_the_solution_wins(Trial& trial) {
    constexpr int tries = 4000;
    const Puzzle& puzzle = trial.puzzle;
    require_unique_deals(trial);
    for_plainest_deals(trial, 3, [&] {
        const MoveList solution = solution_from_here(trial);
        const MoveList others = moves_to_try(trial);
        if (solution.empty() || others.empty()) return;
        const std::string solved = puzzle.format(puzzle.apply(trial.board, joined(trial, solution)).state);
        for (int attempt = 0; attempt < tries; ++attempt) {
            MoveList spoilt = solution;
            for (int left = trial.rng.between(1, 4); left > 0; --left) {
                if (trial.rng.coin() && !spoilt.empty())
                    spoilt.erase(spoilt.begin() + trial.rng.below(static_cast<int>(spoilt.size())));
                if (trial.rng.coin())
                    spoilt.insert(trial.rng.coin() ? spoilt.begin() : spoilt.end(), trial.rng.pick(others));
            }
            const State end = trial.after(trial.board, joined(trial, spoilt));
            const bool contradicts = end && puzzle.is_won(end) && puzzle.format(end) != solved;
            if (contradicts) trial.play(joined(trial, spoilt));
            trial.require(!contradicts, "a board counts as won, though it is not the deal's one solution");
        }
    });
}

} // namespace

std::vector<Check> winning_checks() {
    return {{"hints lead to the win", hints_win},
            {"input can reach the win", input_wins},
            {"unique deals have one solution", one_solution},
            {"only the one solution wins", only_the_solution_wins}};
}

} // namespace gridplay::core

#pragma once

#include <gridplay/puzzle/job.hpp>
#include <gridplay/logic/reasoner.hpp>

#include <chrono>

namespace gridplay::logic {

struct Solutions {
    std::vector<Board> boards;
    bool are_all = false;
    std::uint64_t nodes = 0;
};

namespace inner {

/// Backtracking. Most puzzles need only a few guesses. One that meets many dead ends is begun again, and each
/// guess is then chosen by trying every open fact both ways.
class Backtracker {
public:
    Backtracker(Reasoner& reasoner, std::size_t most, const Job& job, double seconds_to_count)
        : reasoner_(reasoner), most_(most), job_(job), time_to_count_(seconds_to_count) {}

    Solutions run() {
        if (!reasoner_.propagate()) return {{}, true};
        const std::size_t known = reasoner_.known().size();
        found_.are_all = search();
        if (dead_ends_ < most_dead_ends) return std::move(found_);
        reasoner_.forget_after(known);
        looks_ahead_ = true;
        std::vector<Board> earlier = std::exchange(found_.boards, {});
        found_.are_all = search();
        if (earlier.size() > found_.boards.size()) found_.boards = std::move(earlier);
        return std::move(found_);
    }

private:
    static constexpr int most_dead_ends = 2000;
    static constexpr std::uint64_t nodes_between_asks = 16;

    bool is_out_of_time() {
        has_several_ = has_several_ || found_.boards.size() > 1;
        return job_.stopped() || (has_several_ && std::chrono::steady_clock::now() - start_ > time_to_count_);
    }

    /// Returns whether it looked everywhere.
    bool search() {
        while (true) {
            if (found_.boards.size() == most_ || (!looks_ahead_ && dead_ends_ >= most_dead_ends))
                return false;
            if ((++found_.nodes % nodes_between_asks == 0 || looks_ahead_) && is_out_of_time()) return false;
            std::optional<Fact> guess;
            if (!reasoner_.propagate() || (looks_ahead_ && !look_ahead(guess))) {
                ++dead_ends_;
                return true;
            }
            if (reasoner_.knows_all()) {
                enter_solution(found_.boards.emplace_back(reasoner_.rules().board()), reasoner_);
                dead_ends_ = 0;
                return true;
            }
            if (!guess || !reasoner_.is_open(*guess)) guess = guess_in_tightest_rule();
            const std::size_t known = reasoner_.known().size();
            reasoner_.learn(*guess);
            if (!search()) return false;
            reasoner_.forget_after(known);
            reasoner_.learn(!*guess);
        }
    }

    Fact guess_in_tightest_rule() const {
        std::uint32_t tightest = Reasoner::no_rule;
        int fewest = INT_MAX;
        for (std::uint32_t rule = 0; rule < reasoner_.rule_count() && fewest > 2; ++rule) {
            const Tally& tally = reasoner_.tally(rule);
            if (tally.open == 0 || tally.open >= fewest || tally.allowed().least == 0) continue;
            fewest = tally.open;
            tightest = rule;
        }
        if (tightest != Reasoner::no_rule) {
            const Facts& facts = reasoner_.rules().list()[tightest].facts;
            return *std::find_if(facts.begin(), facts.end(),
                                 [this](Fact fact) { return reasoner_.is_open(fact); });
        }
        std::size_t variable = 0;
        while (!reasoner_.is_open(Fact::numbered(variable))) ++variable;
        return Fact::numbered(variable);
    }

    /// How many facts would follow, or nothing if a contradiction would.
    std::optional<std::size_t> reach_of(Fact fact) {
        const std::size_t known = reasoner_.known().size();
        reasoner_.learn(fact);
        const bool is_possible = reasoner_.follow(INT_MAX);
        const std::size_t reach = reasoner_.known().size() - known;
        reasoner_.forget_after(known);
        return is_possible ? std::optional{reach} : std::nullopt;
    }

    /// Learns each fact whose opposite is impossible, and picks the guess that settles most either way.
    /// Returns false at a contradiction.
    bool look_ahead(std::optional<Fact>& guess) {
        std::size_t best = 0;
        for (std::size_t variable = 0; variable < reasoner_.rules().variable_count(); ++variable) {
            const Fact fact = Fact::numbered(variable);
            if (!reasoner_.is_open(fact)) continue;
            const std::optional<std::size_t> if_true = reach_of(fact);
            const std::optional<std::size_t> if_false = if_true ? reach_of(!fact) : std::nullopt;
            if (!if_false) {
                reasoner_.learn(if_true ? fact : !fact);
                if (!reasoner_.propagate()) return false;
                best = 0;
            } else if (*if_true * *if_false > best) {
                best = *if_true * *if_false;
                guess = fact;
            }
        }
        return true;
    }

    Reasoner& reasoner_;
    std::size_t most_;
    const Job& job_;
    std::chrono::duration<double> time_to_count_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool has_several_ = false;
    Solutions found_;
    int dead_ends_ = 0;
    bool looks_ahead_ = false;
};

} // namespace inner

/// Up to `most` solutions that agree with all that is on the board. It ends early if the job is stopped, or
/// if it has several after `seconds_to_count`.
inline Solutions find_solutions(const Rules& rules, const Board& board, std::size_t most, const Job& job,
                                double seconds_to_count = INFINITY) {
    Reasoner reasoner{rules};
    reasoner.learn_all(rules.stated_by(board));
    return inner::Backtracker{reasoner, most, job, seconds_to_count}.run();
}

} // namespace gridplay::logic

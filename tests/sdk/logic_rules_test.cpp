// Each kind of rule against brute force: in the win check, the search and the techniques.

#include "core/jobs/job.hpp"
#include "hints/showing.hpp"
#include "random_models.hpp"
#include "search/search.hpp"
#include "solving/solutions.hpp"
#include "techniques/ladder.hpp"

#include <gmock/gmock.h>

namespace gridplay::logic {
namespace {

class LogicRules : public testing::TestWithParam<std::string> {
protected:
    static constexpr std::uint64_t seeds = 24;

    static RandomModel model_for(std::uint64_t seed) { return random_model(GetParam(), seed, seed % 4 != 0); }

    static std::vector<Board> found_by_search(const Rules& rules, const Board& board) {
        std::vector<Board> found;
        const SolutionQuery query{SIZE_MAX, [] { return false; }};
        EXPECT_TRUE(for_each_solution(Model{rules}, board, query, [&](const Board& solution) {
                        found.push_back(solution);
                    }).are_all);
        return found;
    }

    /// Some of a solution's values.
    static Board part_of(const Board& solution, Rng& rng) {
        Board part = solution;
        for (Slot& slot : part.slots(0)) {
            if (rng.below(3) != 0) slot = {};
        }
        return part;
    }

    static std::vector<Truth> truths_agreeing_with(const Rules& rules, const std::vector<Board>& solutions,
                                                   const Board& part) {
        std::vector<Truth> truths;
        const Facts stated = stated_by(rules, part);
        for (const Board& solution : solutions) {
            const Truth truth = truth_if_finished(rules, solution);
            if (std::all_of(stated.begin(), stated.end(), [&](Fact fact) { return truth.is_true(fact); }))
                truths.push_back(truth);
        }
        return truths;
    }

    static bool holds_in_all(Fact fact, const std::vector<Truth>& truths) {
        return std::none_of(truths.begin(), truths.end(),
                            [fact](const Truth& truth) { return truth.is_false(fact); });
    }

    core::Job host;
    Job job{host.abi()};
};

TEST_P(LogicRules, TheWinCheckAndTheSearchAgreeWithBruteForce) {
    std::size_t all_solutions = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const RandomModel model = model_for(seed);
        const Model checked{*model.rules};
        std::size_t solutions = 0;
        model.for_each_board([&](const Board& board, bool passes) {
            solutions += passes ? 1 : 0;
            if (seed < seeds / 4) {
                ASSERT_EQ(first_broken_rule(checked, board) == nullptr, passes) << seed;
            }
        });
        std::set<std::vector<int>> found;
        for (const Board& solution : found_by_search(*model.rules, model.board)) {
            std::vector<int> values;
            for (const Slot& slot : solution.slots(0)) values.push_back(slot.value);
            ASSERT_TRUE(found.insert(values).second) << seed;
            for (const auto& passes : model.tests) ASSERT_TRUE(passes(solution)) << seed;
        }
        ASSERT_EQ(found.size(), solutions) << seed;
        all_solutions += solutions;
    }
    EXPECT_GT(all_solutions, seeds);
}

TEST_P(LogicRules, EveryReasonInTheSearchHoldsInEverySolution) {
    int reasons = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        // With the search's own facts, which the test above has shown to be right for the rest.
        const RandomModel model = random_model(GetParam(), seed, false);
        const search::Network network{*model.rules};
        std::vector<Truth> solutions;
        for (search::Search all{network, {}}; all.find([] { return false; }) == search::Outcome::found;
             all.exclude_solution())
            solutions.push_back(all.solution());
        const auto is_impossible = [&](const Facts& facts) {
            return std::none_of(solutions.begin(), solutions.end(), [&](const Truth& truth) {
                return std::all_of(facts.begin(), facts.end(),
                                   [&](Fact fact) { return truth.is_true(fact); });
            });
        };

        search::Propagation propagation{network};
        search::Trail& trail = propagation.trail;
        const auto can_force = [&](Fact unit) { return trail.force(unit, {}); };
        if (!std::all_of(network.units.begin(), network.units.end(), can_force) || !propagation.run())
            continue;
        Rng rng{seed};
        for (int decisions = 0; decisions < 150; ++decisions) {
            const Fact decided{rng.below(2 * network.variable_count)};
            if (trail.length() == network.variable_count && trail.level() > 0) propagation.go_back_to(0);
            if (!trail.is_open(decided)) continue;
            trail.decide(decided);
            const bool holds = propagation.run();
            Truth earlier = trail.truth();
            for (int index = trail.length() - 1; index > trail.start_of(trail.level()); --index, ++reasons) {
                earlier.unset(trail[index]);
                Facts reason;
                propagation.add_reason(trail[index], trail.cause_of(trail[index]), reason);
                for (const Fact fact : reason) ASSERT_TRUE(earlier.is_true(fact)) << seed;
                reason.push_back(!trail[index]);
                ASSERT_TRUE(is_impossible(reason)) << seed;
            }
            if (holds) continue;
            Facts conflict;
            propagation.add_conflict(conflict);
            for (const Fact fact : conflict) ASSERT_TRUE(trail.is_true(fact)) << seed;
            ASSERT_TRUE(is_impossible(conflict)) << seed;
            ++reasons;
            propagation.go_back_to(rng.below(trail.level()));
        }
    }
    EXPECT_GT(reasons, 20);
}

TEST_P(LogicRules, EveryDeductionAndHintIsTrueAndHintsStopOnlyWhenNothingIsForced) {
    int steps = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const RandomModel model = model_for(seed);
        Rules& rules = *model.rules;
        const std::vector<Board> solutions = model.solutions();
        Rng rng{seed};
        for (int tries = 0; tries < 4 && !solutions.empty(); ++tries) {
            Board board = part_of(rng.pick(solutions), rng);
            const std::vector<Truth> possible = truths_agreeing_with(rules, solutions, board);
            for (const Fact fact : stated_by(rules, deduce(rules, board, Difficulty::hard, job).value()))
                ASSERT_TRUE(holds_in_all(fact, possible)) << seed;

            while (const std::optional<Hint<Move>> hint = next_step(rules, board, job)) {
                const Board before = board;
                for (const Move& move : hint->moves) {
                    const bool is_denial = move.action == Move::Action::cross_out && move.value != crossed;
                    board.layers().answer(0).show(board.slot(0, move.place), {move.value, !is_denial});
                }
                ASSERT_NE(board, before) << seed << hint->sentence;
                for (const Fact fact : stated_by(rules, board))
                    ASSERT_TRUE(holds_in_all(fact, possible)) << seed << hint->sentence;
                ++steps;
            }
            const Showing showing{rules, board};
            for (Fact fact = Fact::numbered(1); rules.is_seen(fact); ++fact.code)
                ASSERT_FALSE(showing.is_entry(fact) && holds_in_all(fact, possible)) << seed;
        }
    }
    EXPECT_GT(steps, 10);
}

/// So what a difficulty can solve doesn't depend on the order in which its steps are found.
TEST_P(LogicRules, KnowingMoreNeverLosesADeduction) {
    if (GetParam() == "careless_own_rules")
        GTEST_SKIP() << "a rule isn't woken by a fact that it doesn't watch";
    int compared = 0;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const RandomModel model = model_for(seed);
        const std::vector<Board> solutions = found_by_search(*model.rules, model.board);
        Rng rng{seed};
        for (int tries = 0; tries < 8 && !solutions.empty(); ++tries) {
            const Board solution = rng.pick(solutions);
            const Facts some = stated_by(*model.rules, part_of(solution, rng));
            const Facts others = stated_by(*model.rules, part_of(solution, rng));
            const Difficulty difficulty =
                rng.pick(std::array{Difficulty::easy, Difficulty::medium, Difficulty::hard});
            Knowledge less{*model.rules};
            Knowledge more{*model.rules};
            ASSERT_TRUE(less.learn_all(some) && more.learn_all(some) && more.learn_all(others));
            for (Knowledge* knowledge : {&less, &more})
                ASSERT_TRUE(Deduction(*knowledge, difficulty, nullptr, [] {}).run());
            for (const Knowledge::Step& step : less.steps()) {
                ASSERT_TRUE(more.is_true(step.fact) || !model.rules->is_seen(step.fact))
                    << seed << ' ' << name_of(difficulty);
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 50);
}

INSTANTIATE_TEST_SUITE_P(Each, LogicRules, testing::ValuesIn(kinds_of_rule()),
                         [](const auto& kind) { return kind.param; });

std::size_t count_solutions(Size size, const AnswerLayer& layer,
                            const std::function<void(Rules&)>& state_rules) {
    const Board board{size, Layers{layer}};
    Rules rules{board};
    state_rules(rules);
    rules.finish();
    return for_each_solution(Model{rules}, board, {SIZE_MAX, [] { return false; }}, [](const Board&) {})
        .count;
}

TEST(LogicCounts, RegionsLoopsAndLatinSquaresHaveTheirPublishedCounts) {
    // OEIS A059525 with the empty set, A140517 twice, A003763 and A002860.
    static constexpr CenterLines through_centers{};
    EXPECT_EQ(
        count_solutions({4, 4}, layer_for(Entry::marks), [](Rules& rules) { one_region(rules, marked); }),
        11506U + 1);
    EXPECT_EQ(count_solutions({3, 3}, layer_for(Entry::edges), one_loop), 213U);
    EXPECT_EQ(count_solutions({4, 4}, layer_for(Entry::edges), one_loop), 9349U);
    const auto through_every_cell = [](Rules& rules) {
        one_loop(rules);
        for (const Cell cell : rules.board().cells()) loop_visits(rules, cell, always, {});
    };
    EXPECT_EQ(count_solutions({6, 6}, through_centers, through_every_cell), 1072U);
    const auto latin = [](Rules& rules) {
        for (const Group& line : rows_and_columns({4, 4})) rules.all_different(line);
    };
    EXPECT_EQ(count_solutions({4, 4}, layer_for(Entry::digits), latin), 576U);
}

TEST(LogicCounts, PiecesAndPolyominoesHaveTheirPublishedCounts) {
    int joined = 0;
    int in_one_piece = 0;
    for (unsigned bits = 1; bits < 1U << 9; ++bits) {
        const auto is_chosen = [bits](Cell cell) { return has_bit(bits, Size{3, 3}.index_of(cell)); };
        joined += are_joined(those_where(all_cells({3, 3}), is_chosen)) ? 1 : 0;
        in_one_piece += pieces_where({3, 3}, is_chosen).size() == 1 ? 1 : 0;
    }
    std::size_t polyominoes = 0;
    for (int cells = 1; cells <= 9; ++cells) polyominoes += polyominoes_in(all_cells({3, 3}), cells).size();
    EXPECT_EQ(joined, 218);
    EXPECT_EQ(in_one_piece, 218);
    EXPECT_EQ(polyominoes, 218U);
}

TEST(LogicCounts, TheRectanglesOverACellAreAllThoseThatAreFree) {
    const Size size{5, 4};
    Rng rng{22};
    for (int tries = 0; tries < 200; ++tries) {
        const Cell cell = rng.cell(size);
        const std::array taken{rng.cell(size), rng.cell(size)};
        const auto is_free = [&](Cell each) { return !lists(taken, each); };
        const std::optional<int> area = rng.coin() ? std::optional{rng.between(1, 8)} : std::nullopt;
        std::vector<std::vector<Cell>> wanted;
        for (const Cell last : size.cells()) {
            for (const Group& group : blocks(size, {last.column + 1, last.row + 1})) {
                const int count = count_of(group.cells);
                const int usable =
                    count_where(group.cells, [&](Cell each) { return each == cell || is_free(each); });
                if (lists(group.cells, cell) && usable == count && area.value_or(count) == count)
                    wanted.push_back(group.cells);
            }
        }
        EXPECT_THAT(rectangles_over(size, cell, area, is_free), testing::UnorderedElementsAreArray(wanted));
    }
}

TEST(RandomShapes, EveryLatinSquareOfFourComesUp) {
    Rng rng{4};
    std::set<std::string> seen;
    for (int tries = 0; tries < 30'000; ++tries)
        seen.insert(write_grid(random_latin_square(4, rng), symbol_of));
    EXPECT_EQ(seen.size(), 576U);
}

TEST(RandomShapes, RoomsDivideTheGridAndRegionsAreOnePiece) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Rng rng{seed};
        const Size size{rng.between(3, 9), rng.between(3, 9)};
        for (const auto& rooms :
             {random_rooms(all_cells(size), 3, 6, rng), random_rectangles(size, 8, rng)}) {
            std::vector<Cell> covered;
            for (const std::vector<Cell>& room : rooms) {
                EXPECT_TRUE(are_joined(room)) << seed;
                covered.insert(covered.end(), room.begin(), room.end());
            }
            std::sort(covered.begin(), covered.end());
            EXPECT_EQ(covered, all_cells(size)) << seed;
        }
        const std::vector<Cell> thin = random_region(size, size.area(), rng, true);
        EXPECT_TRUE(are_joined(thin)) << seed;
        for (const Group& square : blocks(size, {2, 2}))
            EXPECT_LT(count_where(square.cells,
                                  [&](Cell cell) { return std::count(thin.begin(), thin.end(), cell) > 0; }),
                      4)
                << seed;
    }
}

} // namespace
} // namespace gridplay::logic

// The logic kit against brute force and published counts.

#include "tests/support/puzzles.hpp"

#include <gridplay/logic.hpp>

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using logic::Entry;
using logic::Fact;

logic::Rules random_rules(Rng& rng, Size size) {
    logic::Rules rules{{size, Entry::marks}};
    for (int left = rng.between(2, 12); left > 0; --left) {
        std::vector<Cell> cells = logic::all_cells(size);
        rng.shuffle(cells);
        cells.resize(static_cast<std::size_t>(rng.between(2, 5)));
        logic::Facts facts;
        for (const Cell cell : cells) facts.push_back(rules.is(cell, rng.below(4) == 0 ? 0 : 1));
        const int least = rng.below(3);
        rng.below(5) == 0 ? rules.one_of({0, 2}, facts, {})
                          : rules.between(least, least + rng.below(2), facts, {});
    }
    rules.finish();
    return rules;
}

/// Each solution has a bit for each variable.
std::vector<unsigned> by_brute_force(const logic::Rules& rules) {
    std::vector<unsigned> solutions;
    for (unsigned bits = 0; bits < 1U << rules.variable_count(); ++bits) {
        const auto holds = [bits](const logic::Rule& rule) {
            const auto count = std::count_if(rule.facts.begin(), rule.facts.end(), [bits](Fact fact) {
                return (((bits >> fact.variable()) & 1U) == 0) == fact.is_denial();
            });
            return count >= rule.least && count <= rule.most && ((rule.banned >> count) & 1U) == 0;
        };
        if (std::all_of(rules.list().begin(), rules.list().end(), holds)) solutions.push_back(bits);
    }
    return solutions;
}

bool holds_in_all(Fact fact, const std::vector<unsigned>& solutions) {
    return std::all_of(solutions.begin(), solutions.end(), [fact](unsigned bits) {
        return (((bits >> fact.variable()) & 1U) == 0) == fact.is_denial();
    });
}

TEST(LogicKit, CountsDeductionsAndHintsAgreeWithBruteForceOnRandomRules) {
    const core::Job host;
    const Job job{host.abi()};
    std::map<logic::Difficulty, int> steps;
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        Rng rng{seed};
        const logic::Rules rules = random_rules(rng, {3, 3});
        const std::vector<unsigned> solutions = by_brute_force(rules);
        const logic::Solutions found = logic::find_solutions(rules, rules.board(), 1000, job);
        ASSERT_TRUE(found.are_all);
        ASSERT_EQ(found.boards.size(), solutions.size()) << seed;
        if (solutions.empty()) continue;

        logic::Reasoner deduced{rules};
        ASSERT_TRUE(logic::Deducer(deduced, logic::Difficulty::hard).run()) << seed;
        for (const Fact fact : deduced.known()) ASSERT_TRUE(holds_in_all(fact, solutions)) << seed;
        logic::Reasoner hinted{rules};
        while (const std::optional<logic::Step> step = logic::Explainer{hinted, {}}.next_step(job)) {
            for (const Fact fact : step->facts) ASSERT_TRUE(holds_in_all(fact, solutions)) << seed;
            hinted.learn_all(step->facts);
            ++steps[step->difficulty];
        }
        ASSERT_GE(hinted.known().size(), deduced.known().size()) << seed;
    }
    EXPECT_EQ(steps.size(), 3U);
}

TEST(LogicKit, WhatADifficultyDeducesDoesNotDependOnTheOrderOfTheRules) {
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        Rng rng{seed};
        const logic::Rules rules = random_rules(rng, {4, 3});
        logic::Rules reversed{rules.board()};
        for (auto rule = rules.list().rbegin(); rule != rules.list().rend(); ++rule)
            reversed.between(0, 0, {}, {}) = *rule;
        reversed.finish();
        for (const logic::Difficulty difficulty : {logic::Difficulty::medium, logic::Difficulty::hard}) {
            logic::Reasoner first{rules};
            logic::Reasoner second{reversed};
            if (!logic::Deducer{first, difficulty}.run() || !logic::Deducer{second, difficulty}.run() ||
                by_brute_force(rules).empty())
                continue;
            ASSERT_THAT(first.known(), testing::UnorderedElementsAreArray(second.known())) << seed;
        }
    }
}

std::size_t count_solutions(Size size, Entry entry, const std::function<void(logic::Rules&)>& state_rules) {
    const core::Job host;
    logic::Rules rules{{size, entry}};
    state_rules(rules);
    rules.finish();
    return logic::find_solutions(rules, rules.board(), 100'000, Job{host.abi()}).boards.size();
}

TEST(LogicKit, RegionsLoopsAndOrdersHaveTheirPublishedCounts) {
    // OEIS A059525 with the empty set, A140517, and a half and a sixth of the 576 Latin squares of order 4.
    EXPECT_EQ(count_solutions({3, 3}, Entry::marks,
                              [](logic::Rules& rules) { logic::one_region(rules, logic::marked); }),
              218U + 1);
    EXPECT_EQ(count_solutions({3, 3}, Entry::edges, logic::one_loop), 213U);
    EXPECT_EQ(count_solutions({4, 4}, Entry::edges, logic::one_loop), 9349U);
    for (const int signs : {1, 2}) {
        const auto state_rules = [signs](logic::Rules& rules) {
            for (const logic::Group& line : logic::rows_and_columns({4, 4})) rules.all_different(line);
            for (int column = 0; column < signs; ++column) rules.less({0, column}, {0, column + 1});
        };
        EXPECT_EQ(count_solutions({4, 4}, Entry::digits, state_rules), signs == 1 ? 288U : 96U);
    }
}

TEST(LogicKit, CellsAreJoinedJustWhenTheyAreARegion) {
    int joined = 0;
    for (unsigned bits = 0; bits < 1U << 9; ++bits) {
        const auto is_chosen = [bits](Cell cell) { return ((bits >> Size{3, 3}.index_of(cell)) & 1U) != 0; };
        joined += logic::are_joined(logic::those_where(logic::all_cells({3, 3}), is_chosen)) ? 1 : 0;
    }
    EXPECT_EQ(joined, 218 + 1);
}

TEST(LogicKit, AClueApartFromItsLineIsDimmedOrBroken) {
    logic::Board board{{3, 1}, Entry::marks};
    logic::Rules rules{board};
    const logic::Group line = logic::row(board.size(), 0);
    rules.exactly(1, rules.are(line.cells), line.subject.with_clue_at({0, -1}));
    rules.finish();
    EXPECT_FALSE(logic::Marking(rules, board).look_of({0, -1}).is_met);
    board.enter({0, 0}, logic::marked);
    EXPECT_TRUE(logic::Marking(rules, board).look_of({0, -1}).is_met);
    board.enter({0, 2}, logic::marked);
    EXPECT_TRUE(logic::Marking(rules, board).look_of({0, -1}).is_broken);
    EXPECT_TRUE(logic::Marking(rules, board).look_of({0, 2}).is_wrong);
}

} // namespace
} // namespace gridplay::test

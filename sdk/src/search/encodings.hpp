#pragma once

#include "model/shape.hpp"
#include "search/network.hpp"

// Each kind of rule, as clauses, limits and propagators.
namespace gridplay::logic::search {

void encode(const OwnRule& own, const Rule& rule, Network& network);
void encode(const Sum& sum, const Rule& rule, Network& network);
void encode(const DifferentSum& sum, const Rule& rule, Network& network);
void encode(const Table& table, const Rule& rule, Network& network);
void encode(const Connected& connected, const Rule& rule, Network& network);
void encode(const NoLoops& no_loops, const Rule& rule, Network& network);
void encode(const SingleLoop& loop, const Rule& rule, Network& network);
void encode(const SizedRegions& regions, const Rule& rule, Network& network);
void encode(const Islands& islands, const Rule& rule, Network& network);

void encode(const PieceChoice& choice, const Rule& rule, Network& network);
void encode(const Less& less, const Rule& rule, Network& network);

/// Every line of runs together, as what they settle between them needs no clauses.
void encode_all_runs(Network& network);
inline void encode(const Runs& /*runs*/, const Rule& /*rule*/, Network& /*network*/) {}

// These only repeat other rules.
inline void encode(const DifferentDigits& /*digits*/, const Rule& /*rule*/, Network& /*network*/) {}
inline void encode(const RegionsOfTheirSize& /*regions*/, const Rule& /*rule*/, Network& /*network*/) {}
inline void encode(const LatinSquare& /*square*/, const Rule& /*rule*/, Network& /*network*/) {}

/// Each fact and then its opposite, so that half an event is the fact's place, and an odd one is a denial.
inline Facts both_ways(const Facts& facts) {
    Facts watched;
    watched.reserve(2 * facts.size());
    for (const Fact fact : facts) watched.insert(watched.end(), {fact, !fact});
    return watched;
}

} // namespace gridplay::logic::search

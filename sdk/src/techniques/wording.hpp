#pragma once

#include "techniques/tally.hpp"

namespace gridplay::logic {

/// Facts and rules as a person would say them.
class Wording {
public:
    /// There are terms for each layer of answers.
    Wording(const Rules& rules, std::vector<Terms> terms) : rules_(&rules), terms_(std::move(terms)) {}

    /// Why a count forces the fact: "row 4 has only one place left for a 7".
    std::string why(const Rule& rule, Fact forced, const Truth& truth) const;
    /// "row 5 would have no place for a 3"
    std::string how_broken(const Rule& rule, const Truth& truth) const;

    /// "r4c2 is 7". The facts say the same of several places, or rule several digits out of one.
    std::string conclusion(const Facts& facts) const;
    /// The same for one claim, which may have no fact.
    std::string conclusion(int layer, const Place& place, Claim claim) const;
    /// "r4c2 would be 7", for one link of a chain.
    std::string consequence(Fact fact) const;

    /// "r4c2", "the top of r4c2"
    std::string place_of(Fact fact) const;
    /// What a rule counts, if all its facts are of one kind.
    std::optional<Noun> noun_for(const Rule& rule) const;
    /// "a 7", "three lines"
    static std::string counted(int count, const Noun& noun);

    Noun noun_for(Fact fact) const;

private:
    Phrase phrase_for(Fact fact) const;

    const Rules* rules_;
    Array<Terms> terms_;
};

} // namespace gridplay::logic

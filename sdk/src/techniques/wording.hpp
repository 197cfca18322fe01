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

    /// "r4c2 is 7", "r1c1 and r1c2 can't be 3, and r1c5 can't be 4". Places that it can't name are those
    /// with the label, or else the framed ones.
    std::string conclusion(const Facts& facts, std::string_view label = "") const;
    /// Whether the conclusion tells that one's place from the others by a "×" after its label.
    bool needs_a_cross(Fact fact, const Facts& all) const;
    /// What follows "suppose" or "if".
    std::string supposing(Fact fact) const;
    /// A conclusion for one claim, which may have no fact.
    std::string conclusion(int layer, const Place& place, Claim claim) const;
    /// "r4c2", "the top of r4c2"
    std::string place_of(Fact fact) const;
    /// "r1c1 and r1c2", "the two marked sides"
    std::string places_of(const Facts& facts) const;
    /// "r1c1 or r1c2", "one of the marked sides"
    std::string choice_among(const Facts& facts) const;
    /// For a hint to mark.
    std::vector<Subject> subjects_of(const Facts& facts) const;
    /// "there are only two ways to {goal} {condition}. In both,"
    static std::string ways_to(std::string_view goal, int count, std::string_view condition);
    /// What a rule counts, if all its facts are of one kind.
    std::optional<Noun> noun_for(const Rule& rule) const;
    /// "three", "12"
    static std::string in_words(int count);
    /// "a 7", "three lines"
    static std::string counted(int count, const Noun& noun);

    Noun noun_for(Fact fact) const;
    const Terms& terms(int layer) const { return terms_[layer]; }

private:
    /// How a clause's places are shown.
    struct Marks {
        std::string label;
        bool are_all_ours;
    };

    Phrase phrase_for(Fact fact) const;
    std::vector<Facts> by_claim(const Facts& facts) const;
    /// Cells that lose the same digits go together.
    std::vector<Facts> by_digits_lost(const Facts& facts) const;
    /// The facts say the same of each of their places.
    std::string clause(const Facts& facts, const Marks& marks) const;
    /// Nothing if they are too many, or aren't cells.
    std::optional<std::string> listed_cells(Facts facts, std::string_view last_word) const;
    /// "cells", "sides", "ways"
    std::string_view word_for_places(Fact fact) const;

    const Rules* rules_;
    Array<Terms> terms_;
};

/// A reason's words, and then what follows from them.
std::string joined(std::string_view words, std::string_view conclusion);
/// With a capital, unless it begins with a cell's name, which then gets "Cell" before it.
std::string as_sentence_start(std::string words);

} // namespace gridplay::logic

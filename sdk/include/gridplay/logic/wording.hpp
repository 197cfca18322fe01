#pragma once

#include <gridplay/puzzle/info.hpp>
#include <gridplay/logic/deduction.hpp>

namespace gridplay::logic {

/// For a puzzle whose cells are something, and don't have something: {"shaded", "unshaded"}.
struct Adjectives {
    std::string_view marked{};
    std::string_view crossed{};
};

/// What hints call the player's marks or lines.
struct Terms {
    Noun thing{};
    Adjectives adjectives{};
};

/// Facts and rules as a person would say them.
class Wording {
public:
    Wording(const Reasoner& reasoner, Terms terms)
        : reasoner_(&reasoner), rules_(&reasoner.rules()), thing_(std::move(terms.thing)),
          adjectives_(terms.adjectives) {}

    /// "row 4 has only one place left for a 7"
    std::string why(std::uint32_t index, bool facts_are_true) const {
        const Rule& rule = rules_->list()[index];
        if (const char* own = facts_are_true || rule.deduce ? rule.needed_words : rule.full_words)
            return filled(own, rule);
        const Tally& tally = reasoner_->tally(index);
        const std::string subject = filled("{}", rule);
        const Fact fact = rule.facts.front();
        if (!facts_are_true && tally.trues == 0) return concat(subject, " takes no ", noun_for(fact).many);
        if (!facts_are_true)
            return concat(subject, " already has ", tally.trues == 1 ? "" : "its ",
                          counted(tally.trues, fact));
        if (tally.open == 1)
            return concat(subject, " has only one place left for ",
                          tally.trues == 0 ? counted(1, fact) : "its last " + noun_for(fact).one);
        return concat(subject, " needs ",
                      tally.trues == 0 ? counted(tally.open, fact)
                                       : concat(in_words(tally.open), " more ", noun_for(fact).many),
                      " and has only ", in_words(tally.open), " places left");
    }

    std::string why(const Overlap& overlap) const {
        const Rule& rule = rules_->list()[overlap.rule];
        const std::string ours = filled("{}", rule);
        std::string theirs = filled("{}", rules_->list()[overlap.other]);
        if (overlap.forces_shared) return concat("only one way suits both ", ours, " and ", theirs);
        const Fact fact = rule.facts.front();
        if (std::find(rule.facts.begin(), rule.facts.end(), overlap.forced.front()) == rule.facts.end()) {
            if (rules_->board().entry() == Entry::digits)
                return concat(theirs, " must have its ", noun_for(fact).one, " in ", ours);
            return concat(theirs, " needs ", counted(overlap.shared.least, fact),
                          " in the places that it shares with ", ours, ", which then has room for no more");
        }
        return concat(theirs, " allows only ",
                      overlap.shared.most == 1 ? "one " + noun_for(fact).one
                                               : counted(overlap.shared.most, fact),
                      " in the places that it shares with ", ours, ", which needs more");
    }

    std::string why(const LockedPair& pair) const {
        const auto name = [this](std::uint32_t rule) { return filled("{}", rules_->list()[rule]); };
        const auto digit = [&](std::size_t index) { return noun_for(pair.facts[index]).one; };
        const std::string both = concat(name(pair.needy[0]), " and ", name(pair.needy[1]));
        if (rules_->board().entry() == Entry::digits && digit(0) != digit(1))
            return concat(both, " can only be ", digit(0), " or ", digit(1),
                          ", and between them take both in ", name(pair.filled[0]));
        if (rules_->board().entry() == Entry::digits && digit(0) != digit(2))
            return concat("in ", name(pair.needy[0]), ", the ", digit(0), " and the ", digit(2),
                          " fit only in the same two cells");
        return concat(both, " each need ", counted(1, pair.facts[0]),
                      " in one of two places, and between them that fills ", name(pair.filled[0]), " and ",
                      name(pair.filled[1]));
    }

    /// "row 5 would have no place for a 3"
    std::string how_broken(std::uint32_t index) const {
        const Rule& rule = rules_->list()[index];
        if (rule.broken_words != nullptr) return filled(rule.broken_words, rule);
        if (rule.deduce) return concat("this couldn't hold: ", filled(rule.needed_words, rule));
        const Noun noun = noun_for(rule.facts.front());
        if (reasoner_->tally(index).trues > rule.most)
            return concat(filled("{}", rule), " would have ", rule.most == 1 ? "two " : "too many ",
                          noun.many);
        return concat(filled("{}", rule), " would have ",
                      rule.least == 1 ? "no place for " + counted(1, rule.facts.front())
                                      : "too few " + noun.many);
    }

    /// "r4c2 is 7". The facts say the same of several places, or rule several digits out of one.
    std::string conclusion(const Facts& facts) const {
        const Fact fact = facts.front();
        const bool is_one = rules_->slot_of(fact) == rules_->slot_of(facts.back());
        const Entry entry = rules_->board().entry();
        std::string places = is_one ? concat(rules_->place_of(fact).cell) : "the framed cells";
        if (entry == Entry::edges) places = is_one ? "the framed edge" : "the framed edges";
        if (entry == Entry::digits && fact.is_denial())
            return concat(places, " can't be ", is_one ? any_of(facts) : noun_for(fact).one);
        if (const std::optional<std::string> state = state_for(fact))
            return concat(places, is_one ? " is " : " are ", *state);
        return concat(places, is_one ? " has " : " have ",
                      fact.is_denial() ? "no " + thing_.one
                      : is_one         ? counted(1, fact)
                                       : thing_.many);
    }

    /// "r4c2 would be 7", for one link of a chain.
    std::string consequence(Fact fact) const {
        const std::string place = concat(rules_->place_of(fact).cell);
        if (rules_->board().entry() == Entry::digits && fact.is_denial())
            return concat(place, " couldn't be ", noun_for(fact).one);
        if (const std::optional<std::string> state = state_for(fact))
            return concat(place, " would be ", *state);
        return concat(place, " would have ", fact.is_denial() ? "no " + thing_.one : counted(1, fact));
    }

private:
    /// "7" or "shaded". Nothing for a thing that a cell has.
    std::optional<std::string> state_for(Fact fact) const {
        if (has_values(rules_->board().entry())) return noun_for(fact).one;
        if (adjectives_.marked.empty()) return std::nullopt;
        return std::string{fact.is_denial() ? adjectives_.crossed : adjectives_.marked};
    }

    /// "1, 2 or 3"
    std::string any_of(const Facts& digits) const {
        std::string list = noun_for(digits.front()).one;
        for (std::size_t index = 1; index < digits.size(); ++index)
            list += (index + 1 == digits.size() ? " or " : ", ") + noun_for(digits[index]).one;
        return list;
    }

    Noun noun_for(Fact fact) const {
        if (!adjectives_.marked.empty() && fact.is_denial())
            return {concat(adjectives_.crossed, " cell"), concat(adjectives_.crossed, " cells")};
        if (!has_values(rules_->board().entry())) return fact.is_denial() ? Noun{"gap", "gaps"} : thing_;
        const char symbol = symbol_of(rules_->value_of(fact));
        return {concat(symbol), concat(symbol, 's')};
    }

    static std::string in_words(int count) {
        constexpr std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight"};
        return count < std::ssize(words) ? words[static_cast<std::size_t>(count)] : concat(count);
    }

    /// "a 7", "an 8", "three lines"
    std::string counted(int count, Fact fact) const {
        const Noun noun = noun_for(fact);
        if (count != 1) return concat(in_words(count), ' ', noun.many);
        return concat(std::string_view{"aeiou8AEF"}.find(noun.one.front()) == std::string_view::npos ? "a "
                                                                                                     : "an ",
                      noun.one);
    }

    static std::string filled(std::string words, const Rule& rule) {
        const auto replace = [&words](std::string_view key, const std::string& value) {
            if (const std::size_t at = words.find(key); at != std::string::npos)
                words.replace(at, key.size(), value);
        };
        replace("{}", rule.subject.name);
        replace("{n}", concat(rule.subject.number));
        replace("{cell}", concat(rule.subject.cell()));
        replace("{other}", concat(rule.subject.other));
        return words;
    }

    const Reasoner* reasoner_;
    const Rules* rules_;
    Noun thing_;
    Adjectives adjectives_;
};

} // namespace gridplay::logic

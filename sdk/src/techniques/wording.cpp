#include "techniques/wording.hpp"

#include "model/subjects.hpp"
#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

std::string in_words(int count) {
    constexpr std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight"};
    return count < std::ssize(words) ? words[static_cast<std::size_t>(count)] : concat(count);
}

} // namespace

std::string Wording::counted(int count, const Noun& noun) {
    return count == 1 ? with_article(noun.one) : concat(in_words(count), ' ', noun.many);
}

Noun Wording::noun_for(Fact fact) const {
    const Rules::Meaning meaning = rules_->meaning_of(fact);
    return rules_->layer_of(fact).noun(meaning.claim, terms_[meaning.layer]);
}

Phrase Wording::phrase_for(Fact fact) const {
    const Rules::Meaning meaning = rules_->meaning_of(fact);
    return rules_->layer_of(fact).phrase(meaning.claim, terms_[meaning.layer]);
}

std::string Wording::place_of(Fact fact) const {
    return rules_->layer_of(fact).name_of(rules_->board(), rules_->place_of(fact));
}

std::optional<Noun> Wording::noun_for(const Rule& rule) const {
    const auto is_like_first = [&](Fact fact) {
        if (!rules_->is_seen(fact)) return false;
        const Rules::Meaning first = rules_->meaning_of(rule.facts.front());
        return rules_->meaning_of(fact).layer == first.layer && rules_->meaning_of(fact).claim == first.claim;
    };
    if (rule.facts.empty() || !std::all_of(rule.facts.begin(), rule.facts.end(), is_like_first))
        return std::nullopt;
    return noun_for(rule.facts.front());
}

std::string Wording::why(const Rule& rule, Fact forced, const Truth& truth) const {
    if (forced == !rule.condition) return concat("otherwise ", how_broken(rule, truth));
    const bool is_needed = rule.shape || lists(rule.facts, forced);
    if (const char* own = is_needed ? rule.needed_words : rule.full_words) return filled(own, rule.subject);
    const std::string subject = filled("{}", rule.subject);
    const std::optional<Noun> noun = rule.shape ? std::nullopt : noun_for(rule);
    if (!noun) return subject + " leaves no other choice";

    const Tally tally = Tally::of(rule, truth);
    if (!is_needed && !tally.is_full()) return concat("one more ", noun->one, " wouldn't suit ", subject);
    if (!is_needed && tally.trues == 0) return concat(subject, " takes no ", noun->many);
    if (!is_needed)
        return concat(subject, " already has ", tally.trues == 1 ? "" : "its ", counted(tally.trues, *noun));
    if (tally.open == 1)
        return concat(subject, " has only one place left for ",
                      tally.trues == 0 ? counted(1, *noun) : "its last " + noun->one);
    return concat(subject, " needs ",
                  tally.trues == 0 ? counted(tally.open, *noun)
                                   : concat(in_words(tally.open), " more ", noun->many),
                  " and has only ", in_words(tally.open), " places left");
}

std::string Wording::how_broken(const Rule& rule, const Truth& truth) const {
    const auto is_at_first_place = [&](Fact fact) {
        return rules_->is_seen(fact) && rules_->place_of(fact) == rules_->place_of(rule.facts.front());
    };
    if (!rule.shape && rule.most == 1 && Tally::of(rule, truth).trues > 1 &&
        std::all_of(rule.facts.begin(), rule.facts.end(), is_at_first_place))
        return concat(place_of(rule.facts.front()), " couldn't be both");
    if (rule.broken_words != nullptr) return filled(rule.broken_words, rule.subject);
    const std::string subject = filled("{}", rule.subject);
    if (rule.shape) {
        Findings findings{truth.by_code(), difficulty_to_check(rule)};
        findings.is_for_hint = true;
        check(rule, findings);
        for (const Findings::Failure& failure : findings.failures) {
            const Reason* reason = findings.reason_of(failure);
            if (reason != nullptr && !reason->words.empty())
                return concat(failure.was_forcing ? "this couldn't hold: " : "",
                              filled(reason->words, reason->place));
        }
        if (rule.needed_words != nullptr)
            return concat("this couldn't hold: ", filled(rule.needed_words, rule.subject));
    }
    const std::optional<Noun> noun = rule.shape ? std::nullopt : noun_for(rule);
    if (!noun) return concat(subject, " couldn't be satisfied");
    if (Tally::of(rule, truth).trues > rule.most)
        return concat(subject, " would have ", rule.most == 1 ? "two " : "too many ", noun->many);
    return concat(subject, " would have ",
                  rule.least == 1 ? "no place for " + counted(1, *noun) : "too few " + noun->many);
}

std::string Wording::conclusion(const Facts& facts) const {
    const Fact first = facts.front();
    const bool is_one_place = rules_->place_of(first) == rules_->place_of(facts.back());
    const Phrase phrase = phrase_for(first);
    std::string places = place_of(first);
    if (!is_one_place) places = rules_->place_of(first).side ? "the framed places" : "the framed cells";
    if (facts.size() == 2 && !is_one_place && !rules_->place_of(first).side) {
        const bool is_in_order = first.variable() < facts.back().variable();
        places = concat(place_of(is_in_order ? first : facts.back()), " and ",
                        place_of(is_in_order ? facts.back() : first));
    }

    if (phrase.verb == Phrase::Verb::is) return concat(places, is_one_place ? " is " : " are ", phrase.rest);
    if (phrase.verb == Phrase::Verb::has) {
        const char* plural = phrase.rest.starts_with("no ") ? " have " : " each have ";
        return concat(places, is_one_place ? " has " : plural, phrase.rest);
    }
    std::vector<std::string> values;
    for (const Fact fact : is_one_place ? facts : Facts{first}) values.push_back(phrase_for(fact).rest);
    return concat(places, " can't be ", listed(values, "or"));
}

std::string Wording::conclusion(int layer, const Place& place, Claim claim) const {
    constexpr std::array verbs{" is ", " can't be ", " has "};
    const AnswerLayer& kind = rules_->board().layers().answer(layer);
    const Phrase phrase = kind.phrase(claim, terms_[layer]);
    return concat(kind.name_of(rules_->board(), place), verbs[static_cast<std::size_t>(phrase.verb)],
                  phrase.rest);
}

std::string Wording::consequence(Fact fact) const {
    constexpr std::array verbs{" would be ", " couldn't be ", " would have "};
    const Phrase phrase = phrase_for(fact);
    return concat(place_of(fact), verbs[static_cast<std::size_t>(phrase.verb)], phrase.rest);
}

} // namespace gridplay::logic

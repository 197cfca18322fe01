#include "techniques/wording.hpp"

#include "model/subjects.hpp"
#include "model/technique_names.hpp"
#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

template <typename Test>
std::vector<Facts> grouped(const Facts& facts, Test go_together) {
    std::vector<Facts> groups;
    for (const Fact fact : facts) {
        const auto group = std::find_if(groups.begin(), groups.end(),
                                        [&](const Facts& known) { return go_together(fact, known.front()); });
        (group != groups.end() ? *group : groups.emplace_back()).push_back(fact);
    }
    return groups;
}

} // namespace

std::string Wording::in_words(int count) {
    constexpr std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight"};
    return count < std::ssize(words) ? words[static_cast<std::size_t>(count)] : concat(count);
}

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
    if (forced == !rule.condition) {
        if (!rules_->is_seen(forced)) return concat("otherwise ", how_broken(rule, truth));
        return concat("if ", supposing(!forced), ", ", how_broken(rule, truth), '.');
    }
    const bool is_needed = rule.shape || lists(rule.facts, forced);
    if (const char* own = is_needed ? rule.needed_words : rule.full_words) return filled(own, rule.subject);
    const std::string subject = filled("{}", rule.subject);
    const std::optional<Noun> noun = rule.shape ? std::nullopt : noun_for(rule);
    if (!noun) return subject + (forced.is_denial() ? " limits what can go here" : " leaves no other choice");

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
    if (rule.technique == &techniques::no_touching) return concat("two ", noun->many, " would share a side");
    if (Tally::of(rule, truth).trues > rule.most)
        return concat(subject, " would have ", rule.most == 1 ? "two " : "too many ", noun->many);
    return concat(subject, " would have ",
                  rule.least == 1 ? "no place for " + counted(1, *noun) : "too few " + noun->many);
}

std::optional<std::string> Wording::listed_cells(Facts facts, std::string_view last_word) const {
    constexpr std::size_t most_listed = 4;
    const auto is_in_a_cell = [this](Fact fact) {
        return rules_->is_seen(fact) && !rules_->place_of(fact).side;
    };
    if (!std::all_of(facts.begin(), facts.end(), is_in_a_cell)) return std::nullopt;
    std::sort(facts.begin(), facts.end(), [](Fact a, Fact b) { return a.code < b.code; });
    std::vector<std::string> names;
    for (const Fact fact : facts) {
        if (!lists(names, place_of(fact))) names.push_back(place_of(fact));
    }
    return names.size() <= most_listed ? std::optional{listed(names, last_word)} : std::nullopt;
}

std::string_view Wording::word_for_places(Fact fact) const {
    if (!rules_->is_seen(fact)) return "places";
    const Place place = rules_->place_of(fact);
    if (!place.side) return "cells";
    return rules_->layer_of(fact).far_end(rules_->board(), place) ? "ways" : "sides";
}

std::string Wording::places_of(const Facts& facts) const {
    return listed_cells(facts, "and")
        .value_or(concat("the ", in_words(count_of(facts)), " marked ", word_for_places(facts.front())));
}

std::string Wording::choice_among(const Facts& facts) const {
    return listed_cells(facts, "or").value_or(concat("one of the marked ", word_for_places(facts.front())));
}

std::vector<Subject> Wording::subjects_of(const Facts& facts) const {
    std::vector<Subject> subjects;
    for (const Fact fact : facts) {
        if (rules_->is_seen(fact))
            subjects.push_back({"", rules_->layer_of(fact).area(rules_->board(), rules_->place_of(fact))});
    }
    return subjects;
}

std::string Wording::ways_to(std::string_view goal, int count, std::string_view condition) {
    if (count == 1) return concat("there is only one way to ", goal, ' ', condition);
    return concat("there are ", count <= 4 ? "only " : "", in_words(count), " ways to ", goal, ' ', condition,
                  count == 2 ? ". In both," : ". In all of them,");
}

std::string Wording::clause(const Facts& facts, const Marks& marks) const {
    const Fact first = facts.front();
    const Rules::Meaning meaning = rules_->meaning_of(first);
    if (facts.size() == 1) return conclusion(meaning.layer, rules_->place_of(first), meaning.claim);

    std::vector<std::string> values;
    std::vector<Place> places;
    for (const Fact fact : facts) {
        if (!lists(values, phrase_for(fact).rest)) values.push_back(phrase_for(fact).rest);
        if (!lists(places, rules_->place_of(fact))) places.push_back(rules_->place_of(fact));
    }
    std::sort(values.begin(), values.end());
    const std::string_view kind = word_for_places(first);
    const std::string marked_places =
        marks.label.empty() ? concat("framed ", kind) : concat(kind, " marked ", marks.label);
    const std::string how_many = marks.are_all_ours ? "the" : in_words(count_of(places));
    const std::string subject = listed_cells(facts, "and").value_or(concat(how_many, ' ', marked_places));
    const Phrase phrase = phrase_for(first);
    if (phrase.verb == Phrase::Verb::cannot_be) return concat(subject, " can't be ", listed(values, "or"));
    if (phrase.verb == Phrase::Verb::is) return concat(subject, " are ", phrase.rest);
    return concat(subject, phrase.rest.starts_with("no ") ? " have " : " each have ", phrase.rest);
}

std::vector<Facts> Wording::by_claim(const Facts& facts) const {
    return grouped(facts, [this](Fact a, Fact b) {
        return rules_->meaning_of(a).layer == rules_->meaning_of(b).layer &&
               rules_->meaning_of(a).claim == rules_->meaning_of(b).claim;
    });
}

std::vector<Facts> Wording::by_digits_lost(const Facts& facts) const {
    const auto digits_lost_with = [&](Fact fact) {
        std::vector<int> digits;
        for (const Fact other : facts) {
            if (phrase_for(other).verb == Phrase::Verb::cannot_be &&
                rules_->place_of(other) == rules_->place_of(fact))
                digits.push_back(rules_->meaning_of(other).claim.value);
        }
        std::sort(digits.begin(), digits.end());
        return digits;
    };
    return grouped(facts, [&](Fact a, Fact b) {
        return phrase_for(a).verb == Phrase::Verb::cannot_be &&
               phrase_for(b).verb == Phrase::Verb::cannot_be && digits_lost_with(a) == digits_lost_with(b);
    });
}

bool Wording::needs_a_cross(Fact fact, const Facts& all) const {
    const auto is_absence = [this](Fact one) { return phrase_for(one).rest.starts_with("no "); };
    return rules_->place_of(fact).side && is_absence(fact) &&
           !std::all_of(all.begin(), all.end(), is_absence);
}

std::string Wording::conclusion(const Facts& facts, std::string_view label) const {
    const std::vector<Facts> groups =
        std::min(by_claim(facts), by_digits_lost(facts),
                 [](const auto& a, const auto& b) { return a.size() < b.size(); });
    std::string text;
    for (const Facts& group : groups) {
        const char* link = text.empty() ? "" : &group == &groups.back() ? ", and " : ", ";
        const bool is_crossed = needs_a_cross(group.front(), facts);
        text +=
            link + clause(group, {concat(label, is_crossed ? "×" : ""), groups.size() == 1 || is_crossed});
    }
    return text;
}

std::string Wording::conclusion(int layer, const Place& place, Claim claim) const {
    constexpr std::array verbs{" is ", " can't be ", " has "};
    const AnswerLayer& kind = rules_->board().layers().answer(layer);
    const Phrase phrase = kind.phrase(claim, terms_[layer]);
    const std::optional<Cell> end = place.side ? kind.far_end(rules_->board(), place) : std::nullopt;
    if (end && phrase.verb == Phrase::Verb::has)
        return concat(phrase.rest.starts_with("two ") ? "there are " : "there is ", phrase.rest, " between ",
                      place.cell, " and ", *end);
    return concat(kind.name_of(rules_->board(), place), verbs[static_cast<std::size_t>(phrase.verb)],
                  phrase.rest);
}

std::string Wording::supposing(Fact fact) const {
    const Phrase phrase = phrase_for(fact);
    return phrase.verb == Phrase::Verb::cannot_be ? concat(place_of(fact), " isn't ", phrase.rest)
                                                  : conclusion({fact});
}

std::string joined(std::string_view words, std::string_view conclusion) {
    if (words.ends_with(',')) return concat(words, ' ', conclusion);
    if (words.ends_with('\n')) return concat(words, "So ", conclusion);
    return concat(words, words.ends_with('.') ? " So " : ", so ", conclusion);
}

std::string as_sentence_start(std::string words) {
    if (words.size() > 1 && words[0] == 'r' && is_digit(words[1])) return "Cell " + words;
    if (!words.empty()) words.front() = to_upper(words.front());
    return words;
}

} // namespace gridplay::logic

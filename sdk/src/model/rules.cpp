// Counts, hidden facts, and what is done to the rules once they have all been stated.

#include "model/shape.hpp"
#include "model/subjects.hpp"

namespace gridplay::logic {

namespace {

/// Leaves each variable in the list once, and no constant.
void tidy_watched(Rule& rule, Visited& variables) {
    variables.add(always.variable());
    std::erase_if(rule.facts, [&](Fact fact) { return !variables.add(fact.variable()); });
}

void count_one_as_true(Rule& rule) {
    --rule.least;
    --rule.most;
    rule.banned >>= 1U;
}

/// The same for a count, which must then be of the facts that are left.
void tidy_count(Rule& rule, Visited& variables) {
    const bool needs_any = rule.least == 1 && rule.most >= count_of(rule.facts) && rule.banned == 0;
    auto kept = rule.facts.begin();
    for (const Fact fact : rule.facts) {
        if (fact.variable() == always.variable() || fact.variable() == rule.condition.variable()) {
            if (fact == always || fact == rule.condition) count_one_as_true(rule);
        } else if (variables.add(fact.variable())) {
            *kept++ = fact;
        } else if (const auto opposite = std::find(rule.facts.begin(), kept, !fact); opposite != kept) {
            kept = std::copy(opposite + 1, kept, opposite);
            count_one_as_true(rule);
        } else if (!needs_any) {
            throw std::logic_error(concat("the rule about ", filled("{}", rule.subject),
                                          " counts the same fact twice; a sum can weigh it"));
        }
    }
    rule.facts.erase(kept, rule.facts.end());
}

} // namespace

std::string filled(std::string words, const Subject& subject) {
    const auto replace = [&words](std::string_view key, const std::string& value) {
        for (std::size_t at = words.find(key); at != std::string::npos;
             at = words.find(key, at + value.size()))
            words.replace(at, key.size(), value);
    };
    replace("{}", subject.name);
    if (!subject.text.empty()) replace("{n}", subject.text);
    replace("{n}", subject.number == unknown ? "?" : concat(subject.number));
    replace("{cell}", concat(subject.cell()));
    replace("{row}", concat(subject.cell().row + 1));
    replace("{column}", concat(subject.cell().column + 1));
    replace("{other}", concat(subject.other));
    return words;
}

Rule& Rules::between(int least, int most, Facts facts, const Subject& subject) {
    if (is_finished_) throw std::logic_error("a rule is added after rules() has ended");
    // Most puzzles have a few rules for each cell.
    if (list_.empty()) list_.reserve(4 * static_cast<std::size_t>(board().size().area()));
    return list_.emplace_back(Rule{std::move(facts), least, most, subject});
}

Rule& Rules::exactly(int count, Facts facts, const Subject& subject) {
    return between(count, count, std::move(facts), subject);
}

Rule& Rules::at_most(int count, Facts facts, const Subject& subject) {
    return between(0, count, std::move(facts), subject);
}

Rule& Rules::at_least(int count, Facts facts, const Subject& subject) {
    const int all = count_of(facts);
    return between(count, all, std::move(facts), subject);
}

Rule& Rules::one_of(const std::vector<int>& counts, Facts facts, const Subject& subject) {
    const auto [least, most] = std::minmax_element(counts.begin(), counts.end());
    if (counts.empty() || *least < 0 || *most > highest_note)
        throw std::logic_error("one_of needs at least one count, and each must be from 0 to 31");
    Rule& rule = between(*least, *most, std::move(facts), subject);
    for (int count = rule.least; count < rule.most; ++count) {
        if (!lists(counts, count)) rule.banned |= 1U << count;
    }
    return rule;
}

Rule& Rules::not_all(Facts facts, const Subject& subject) {
    const int all = count_of(facts);
    return at_most(all - 1, std::move(facts), subject);
}

Rule& Rules::same(Fact first, Fact second, const Subject& subject) {
    if (first == !second) return at_least(1, {}, subject);
    return exactly(1, {first, !second}, subject).because("{} leaves no other choice");
}

Rule& Rules::implies(const Facts& conditions, Fact consequence, const Subject& subject) {
    Facts ways_out;
    ways_out.reserve(conditions.size() + 1);
    for (const Fact condition : conditions) ways_out.push_back(!condition);
    ways_out.push_back(consequence);
    return at_least(1, std::move(ways_out), subject).because("{} leaves no other choice");
}

void Rules::never_beside(int value, const char* words) {
    for (const Cell cell : board().cells()) {
        for (const Direction way : right_and_down) {
            const Cell next = cell.step(way);
            if (!board().size().contains(next)) continue;
            at_most(1, {is(cell, value), is(next, value)}, the_pair(cell, way))
                .by(techniques::no_touching)
                .when_full(words);
        }
    }
}

void Rules::never_touching(const char* words) {
    const Size size = board().size();
    for (const Group& square : blocks(size, {std::min(2, size.width), std::min(2, size.height)}))
        at_most(1, are(square.cells), square.subject).obvious().when_broken(words);
}

Fact Rules::made_private(Fact fact) {
    is_private_.resize(static_cast<std::size_t>(variable_count()));
    is_private_[static_cast<std::size_t>(fact.variable())] = true;
    return fact;
}

bool Rules::is_private(const Rule& rule) const {
    if (is_private_.empty()) return false;
    return is_private(rule.condition) ||
           std::any_of(rule.facts.begin(), rule.facts.end(), [this](Fact fact) { return is_private(fact); });
}

Fact Rules::hidden_fact() {
    return made_private(new_fact());
}

Number Rules::hidden_number(int least, int most, const Subject& subject) {
    Number number;
    Facts facts;
    for (int value = least; value <= most; ++value)
        number.choices.push_back({value, facts.emplace_back(hidden_fact())});
    exactly(1, std::move(facts), subject).because("{} has only one choice left");
    return number;
}

Fact Rules::all_of(Facts facts) {
    std::erase(facts, always);
    if (lists(facts, never)) return never;
    if (facts.size() <= 1) return facts.empty() ? always : facts.front();
    const Fact whole = name_for_all_of(facts);
    for (const Fact part : facts) implies({whole}, part, {}).is_definition = true;
    implies(facts, whole, {}).is_definition = true;
    return whole;
}

Fact Rules::name_for_all_of(Facts parts) {
    return definitions_.emplace_back(Definition{new_fact(), std::move(parts)}).fact;
}

Fact Rules::name_for_piece(Facts parts) {
    const Fact piece = made_private(name_for_all_of(parts));
    const int all = count_of(parts);
    at_least(all, std::move(parts), {}).only_if(piece).is_definition = true;
    return piece;
}

std::span<const Fact> Rules::parts_of(Fact fact) const {
    const auto is_earlier = [fact](const Definition& defined) { return defined.fact.code < fact.code; };
    const auto found = std::partition_point(definitions_.begin(), definitions_.end(), is_earlier);
    if (found == definitions_.end() || found->fact != fact) return {};
    return found->parts;
}

Fact Rules::any_of(Facts facts) {
    for (Fact& fact : facts) fact = !fact;
    return !all_of(std::move(facts));
}

Rule& Rules::add_shape(Facts facts, const Subject& subject, Shape shape) {
    Rule& rule = between(0, 0, std::move(facts), subject);
    rule.shape = std::make_shared<const Shape>(std::move(shape));
    return rule;
}

Rule& Rules::add(Facts facts, const Subject& subject, const char* words,
                 std::function<void(Findings&)> deduce) {
    return add_shape(std::move(facts), subject, {OwnRule{std::move(deduce)}}).when_needed(words);
}

void Rules::give_each_place_one_value() {
    for (int layer = 0; layer < board().layers().answer_count(); ++layer) {
        const AnswerLayer& kind = board().layers().answer(layer);
        for (int slot = 0; has_many_values(layer) && slot < kind.slot_count(board().size()); ++slot) {
            if (!is_playable(layer, slot)) continue;
            const Fact first = fact_of(layer, slot, {values(layer).front()});
            Facts facts(values(layer).size());
            for (int index = 0; Fact & fact : facts) fact = Fact::numbered(first.variable() + index++);
            if (kind.is_on_sides()) {
                exactly(1, std::move(facts), {"that way"}).obvious().is_definition = true;
                continue;
            }
            const bool has_only_digits = kind.fills_every_place();
            exactly(1, std::move(facts), the_cell(board().size().cell_at(slot)))
                .obvious()
                .by(techniques::naked_single)
                .when_needed(has_only_digits ? "every other digit is ruled out there"
                                             : "everything else is ruled out there")
                .when_broken(has_only_digits ? "no digit would be left for {}"
                                             : "nothing would be left for {}");
        }
    }
}

void Rules::finish() {
    if (is_finished_) return;
    note_latin_square();
    give_each_place_one_value();
    Visited variables{variable_count()};
    for (Rule& rule : list_) {
        const auto is_foreign = [this](Fact fact) {
            return fact.code < 0 || fact.variable() >= variable_count();
        };
        if (std::any_of(rule.facts.begin(), rule.facts.end(), is_foreign))
            throw std::logic_error("a rule has a fact from the rules of another board");
        if (rule.shape && rule.condition != always) throw std::logic_error("only a count can have only_if");
        variables.clear();
        rule.shape ? tidy_watched(rule, variables) : tidy_count(rule, variables);
    }
    is_finished_ = true;
}

} // namespace gridplay::logic

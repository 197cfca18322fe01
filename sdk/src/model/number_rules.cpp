#include "model/shape.hpp"

#include <gridplay/logic/layers/answer_kinds.hpp>

#include <map>
#include <set>

namespace gridplay::logic {

namespace {

Facts facts_of(const std::vector<Number>& numbers) {
    Facts facts;
    for (const Number& number : numbers) {
        for (const Number::Choice& choice : number.choices) facts.push_back(choice.fact);
    }
    return facts;
}

/// Throws unless the first layer in cells has digits from 1 up.
int highest_digit(const Rules& rules, std::string_view rule) {
    const std::vector<int>& values = rules.values(rules.board().first_layer(false));
    if (values.front() != 1 || values.back() != count_of(values))
        throw std::logic_error(concat(rule, " needs a layer of Digits"));
    return values.back();
}

bool has_letters(const Rules& rules) {
    const int layer = rules.board().first_layer(false);
    return dynamic_cast<const Letters*>(&rules.board().layers().answer(layer)) != nullptr;
}

/// Each cell's digits in turn.
Facts digit_facts(const Rules& rules, const std::vector<Cell>& cells, int highest) {
    Facts facts;
    facts.reserve(cells.size() * static_cast<std::size_t>(highest));
    for (const Cell cell : cells) {
        const Fact one = rules.is(cell, 1);
        for (int above = 0; above < highest; ++above)
            facts.push_back(one == never ? never : Fact::numbered(one.variable() + above));
    }
    return facts;
}

/// Unless it has a value that its number can't take.
void add_row(const TableRow& row, Table& table) {
    const int before = table.rows.count();
    int first_choice = 0;
    for (int column = 0; const int value : row) {
        const std::vector<Number::Choice>& choices = table.numbers[column++].choices;
        const auto found =
            std::find_if(choices.begin(), choices.end(),
                         [value](const Number::Choice& choice) { return choice.value == value; });
        if (found == choices.end() || found->fact == never) return table.rows.keep_first(before);
        table.rows.push_back(first_choice + static_cast<int>(found - choices.begin()));
        first_choice += count_of(choices);
    }
}

constexpr std::size_t most_combinations = 500;

/// Adds each set of `count` more digits up to `highest` with the total, until there are too many.
void add_combinations(std::uint32_t chosen, int count, int highest, int total,
                      std::vector<std::uint32_t>& all) {
    if (count == 0 && total == 0) all.push_back(chosen);
    const int least = count * (count + 1) / 2;
    const int most = count * highest - count * (count - 1) / 2;
    if (count == 0 || count > highest || total < least || total > most) return;
    for (int digit = highest; digit >= count && all.size() <= most_combinations; --digit)
        add_combinations(chosen | 1U << digit, count - 1, digit - 1, total - digit, all);
}

std::shared_ptr<const std::vector<std::uint32_t>> combinations_of(int count, int highest, int total) {
    thread_local std::map<std::array<int, 3>, std::shared_ptr<const std::vector<std::uint32_t>>> known;
    auto& found = known[{count, highest, total}];
    if (!found) {
        std::vector<std::uint32_t> all;
        add_combinations(0, count, highest, total, all);
        found = std::make_shared<const std::vector<std::uint32_t>>(std::move(all));
    }
    return found;
}

} // namespace

void Rules::keep_digits_apart(const Group& group, int needed_up_to) {
    const int highest = highest_digit(*this, "all_different");
    DifferentDigits digits{group.cells, highest, needed_up_to, digit_facts(*this, group.cells, highest)};
    for (int digit = 1; digit <= highest; ++digit) {
        Facts places(group.cells.size());
        for (int cell = 0; Fact & place : places) place = digits.is(cell++, digit);
        between(digit <= needed_up_to ? 1 : 0, 1, std::move(places), group.subject)
            .obvious()
            .by(techniques::hidden_single);
    }
    if (digits.cells.count() > 2 && digits.cells.count() <= highest)
        add_shape({}, group.subject, {std::move(digits)});
}

void Rules::keep_letters_apart(const Group& group, int least) {
    const int letters = values(board().first_layer(false)).back();
    for (int letter = 1; letter <= letters; ++letter)
        between(least, 1, are(group.cells, letter), group.subject).obvious().by(techniques::hidden_single);
    if (least == 1) exactly(count_of(group.cells) - letters, are(group.cells, crossed), group.subject);
}

void Rules::all_different(const Group& group) {
    if (has_letters(*this)) return keep_letters_apart(group, 0);
    const int highest = highest_digit(*this, "all_different");
    const int cells = count_where(group.cells, [this](Cell cell) { return is(cell, 1) != never; });
    // A search would take an age to find that out.
    if (cells > highest)
        at_least(1, {}, group.subject).when_broken("{} has more cells than there are digits");
    keep_digits_apart(group, cells == highest ? highest : 0);
}

void Rules::each_once(const Group& group) {
    if (has_letters(*this)) return keep_letters_apart(group, 1);
    const int size = count_of(group.cells);
    keep_digits_apart(group, size);
    for (int digit = size + 1; digit <= highest_digit(*this, "each_once"); ++digit)
        at_most(0, are(group.cells, digit), group.subject).obvious();
}

void Rules::note_latin_square() {
    using Kind = LatinSquare::House::Kind;
    const Size size = board().size();
    LatinSquare square{size.width, {}, {}, true};
    std::set<std::pair<Kind, int>> whole_lines;
    for (const Rule& rule : list_) {
        const auto* digits = shape_of<DifferentDigits>(rule);
        if (digits == nullptr && rule.technique != &techniques::hidden_single) square.is_plain = false;
        if (digits == nullptr || digits->highest != size.width || size.width != size.height) continue;
        LatinSquare::House house{{}, rule.subject, Kind::other};
        for (const Cell cell : digits->cells) house.cells.push_back(size.index_of(cell));
        const Cell first = digits->cells.front();
        if (digits->needed_up_to == size.width) {
            if (digits->cells == row(size, first.row).cells) house.kind = Kind::row;
            if (digits->cells == column(size, first.column).cells) house.kind = Kind::column;
        }
        if (house.kind != Kind::other) whole_lines.emplace(house.kind, house.cells.front());
        square.houses.push_back(std::move(house));
    }
    if (count_of(whole_lines) < size.width + size.height) return;
    // A group of two cells has its rules, but no house.
    square.is_plain = square.is_plain && board().layers().answer_count() == 1 &&
                      count() == square.houses.count() * (size.width + 1);
    square.facts = digit_facts(*this, all_cells(size), size.width);
    add_shape({}, {}, {std::move(square)});
}

const LatinSquare* latin_square_in(const Rules& rules) {
    for (const Rule& rule : rules.list()) {
        if (const auto* square = shape_of<LatinSquare>(rule)) return square;
    }
    return nullptr;
}

void Rules::less(Cell low, Cell high) {
    highest_digit(*this, "less");
    Subject sign{.name = "the sign between {cell} and {other}",
                 .area = rect_of(low),
                 .other = high,
                 .is_scattered = true};
    if (distance(low, high) == 1) sign = sign.with_clue_at(low, direction_between(low, high));
    Less shape{number(low), number(high)};
    Facts facts = facts_of({shape.low, shape.high});
    add_shape(std::move(facts), sign, {std::move(shape)})
        .when_broken("the sign at {cell} would point at the greater digit");
}

Rule& Rules::sum(int total, std::vector<Number> numbers, const Subject& subject) {
    return sum_between(total, total, std::move(numbers), subject);
}

Rule& Rules::sum_between(int least, int most, std::vector<Number> numbers, const Subject& subject) {
    Facts facts = facts_of(numbers);
    return add_shape(std::move(facts), subject, {Sum{std::move(numbers), least, most}});
}

Rule& Rules::different_sum(int total, const Group& group) {
    const int highest = highest_digit(*this, "different_sum");
    const Facts facts = digit_facts(*this, group.cells, highest);
    if (lists(facts, never)) throw std::logic_error("different_sum has a cell that can take no digit");
    all_different(group);
    auto combinations = combinations_of(count_of(group.cells), highest, total);
    if (combinations->size() > most_combinations) return sum(total, numbers(group.cells), group.subject);
    return add_shape(facts, group.subject,
                     {DifferentSum{group.cells, total, highest, facts, std::move(combinations)}});
}

Rule& Rules::table(std::vector<Number> numbers, std::vector<TableRow> rows, const Subject& subject) {
    if (numbers.empty()) return at_least(rows.empty() ? 1 : 0, {}, subject);
    std::sort(rows.begin(), rows.end());
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    Table table{std::move(numbers), {}, {}};
    table.choices = facts_of(table.numbers);
    for (const TableRow& row : rows) {
        if (row.size() != table.numbers.size())
            throw std::logic_error(
                concat("a table of ", table.numbers.size(), " numbers has a row of ", row.size()));
        add_row(row, table);
    }
    Facts facts = table.choices;
    return add_shape(std::move(facts), subject, {std::move(table)});
}

Rule& Rules::table(std::vector<Number> numbers, const std::function<bool(const TableRow&)>& is_allowed,
                   const Subject& subject) {
    constexpr double most_rows = 1 << 20;
    double row_count = 1;
    for (Number& number : numbers) {
        std::erase_if(number.choices, [](const Number::Choice& choice) { return choice.fact == never; });
        row_count *= static_cast<double>(number.choices.size());
    }
    if (row_count > most_rows)
        throw std::logic_error(
            "a table has over a million rows to try; list its rows, or use a rule of your own");
    std::vector<TableRow> rows;
    TableRow row(numbers.size());
    for (std::size_t tried = 0; static_cast<double>(tried) < row_count; ++tried) {
        std::size_t rest = tried;
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const std::vector<Number::Choice>& choices = numbers[index].choices;
            row[index] = choices[rest % choices.size()].value;
            rest /= choices.size();
        }
        if (is_allowed(row)) rows.push_back(row);
    }
    return table(std::move(numbers), std::move(rows), subject);
}

Rule& Rules::table(const Facts& facts, const std::function<bool(const TableRow&)>& is_allowed,
                   const Subject& subject) {
    std::vector<Number> numbers;
    numbers.reserve(facts.size());
    for (const Fact fact : facts) numbers.push_back(Number::of(fact));
    return table(std::move(numbers), is_allowed, subject);
}

} // namespace gridplay::logic

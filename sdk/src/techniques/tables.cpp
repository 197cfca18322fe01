// What the rows of a table that still fit have in common.

#include "techniques/one_rule.hpp"

namespace gridplay::logic {

namespace {

bool still_fits(const Table& table, int row, const Findings& findings) {
    const std::span<const int> choices = table.row(row);
    return std::none_of(choices.begin(), choices.end(),
                        [&](int choice) { return findings.is_false(table.choices[choice]); });
}

/// "(2, 6) or (3, 4)". Empty if there are too many to read.
std::string rows_in_words(const Table& table, const Findings& findings) {
    constexpr int most_values_listed = 18;
    Array<int> values;
    for (const Number& number : table.numbers) {
        for (const Number::Choice& choice : number.choices) values.push_back(choice.value);
    }
    std::vector<std::string> rows;
    for (int row = 0; row < table.row_count(); ++row) {
        if (!still_fits(table, row, findings)) continue;
        if ((count_of(rows) + 1) * table.numbers.count() > most_values_listed) return "";
        std::string text;
        for (const int choice : table.row(row)) text += concat(text.empty() ? "" : ", ", values[choice]);
        rows.push_back(table.numbers.count() > 1 ? concat('(', text, ')') : text);
    }
    return listed(rows, "or");
}

std::string words_for_table(const Table& table, const Rule& rule, const Findings& findings) {
    constexpr std::string_view key = "{rows}";
    constexpr const char* usual = "every way that is left to satisfy {} agrees on this";
    std::string words = rule.needed_words != nullptr ? rule.needed_words : usual;
    const std::size_t place = words.find(key);
    if (place == std::string::npos) return words;
    const std::string rows = rows_in_words(table, findings);
    return rows.empty() ? usual : words.replace(place, key.size(), rows);
}

} // namespace

void look_at(const Table& table, const Rule& rule, Findings& findings) {
    Array<std::uint8_t> is_supported(table.choices.count());
    bool has_row = false;
    for (int row = 0, rows = table.row_count(); row < rows; ++row) {
        if (!still_fits(table, row, findings)) continue;
        has_row = true;
        for (const int choice : table.row(row)) is_supported[choice] = 1;
    }
    if (!has_row) return findings.fail();

    Facts forced;
    for (int first = 0; const Number& number : table.numbers) {
        const std::span<const std::uint8_t> supported = is_supported.part(first, count_of(number.choices));
        const bool is_settled = std::count(supported.begin(), supported.end(), 1) == 1;
        for (const Number::Choice& choice : number.choices) {
            const bool fits = is_supported[first++] != 0;
            if (fits && is_settled && !findings.is_true(choice.fact)) forced.push_back(choice.fact);
            if (!fits && !is_settled && !findings.is_false(choice.fact)) forced.push_back(!choice.fact);
        }
    }
    if (forced.empty()) return;
    findings.force_all(forced,
                       {rule.technique != nullptr ? *rule.technique : techniques::only_ways,
                        findings.is_for_hint ? words_for_table(table, rule, findings) : "", rule.subject});
}

} // namespace gridplay::logic

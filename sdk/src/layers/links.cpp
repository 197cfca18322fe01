#include "geometry/arrays.hpp"

#include <gridplay/logic/layers/links.hpp>

namespace gridplay::logic {

namespace {

constexpr std::string_view link_digits = "0123456789abcdefghijklmnopqrstuvwxyz";

/// A number of more than one digit begins with a sign, which says how many follow and what to add.
struct LongNumber {
    char sign;
    int digits;
    int least;
    int added;
};

constexpr std::array<LongNumber, 6> long_numbers{{{'-', 2, 16, 0},
                                                  {'+', 3, 256, 0},
                                                  {'=', 3, 4096, 4096},
                                                  {'@', 3, 8192, 8192},
                                                  {'*', 4, 12240, 12240},
                                                  {'$', 5, 77776, 77776}}};

/// A small number is followed by 0, 1 or 2 blanks, and its digit is higher by this much for each.
constexpr int small_number_step = 5;

char link_digit(int value) {
    return link_digits[static_cast<std::size_t>(value)];
}

std::string packed_code(const std::vector<int>& values, int base, std::size_t per_character) {
    std::string code;
    for (std::size_t first = 0; first < values.size(); first += per_character) {
        int packed = 0;
        for (std::size_t index = first; index < first + per_character; ++index)
            packed = packed * base + (index < values.size() ? values[index] : 0);
        code += link_digit(packed);
    }
    return code;
}

} // namespace

char LinkReader::take() {
    if (taken_ == body_.size())
        throw Error(concat("the link is cut short: it stops after ", taken_, " characters of its board"));
    return body_[taken_++];
}

void LinkReader::refuse() const {
    throw Error(concat("the link is damaged: character ", taken_, " of its board, ",
                       quote(first_character(body_.substr(taken_ - 1))), ", can't stand there"));
}

int LinkReader::digit_value(char digit, int base) const {
    const std::size_t value = link_digits.find(digit);
    if (value >= static_cast<std::size_t>(base)) refuse();
    return static_cast<int>(value);
}

int LinkReader::take_number(int base, int digits) {
    int number = 0;
    for (int digit = 0; digit < digits; ++digit) number = number * base + digit_value(take(), base);
    return number;
}

void LinkReader::skip(std::vector<int>& values, int blanks, int count) const {
    if (count_of(values) + blanks > count) refuse();
    values.insert(values.end(), static_cast<std::size_t>(blanks), blank);
}

std::vector<int> LinkReader::numbers(int count) {
    std::vector<int> values;
    while (count_of(values) < count) {
        const char first = take();
        const auto* form = std::find_if(long_numbers.begin(), long_numbers.end(),
                                        [first](const LongNumber& number) { return number.sign == first; });
        if (form != long_numbers.end()) {
            values.push_back(form->added + take_number(16, form->digits));
        } else if (first >= 'g' && first <= 'z') {
            skip(values, first - 'g' + 1, count);
        } else {
            values.push_back(first == '.' ? unknown : digit_value(first, 16));
        }
    }
    return values;
}

std::vector<int> LinkReader::small_numbers(int count) {
    std::vector<int> values;
    while (count_of(values) < count) {
        const char first = take();
        if (first >= 'g' && first <= 'z') {
            skip(values, first - 'g' + 1, count);
        } else if (first == '.') {
            values.push_back(unknown);
        } else {
            const int code = digit_value(first, 3 * small_number_step);
            values.push_back(code % small_number_step);
            // The last number's blanks may lie past the end.
            skip(values, std::min(code / small_number_step, count - count_of(values)), count);
        }
    }
    return values;
}

std::vector<int> LinkReader::packed(int count, int base, int per_character) {
    int range = 1;
    for (int place = 0; place < per_character; ++place) range *= base;
    std::vector<int> values;
    while (count_of(values) < count) {
        const int code = take_number(range);
        for (int unit = range / base; unit > 0; unit /= base) values.push_back(code / unit % base);
    }
    values.resize(static_cast<std::size_t>(count));
    return values;
}

std::vector<int> LinkReader::triples(int count) {
    return packed(count, 3, 3);
}

std::vector<int> LinkReader::bits(int count) {
    return packed(count, 2, 5);
}

namespace link_code {

std::string hex(int value, int digits) {
    std::string code;
    for (; value > 0 || count_of(code) < digits; value /= 16)
        code.insert(code.begin(), link_digit(value % 16));
    return code;
}

std::string with_gaps(const std::vector<int>& values, char one_blank,
                      const std::function<std::string(int)>& code_of) {
    std::string code;
    bool is_in_gap = false;
    for (const int value : values) {
        if (value != blank) {
            code += code_of(value);
        } else if (is_in_gap && code.back() != 'z') {
            ++code.back();
        } else {
            code += one_blank;
        }
        is_in_gap = value == blank;
    }
    return code;
}

std::string numbers(const std::vector<int>& values) {
    return with_gaps(values, 'g', [](int value) -> std::string {
        for (auto form = long_numbers.rbegin(); form != long_numbers.rend(); ++form) {
            if (value >= form->least) return form->sign + hex(value - form->added, form->digits);
        }
        return value == unknown ? "." : hex(value);
    });
}

std::string small_numbers(const std::vector<int>& values) {
    std::vector<int> codes;
    for (std::size_t index = 0; index < values.size(); ++index) {
        int& code = codes.emplace_back(values[index]);
        for (int blanks = 0; code >= 0 && blanks < 2; ++blanks) {
            if (index + 1 < values.size() && values[index + 1] != blank) break;
            code += small_number_step;
            ++index;
        }
    }
    return numbers(codes);
}

std::string triples(const std::vector<int>& values) {
    return packed_code(values, 3, 3);
}

std::string bits(const std::vector<int>& values) {
    return packed_code(values, 2, 5);
}

} // namespace link_code

} // namespace gridplay::logic

#pragma once

#include <gridplay/logic/layers/board.hpp>

// The codes in the body of a puzz.link link. Each lists values in order, with `blank` and `unknown` among
// them.
namespace gridplay::logic {

/// Every reading throws an `Error` that says where the link is cut short or damaged.
class LinkReader {
public:
    explicit LinkReader(std::string_view body) : body_(body) {}

    /// Hexadecimal numbers, with 'g' to 'z' for gaps.
    std::vector<int> numbers(int count);
    /// Numbers up to 4, each of which also tells of up to two blanks after it.
    std::vector<int> small_numbers(int count);
    /// 0, 1 or 2, three to a character.
    std::vector<int> triples(int count);
    /// 0 or 1, five to a character.
    std::vector<int> bits(int count);

    // For a code of your own.

    char take();
    /// A number of that many digits.
    int take_number(int base, int digits = 1);
    /// The value of a digit that has been taken.
    int digit_value(char digit, int base) const;
    /// Adds that many blanks, unless there would then be more than `count` values.
    void skip(std::vector<int>& values, int blanks, int count) const;
    /// For the character that was taken last.
    [[noreturn]] void refuse() const;

    std::string_view rest() const { return body_.substr(taken_); }
    /// A link may end in a slash, and a sentence round it in a stop.
    bool is_at_end() const { return rest().find_first_not_of("/.,;") == std::string_view::npos; }

private:
    std::vector<int> packed(int count, int base, int per_character);

    std::string_view body_;
    std::size_t taken_ = 0;
};

namespace link_code {

std::string numbers(const std::vector<int>& values);
std::string small_numbers(const std::vector<int>& values);
std::string triples(const std::vector<int>& values);
std::string bits(const std::vector<int>& values);

/// In hexadecimal, with at least that many digits.
std::string hex(int value, int digits = 1);
/// Each value's code, and for a run of blanks a letter from `one_blank` to 'z'.
std::string with_gaps(const std::vector<int>& values, char one_blank,
                      const std::function<std::string(int)>& code_of);

} // namespace link_code

} // namespace gridplay::logic

// The kinds of clue that are one number or one character.

#include "layers/keys.hpp"

#include <gridplay/logic/layers/clue_kinds.hpp>

namespace gridplay::logic {

namespace {

constexpr int highest_small_number = 4;
constexpr std::size_t most_symbols_in_triples = 2;

int clue_of_mark(char mark) {
    if (mark == '?') return unknown;
    return is_digit(mark) ? mark - '0' : mark;
}

} // namespace

std::string Numbers::text_of(int clue) const {
    return clue == unknown ? "?" : concat(clue);
}

std::optional<int> Numbers::clue_of(std::string_view text) const {
    if (text == "?") return unknown;
    const std::optional<int> number = to_number(text);
    const bool is_plain = number && concat(*number) == text;
    return is_plain && *number >= least_ && *number <= most_ ? number : std::nullopt;
}

std::string Numbers::what_a_clue_is() const {
    return concat("a number from ", least_, " to ", most_);
}

std::vector<EditKey> Numbers::edit_keys(const Board& /*board*/) const {
    if (most_ > 9) return keys_for(concat(decimal_keys, '?'));
    std::string digits;
    for (int number = least_; number <= most_; ++number) digits += symbol_of(number);
    return keys_for(digits + '?');
}

std::vector<int> Numbers::read_code(LinkReader& link, int count) const {
    return most_ <= highest_small_number ? link.small_numbers(count) : link.numbers(count);
}

std::string Numbers::write_code(const std::vector<int>& clues) const {
    return most_ <= highest_small_number ? link_code::small_numbers(clues) : link_code::numbers(clues);
}

bool Counts::type_into(Board& board, const Place& place, char key, bool is_typing) const {
    Numbers::type_into(board, place, key, is_typing);
    // On a larger board Space ends every number, so that typing needn't depend on the digit.
    return board.size().fits_in({9, 9}) || !is_digit(key);
}

std::string Symbols::text_of(int clue) const {
    if (clue == unknown) return "?";
    return clue > ' ' && clue <= '~' ? concat(static_cast<char>(clue)) : concat(clue);
}

std::optional<int> Symbols::clue_of(std::string_view text) const {
    if (text.size() != 1 || marks_.find(to_upper(text.front())) == std::string_view::npos)
        return std::nullopt;
    return clue_of_mark(to_upper(text.front()));
}

std::string Symbols::what_a_clue_is() const {
    std::string list;
    for (const char mark : marks_) list += concat(list.empty() ? "" : ", ", mark);
    return list;
}

std::vector<EditKey> Symbols::edit_keys(const Board& /*board*/) const {
    return keys_for(marks_);
}

std::vector<int> Symbols::read_code(LinkReader& link, int count) const {
    std::vector<int> clues =
        marks_.size() <= most_symbols_in_triples ? link.triples(count) : link.numbers(count);
    for (int& clue : clues) {
        if (clue == unknown || clue > std::ssize(marks_))
            throw Error("the link has a symbol that this puzzle lacks");
        clue = clue <= 0 ? blank : clue_of_mark(marks_[static_cast<std::size_t>(clue - 1)]);
    }
    return clues;
}

std::string Symbols::write_code(const std::vector<int>& clues) const {
    const bool is_in_triples = marks_.size() <= most_symbols_in_triples;
    std::vector<int> codes;
    for (const int clue : clues) {
        const int for_blank = is_in_triples ? 0 : blank;
        codes.push_back(clue == blank ? for_blank : static_cast<int>(marks_.find(text_of(clue))) + 1);
    }
    return is_in_triples ? link_code::triples(codes) : link_code::numbers(codes);
}

void Signs::draw_over(const LogicView& view, Canvas& canvas, const Looks& looks) const {
    for (const Place& place : places(view.board.size())) {
        const int sign = at(view.board, place);
        if (sign == blank) continue;
        const Point center = area_of(place).center();
        canvas.circle(center, 0.17F, colors::surface);
        draw_chevron(canvas, center, 0.11F, sign == '<' ? opposite(*place.side) : *place.side,
                     looks.of(place).is_broken ? colors::bad : colors::text);
    }
}

void PlainClues::read_link(Board& board, LinkReader& link) const {
    if (is_edited(board)) Symbols::read_link(board, link);
}

std::string PlainClues::write_link(const Board& board) const {
    return is_edited(board) ? Symbols::write_link(board) : "";
}

std::string PlainClues::text_of(int clue) const {
    const std::string mark = Symbols::text_of(clue);
    return clue_of(mark) == clue ? mark : concat(clue);
}

} // namespace gridplay::logic

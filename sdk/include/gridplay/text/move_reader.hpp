#pragma once

#include <gridplay/text/error.hpp>
#include <gridplay/values/cell.hpp>

namespace gridplay {

/// A move with a count, as in "U3".
template <typename Move>
struct Repeated {
    Move move;
    int count = 1;
};

/// Reads the parts of a move list. Case doesn't matter, and a part that isn't there throws `Error`.
class MoveReader {
public:
    explicit MoveReader(std::string_view text) : text_(text) {}

    /// Skips the spaces, commas and semicolons before a move. False at the end.
    bool next_move() {
        while (at_ < text_.size() && is_separator(text_[at_])) ++at_;
        move_start_ = at_;
        return at_ < text_.size();
    }

    /// The next character as typed, or NUL at the end.
    char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    /// Takes the character if it is next.
    bool accept(char wanted) {
        if (at_ == text_.size() || to_lower(text_[at_]) != to_lower(wanted)) return false;
        ++at_;
        return true;
    }

    void expect(char wanted) {
        if (!accept(wanted)) throw Error(concat("expected '", wanted, "'"));
    }

    int number() {
        if (!is_digit(peek())) throw Error("expected a number");
        int value = 0;
        while (is_digit(peek())) {
            value = value * 10 + (text_[at_++] - '0');
            if (value > GP_MAX_MOVES) throw Error(concat("a number may be at most ", int{GP_MAX_MOVES}));
        }
        return value;
    }

    /// A count if one is next, or else 1.
    int count() {
        const int value = is_digit(peek()) ? number() : 1;
        if (value == 0) throw Error("a count must be at least 1");
        return value;
    }

    /// "r2c3". It may be off the board.
    Cell cell() {
        const auto part = [&](char letter) {
            if (!accept(letter) || !is_digit(peek())) throw Error("expected a cell such as r2c3");
            return number() - 1;
        };
        return {part('r'), part('c')};
    }

    Direction direction() {
        for (const Direction way : directions) {
            if (accept(name_of(way).front())) return way;
        }
        throw Error("expected U, D, L or R");
    }

    /// The move just read.
    std::string_view taken() const { return text_.substr(move_start_, at_ - move_start_); }

    /// From the start of this move to the next separator, for a message about one that can't be read.
    std::string_view word() const {
        std::size_t end = at_;
        while (end < text_.size() && !is_separator(text_[end])) ++end;
        return text_.substr(move_start_, end - move_start_);
    }

private:
    static bool is_separator(char c) { return is_space(c) || c == ',' || c == ';'; }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t move_start_ = 0;
};

} // namespace gridplay

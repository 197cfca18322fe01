#pragma once

#include <gridplay/logic.hpp>

namespace calcudoku {

using namespace gridplay;
using namespace gridplay::logic;

enum class Operation : std::uint8_t { add, subtract, multiply, divide };

/// A cage's clue.
struct Result {
    static constexpr int operations = 4;
    static constexpr int highest = 99'999'999;

    int number;
    Operation operation;

    static Result from(int clue) { return {clue / operations, static_cast<Operation>(clue % operations)}; }
    int clue() const { return number * operations + static_cast<int>(operation); }
};

/// 0 if the operation can't be done on those digits.
inline std::int64_t outcome(Operation operation, const std::vector<int>& digits) {
    if (operation == Operation::add) return std::accumulate(digits.begin(), digits.end(), 0);
    if (operation == Operation::multiply)
        return std::accumulate(digits.begin(), digits.end(), std::int64_t{1}, std::multiplies{});
    if (digits.size() != 2) return 0;
    const auto [low, high] = std::minmax(digits.front(), digits.back());
    if (operation == Operation::subtract) return high - low;
    return high % low == 0 ? high / low : 0;
}

class Results : public RoomNumbers {
public:
    constexpr explicit Results(const Rooms& cages) : RoomNumbers(cages) {}

    std::string text_of(int clue) const override {
        const Result result = Result::from(clue);
        return concat(result.number,
                      std::array{"+", "−", "×", "÷"}[static_cast<std::size_t>(result.operation)]);
    }
    /// A grid of digits has no room for them.
    std::string text_at(const Board& /*board*/, Cell /*cell*/) const override { return ""; }
    bool allows(int clue) const override { return Result::from(clue).number > 0; }

    std::vector<EditKey> edit_keys(const Board& /*board*/) const override {
        std::vector<EditKey> keys;
        for (const char digit : std::string_view{"1234567890"}) keys.push_back({digit, {digit}});
        keys.insert(keys.end(), {{'+', "+"}, {'-', "−"}, {'*', "×"}, {'D', "÷"}});
        return keys;
    }

    /// Keen has a letter for the operation, and then the number. A '?' is a cage that has no clue yet.
    static int take_from_id(std::string_view& text, Cell cage) {
        if (text.empty()) throw Error(concat("the ID stops before the clue of the cage at ", name_of(cage)));
        const std::string_view word = text.substr(0, text.find_first_not_of("0123456789", 1));
        text.remove_prefix(word.size());
        if (word == "?") return blank;
        const std::size_t operation = id_letters.find(word.front());
        const int number = to_number(word.substr(1)).value_or(0);
        if (operation == std::string_view::npos || number < 1 || number > Result::highest)
            throw Error(
                concat("the ID has ", quote(word), " for the cage at ", name_of(cage), ", which is no clue"));
        return Result{number, static_cast<Operation>(operation)}.clue();
    }

    static std::string id_text_of(int clue) {
        if (clue == blank) return "?";
        const Result result = Result::from(clue);
        return concat(id_letters[static_cast<std::size_t>(result.operation)], result.number);
    }

protected:
    bool type_into(Board& board, const Place& place, char key, bool is_typing) const override {
        const Place kept = place_for(board, place.cell);
        Result result = at(board, kept) == blank ? Result{0, Operation::add} : Result::from(at(board, kept));
        const std::size_t operation = std::string_view{"+-*D"}.find(key);
        if (is_digit(key))
            result.number =
                (is_typing && result.number <= Result::highest / 10 ? 10 * result.number : 0) + key - '0';
        if (operation != std::string_view::npos) result.operation = static_cast<Operation>(operation);
        set(board, kept, key == '\0' || result.number == 0 ? blank : result.clue());
        return !is_digit(key);
    }

private:
    static constexpr std::string_view id_letters = "asmd";
};

} // namespace calcudoku

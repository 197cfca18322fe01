#pragma once

#include "geometry/arrays.hpp"

#include <gridplay/logic/model/rules.hpp>

namespace gridplay::logic {

/// For each fact, whether it is true, false or still open.
class Truth {
public:
    explicit Truth(int variable_count) : by_code_(2 * variable_count) {}

    bool is_true(Fact fact) const { return by_code_[fact.code] != 0; }
    bool is_false(Fact fact) const { return is_true(!fact); }
    bool is_open(Fact fact) const { return !is_true(fact) && !is_false(fact); }
    void set(Fact fact) { by_code_[fact.code] = 1; }
    void unset(Fact fact) { by_code_[fact.code] = 0; }

    std::span<const std::uint8_t> by_code() const { return by_code_; }

private:
    Array<std::uint8_t> by_code_;
};

/// What the values and the notes on a board say.
Facts stated_by(const Rules& rules, const Board& board);

/// Those, with what each says of the other values in its place, and the hidden facts that they define.
Truth truth_so_far(const Rules& rules, const Board& board);

/// The same, if every place with no mark or line is to stay so.
Truth truth_if_finished(const Rules& rules, const Board& board);

/// Writes each value that is true on the board.
void enter_values(const Rules& rules, const Truth& truth, Board& board);

} // namespace gridplay::logic

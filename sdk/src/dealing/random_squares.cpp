#include "geometry/arrays.hpp"

#include <gridplay/logic/dealing/random_shapes.hpp>

#include <numeric>

namespace gridplay::logic {

namespace {

/// Any rows of a Latin square can be followed by another, which is a matching of columns to the digits that
/// they lack.
class RowMatcher {
public:
    explicit RowMatcher(const Array<Array<int>>& lacking)
        : lacking_(lacking), column_of_(lacking.count() + 1, none), tried_(lacking.count() + 1) {}

    void match(int column) {
        tried_.clear();
        find_digit_for(column);
    }

    int column_of(int digit) const { return column_of_[digit]; }

private:
    static constexpr int none = -1;

    /// It may take another column's, if that one can find a new digit in turn.
    bool find_digit_for(int column) {
        return std::any_of(lacking_[column].begin(), lacking_[column].end(), [&](int digit) {
            if (!tried_.add(digit) || (column_of_[digit] != none && !find_digit_for(column_of_[digit])))
                return false;
            column_of_[digit] = column;
            return true;
        });
    }

    const Array<Array<int>>& lacking_;
    Array<int> column_of_;
    Visited tried_;
};

} // namespace

Grid<int> random_latin_square(int side, Rng& rng) {
    Array<int> digits(side);
    std::iota(digits.begin(), digits.end(), 1);
    Array<Array<int>> lacking(side, digits);
    Grid<int> square{{side, side}};
    for (int row = 0; row < side; ++row) {
        for (Array<int>& lacked : lacking) rng.shuffle(lacked);
        RowMatcher matcher{lacking};
        for (int column = 0; column < side; ++column) matcher.match(column);
        for (const int digit : digits) {
            square[Cell{row, matcher.column_of(digit)}] = digit;
            std::erase(lacking[matcher.column_of(digit)], digit);
        }
    }
    return square;
}

} // namespace gridplay::logic

#include "reorderer.hpp"

#include <algorithm>
#include <functional>

namespace fifteen {

namespace {

/// 64 rows of bits, seen as squares of 64x64 that stand side by side.
class Squares {
public:
    using Word = Reorderer::Word;

    explicit Squares(std::size_t words_per_row) : words_per_row_(words_per_row), words_(64 * words_per_row) {}

    Word* row(std::size_t number) { return &words_[number * words_per_row_]; }
    /// Once transposed, the word that holds that bit of every row.
    Word& column(std::size_t bit) { return row(bit % 64)[bit / 64]; }

    /// Swaps two quarters of each square, then two quarters of each quarter, and so on down to single bits.
    void transpose() {
        Word low_halves = 0xFFFF'FFFF;
        for (std::size_t half = 32; half > 0; half /= 2, low_halves ^= low_halves << half) {
            const std::size_t count = half * words_per_row_;
            for (std::size_t top = 0; top < 64; top += 2 * half) {
                Word* const upper = row(top);
                Word* const lower = row(top + half);
                for (std::size_t word = 0; word < count; ++word) {
                    const Word difference = ((upper[word] >> half) ^ lower[word]) & low_halves;
                    upper[word] ^= difference << half;
                    lower[word] ^= difference;
                }
            }
        }
    }

private:
    std::size_t words_per_row_;
    std::vector<Word> words_;
};

} // namespace

void Reorderer::finish() {
    if (waiting_.empty()) return;
    Squares before{words_};
    for (std::size_t set = 0; set < waiting_.size(); ++set)
        std::copy_n(waiting_[set].source, words_, before.row(set));
    before.transpose();

    Squares after{words_};
    for (std::size_t bit = 0; bit < reordering_.size(); ++bit)
        after.column(reordering_[bit]) = before.column(bit);
    after.transpose();

    for (std::size_t set = 0; set < waiting_.size(); ++set) {
        Word* const target = waiting_[set].target;
        std::transform(target, target + words_, after.row(set), target, std::bit_or{});
    }
    waiting_.clear();
}

} // namespace fifteen

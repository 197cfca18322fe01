// Once the first row of presses is chosen, each later row is forced: it must clear the lights above it. What
// is left below the last row depends on the first through F_height(S + 1), where S adds a row's two sideways
// shifts and F is the Fibonacci polynomial F_0 = 1, F_1 = x, F_k+1 = x F_k + F_k-1.
//
// The row with only cell k set is F_k(S) applied to the row with only cell 0 set. So rows are polynomials
// modulo F_width(x), and the first row comes from one division there, in place of Gaussian elimination.

#include "polynomial.hpp"
#include "solution_space.hpp"

namespace lights_out {

namespace {

/// A row with a zero word at each end, so that shifts need no test for the edges.
class Row {
public:
    explicit Row(int width)
        : words_(words_for(width) + 2), last_mask_(~Word{0} >> (static_cast<unsigned>(-width) % word_bits)) {}

    std::span<Word> bits() { return {words_.data() + 1, words_.size() - 2}; }
    bool operator[](int column) const { return (words_[word_of(column) + 1] & mask_of(column)) != 0; }

    /// Adds both sideways shifts of `other`, and `other` itself if `with_centre`.
    void add_spread(const Row& other, bool with_centre) {
        Word* __restrict target = words_.data();
        const Word* __restrict source = other.words_.data();
        const Word centre = with_centre ? ~Word{0} : 0;
        const std::size_t last = words_.size() - 2;
        for (std::size_t index = 1; index <= last; ++index) {
            target[index] ^= (source[index] & centre) ^ (source[index] << 1U) ^ (source[index - 1] >> 63U) ^
                             (source[index] >> 1U) ^ (source[index + 1] << 63U);
        }
        target[last] &= last_mask_;
    }

    void add(std::span<const Word> other) {
        std::transform(other.begin(), other.end(), bits().begin(), bits().begin(), std::bit_xor{});
    }
    void clear() { std::fill(words_.begin(), words_.end(), 0); }

private:
    std::vector<Word> words_;
    Word last_mask_;
};

/// Returns the presses that a row below the board would need. `lit` and `presses` may be null.
Row chase(Row row, Size size, const BitGrid* lit, BitGrid* presses) {
    Row above{size.width};
    for (int index = 0; index < size.height; ++index) {
        if (presses != nullptr) std::copy(row.bits().begin(), row.bits().end(), presses->row(index).begin());
        above.add_spread(row, true);
        if (lit != nullptr) above.add(lit->row(index));
        std::swap(above, row);
    }
    return row;
}

/// F_index(x), or F_index(x + 1) if `plus_one`. Over GF(2) the index can be doubled by squaring.
Polynomial fibonacci(int index, bool plus_one) {
    const auto square = [](const Polynomial& root) {
        Polynomial squared;
        for (int power = root.degree(); power >= 0; --power) {
            if (root.coefficient(power)) squared.flip(2 * power);
        }
        return squared;
    };
    const auto times_argument = [plus_one](const Polynomial& factor) {
        Polynomial product = plus_one ? factor : Polynomial{};
        product.add(factor, 1);
        return product;
    };
    Polynomial previous;
    Polynomial current = Polynomial::one();
    for (auto bit = std::bit_floor(static_cast<unsigned>(index)); bit != 0; bit >>= 1U) {
        // From (F_k-1, F_k): F_2k-1 = x F_k-1^2, F_2k = F_k-1^2 + F_k^2, and F_2k+1 = x F_k^2.
        const Polynomial low = square(previous);
        const Polynomial high = square(current);
        Polynomial even = low;
        even.add(high);
        const bool odd = (static_cast<unsigned>(index) & bit) != 0;
        previous = odd ? even : times_argument(low);
        current = odd ? times_argument(high) : even;
    }
    return current;
}

/// The sum of F_k(x) over the row's set cells, by Clenshaw's recurrence.
Polynomial polynomial_of(const Row& row, int width) {
    Polynomial sum;
    Polynomial older;
    for (int column = width - 1; column >= 0; --column) {
        older.add(sum, 1);
        if (row[column]) older.flip(0);
        std::swap(sum, older);
    }
    return sum;
}

/// The polynomial of S applied to the row with only cell 0 set, by Horner's rule.
Row row_of(const Polynomial& polynomial, int width) {
    Row row{width};
    Row next{width};
    for (int power = polynomial.degree(); power >= 0; --power) {
        next.clear();
        next.add_spread(row, false);
        if (polynomial.coefficient(power)) next.bits().front() ^= 1U;
        std::swap(row, next);
    }
    return row;
}

BitGrid presses_from(const Polynomial& first_row, Size size, const BitGrid* lit) {
    BitGrid presses{size};
    chase(row_of(first_row, size.width), size, lit, &presses);
    return presses;
}

} // namespace

std::optional<SolutionSpace> solve_by_chasing(const BitGrid& lit) {
    const Size size = lit.size();
    Polynomial left_over = polynomial_of(chase(Row{size.width}, size, &lit, nullptr), size.width);
    const Polynomial modulus = fibonacci(size.width, false);
    const Bezout bezout = extended_gcd(fibonacci(size.height, true), modulus);

    const Polynomial quotient = left_over.divide_by(bezout.gcd);
    if (!left_over.is_zero()) return std::nullopt;
    Polynomial first_row = quotient * bezout.factor;
    first_row.divide_by(modulus);

    return SolutionSpace{presses_from(first_row, size, &lit), bezout.gcd.degree(),
                         [size, cofactor = bezout.cofactor](int index) {
                             Polynomial quiet_row;
                             quiet_row.add(cofactor, index);
                             return presses_from(quiet_row, size, nullptr);
                         }};
}

} // namespace lights_out

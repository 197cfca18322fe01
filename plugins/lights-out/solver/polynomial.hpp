#pragma once

#include "../bit_grid.hpp"

namespace lights_out {

/// A polynomial over GF(2), one bit a coefficient.
class Polynomial {
public:
    static Polynomial one();

    /// -1 for zero.
    int degree() const {
        return words_.empty()
                   ? -1
                   : static_cast<int>(words_.size()) * word_bits - 1 - std::countl_zero(words_.back());
    }
    bool is_zero() const { return words_.empty(); }
    bool coefficient(int power) const {
        return word_of(power) < words_.size() && (words_[word_of(power)] & mask_of(power)) != 0;
    }

    void flip(int power);

    /// Adds `other` times x^shift. `other` must be another object.
    void add(const Polynomial& other, int shift = 0);

    /// Leaves the remainder here and returns the quotient.
    Polynomial divide_by(const Polynomial& divisor);

    friend Polynomial operator*(const Polynomial& a, const Polynomial& b);

private:
    void drop_leading_zeros();

    std::vector<Word> words_;
};

/// `factor` * a = `gcd` (mod `modulus`), and `cofactor` * `gcd` = `modulus`.
struct Bezout {
    Polynomial gcd;
    Polynomial factor;
    Polynomial cofactor;
};

Bezout extended_gcd(Polynomial a, Polynomial modulus);

} // namespace lights_out

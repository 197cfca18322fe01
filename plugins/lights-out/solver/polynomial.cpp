#include "polynomial.hpp"

namespace lights_out {

Polynomial Polynomial::one() {
    Polynomial one;
    one.flip(0);
    return one;
}

void Polynomial::flip(int power) {
    if (words_.size() <= word_of(power)) words_.resize(word_of(power) + 1);
    words_[word_of(power)] ^= mask_of(power);
    drop_leading_zeros();
}

void Polynomial::add(const Polynomial& other, int shift) {
    if (other.is_zero()) return;
    const std::size_t count = other.words_.size();
    const std::size_t needed = words_for(other.degree() + shift + 1);
    if (words_.size() < needed) words_.resize(needed);

    Word* __restrict target = words_.data() + word_of(shift);
    const Word* __restrict source = other.words_.data();
    const unsigned bits = static_cast<unsigned>(shift) % word_bits;
    if (bits == 0) {
        for (std::size_t index = 0; index < count; ++index) target[index] ^= source[index];
    } else {
        target[0] ^= source[0] << bits;
        for (std::size_t index = 1; index < count; ++index) {
            target[index] ^= (source[index] << bits) | (source[index - 1] >> (word_bits - bits));
        }
        if (const Word carry = source[count - 1] >> (word_bits - bits); carry != 0) target[count] ^= carry;
    }
    drop_leading_zeros();
}

Polynomial Polynomial::divide_by(const Polynomial& divisor) {
    Polynomial quotient;
    for (int shift = degree() - divisor.degree(); shift >= 0; shift = degree() - divisor.degree()) {
        add(divisor, shift);
        quotient.flip(shift);
    }
    return quotient;
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    Polynomial product;
    for (int power = b.degree(); power >= 0; --power) {
        if (b.coefficient(power)) product.add(a, power);
    }
    return product;
}

void Polynomial::drop_leading_zeros() {
    while (!words_.empty() && words_.back() == 0) words_.pop_back();
}

Bezout extended_gcd(Polynomial a, Polynomial modulus) {
    // Each remainder equals its factor times the first `a`, modulo the first `modulus`.
    Polynomial a_factor = Polynomial::one();
    Polynomial modulus_factor;
    while (!a.is_zero()) {
        for (int shift = modulus.degree() - a.degree(); shift >= 0; shift = modulus.degree() - a.degree()) {
            modulus.add(a, shift);
            modulus_factor.add(a_factor, shift);
        }
        std::swap(a, modulus);
        std::swap(a_factor, modulus_factor);
    }
    return {std::move(modulus), std::move(modulus_factor), std::move(a_factor)};
}

} // namespace lights_out

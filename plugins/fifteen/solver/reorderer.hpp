#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace fifteen {

/// Applies one reordering to many bit sets. It waits until it has 64 and turns them on their side, so that a
/// word holds the same bit of each. Moving one word then does the work of moving 64 bits.
class Reorderer {
public:
    using Word = std::uint64_t;

    /// Bit n of a set is to become bit `reordering[n]`.
    explicit Reorderer(std::span<const std::uint16_t> reordering)
        : reordering_(reordering), words_((reordering.size() + 63) / 64) {}

    /// The reordered bits of `source` will be set in `target`, by the end of `finish` at the latest. Until
    /// then, `source` must not change.
    void add(const Word* source, Word* target) {
        waiting_.push_back({source, target});
        if (waiting_.size() == 64) finish();
    }

    void finish();

private:
    struct Request {
        const Word* source;
        Word* target;
    };

    std::span<const std::uint16_t> reordering_;
    std::size_t words_; ///< In each set.
    std::vector<Request> waiting_;
};

} // namespace fifteen

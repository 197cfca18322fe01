#pragma once

#include "model/shape.hpp"

namespace gridplay::logic {

/// The cells of a set that are known to be inside it, in the parts that they are joined in so far.
class Parts {
public:
    static constexpr int none = -1;

    Parts(const CellSet& cells, const Findings& findings);

    int count() const { return starts_.count() - 1; }
    int part_at(int cell) const { return part_at_[cell]; }
    std::span<const int> cells_of(int part) const { return members_.part(starts_[part], size_of(part)); }
    int size_of(int part) const { return starts_[part + 1] - starts_[part]; }
    /// The open cells beside it.
    std::span<const int> exits_of(int part) const {
        return exits_.part(exit_starts_[part], exit_starts_[part + 1] - exit_starts_[part]);
    }

    /// The different parts beside a cell.
    struct Near {
        std::array<int, directions.size()> parts{};
        std::size_t count = 0;

        const int* begin() const { return parts.data(); }
        const int* end() const { return parts.data() + count; }
    };
    Near parts_beside(int cell) const;
    /// How large a part the cell would be in, if it were inside.
    int size_with(int cell) const;

    Facts facts_of(int part) const;
    /// For a hint to mark.
    std::vector<Subject> subjects_of(int part, const Findings& findings) const;

private:
    const CellSet& cells_;
    Array<int> part_at_;
    Array<int> members_;
    Array<int> starts_;
    Array<int> exits_;
    Array<int> exit_starts_;
};

} // namespace gridplay::logic

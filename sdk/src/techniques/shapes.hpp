#pragma once

#include "techniques/parts.hpp"

namespace gridplay::logic {

/// Looks for a whole region of one size round a cell, which may take in parts that are already there.
class ShapeSearch {
public:
    /// With more cells than this to add, a person wouldn't picture the shapes, and the search could be long.
    static constexpr int most_to_add = 7;

    /// `may_take` says which open cells the region may have.
    ShapeSearch(const CellSet& cells, const Parts& parts, const Findings& findings, std::function<bool(int)> may_take);

    /// The cells of one that has none of those to avoid. Empty if there is none.
    std::vector<int> find(int start, int size, std::span<const int> avoided = {});

    struct Shared {
        bool has_shape = false;
        Facts used{};    ///< The open cells that are in every shape.
        Facts touched{}; ///< The denials of those that are beside every shape.
    };
    /// The part must be within `most_to_add` of the size.
    Shared shared_by_every_shape(int part, int size);

private:
    enum class State : std::uint8_t { unseen, waiting, taken };

    void take(int cell);
    bool grow(std::size_t next_waiting, int size);
    bool is_beside_every_shape(int cell, int part, int size);

    const CellSet& cells_;
    const Parts& parts_;
    const Findings& findings_;
    std::function<bool(int)> may_take_;
    Array<State> states_;
    std::vector<int> shape_;
    std::vector<int> waiting_; ///< The cells beside the shape, each of which is tried in turn and then left out.
    std::optional<int> needed_; ///< A cell that the shape must have.
};

} // namespace gridplay::logic

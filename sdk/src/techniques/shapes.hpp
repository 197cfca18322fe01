#pragma once

#include "techniques/parts.hpp"

namespace gridplay::logic {

/// Looks for a whole region of one size round a cell, which may take in parts that are already there.
class ShapeSearch {
public:
    using Cells = std::vector<int>;

    /// With more cells than this to add, a person wouldn't picture the shapes, and the search could be long.
    static constexpr int most_to_add = 7;

    ShapeSearch(const CellSet& cells, const Parts& parts, const Findings& findings);

    /// If these are set, they say which open cells a shape may have, and which whole shapes count.
    std::function<bool(int)> may_take;
    std::function<bool(const Cells&)> accepts;

    /// The cells of one that has none of those to avoid. Empty if there is none.
    Cells find(int start, int size, std::span<const int> avoided = {});

    /// The same if few cells are to be added. Otherwise it only counts the room, and gives that many of the
    /// cells that the region could spread into.
    Cells find_room(int start, int size, std::span<const int> avoided = {});

    /// Adds the open cells that are in every shape of the part, and those that are beside every one. The
    /// reason's words begin a sentence, as in "however {} takes shape".
    void compare_shapes(int part, int size, const Reason& reason, Findings& findings);

private:
    enum class State : std::uint8_t { unseen, waiting, taken };

    void take(int cell);
    bool grow(std::size_t next_waiting, int size);
    bool is_beside_every_shape(int cell, int part, int size);

    const CellSet& cells_;
    const Parts& parts_;
    const Findings& findings_;
    Array<State> states_;
    Cells shape_;
    Cells waiting_;             ///< Those beside the shape, each of which is tried in turn and then left out.
    std::optional<int> needed_; ///< A cell that the shape must have.
};

} // namespace gridplay::logic

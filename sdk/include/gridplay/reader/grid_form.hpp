#pragma once

#include <gridplay/values/cell.hpp>

#include <climits>
#include <span>

namespace gridplay {

/// What `read_grid` should expect.
struct GridForm {
    std::string_view cell = "a cell"; ///< Ends the message "'?' is not ...".
    bool compact = false;             ///< Cells are single characters, so a row may leave out separators.
    Size min{1, 1};
    Size max{256, 256};
    /// No two cells are alike, and the caller checks that. The last row may then leave off a blank cell.
    bool distinct = false;
    /// If every board is a square of one of these sides, that tells its empty edges from a margin round it.
    std::span<const int> sides{};
    /// The text may be what `write_grid` gave, in which one row is one row, however square its length.
    bool may_be_canonical = true;
    /// A longer row that could fill a square is taken for a flat list, though a board may be that thin.
    int longest_likely_row = INT_MAX;
};

} // namespace gridplay

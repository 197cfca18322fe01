#pragma once

#include <gridplay/values/grid.hpp>
#include <gridplay/values/rng.hpp>

// For puzzles whose pieces are a rearrangement of the goal's.
namespace gridplay {

/// Whether it takes an odd number of swaps to sort. `image` maps 0 to `count` - 1 onto themselves.
template <typename Image>
bool is_odd_permutation(int count, Image image) {
    std::vector<bool> seen(static_cast<std::size_t>(count));
    bool odd = false;
    for (int start = 0; start < count; ++start) {
        if (seen[static_cast<std::size_t>(start)]) continue;
        for (int at = image(start); at != start; at = image(at)) {
            seen[static_cast<std::size_t>(at)] = true;
            odd = !odd;
        }
    }
    return odd;
}

/// The same values in a uniformly random arrangement.
template <typename T>
Grid<T> shuffled(Grid<T> grid, Rng& rng) {
    for (int left = grid.size().area(); left > 1; --left) std::swap(grid[left - 1], grid[rng.below(left)]);
    return grid;
}

} // namespace gridplay

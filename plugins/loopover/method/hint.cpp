// The last column feeds tiles into each row but the last; the last row then feeds the last column; and the
// last row is sorted through the corner where the two cross. The solver plans this from the start, but a hint
// has to tell from the position how far the player has got, even in the middle of a step.

#include "hint.hpp"

#include "feeding.hpp"
#include "keyhole.hpp"

namespace loopover {

namespace {

/// The keyhole can mend two swapped tiles only in a line of even length, or with a feed of two tiles. Where
/// the rows won't do, rows and columns change roles. With both sides odd, a solvable board never needs
/// mending.
bool goes_by_columns(Size size) {
    return size.width % 2 == 1 && size.height % 2 == 0 && size.height > 2;
}

/// Nothing once all but the line's last tile are home.
std::optional<Hint<Move>> build_line(const Board& board, Line line) {
    const Chain chain = chain_in(board, line);
    if (chain.length < line.length() - 1) return feed_next_tile(board, line, chain);
    if (chain.start != 0) return slide_chain(line, chain, 0);
    return std::nullopt;
}

/// The feed's last two places are left for the keyhole, which also rocks the others one place to and fro.
Hint<Move> finish_last_lines(const Board& board, Line last) {
    const Line feed = last.crossing();
    const int needed = feed.length() - 2;
    if (needed == 0) return sort_through_keyhole(board, last, false);

    const Chain chain = chain_in(board, feed);
    if (chain.length < needed) return feed_next_tile(board, feed, chain);
    if (chain.start <= 1) return sort_through_keyhole(board, last, chain.start == 1);
    const bool is_home_nearer = feed.carry(chain.start, 0).size() <= feed.carry(chain.start, 1).size();
    return slide_chain(feed, {chain.start, needed}, is_home_nearer ? 0 : 1);
}

} // namespace

Hint<Move> hint(const Board& board, const Task& task) {
    if (task.options.text("hints") != "method" || is_solved(board) || !is_solvable(board)) return {};
    Line line{board.size(), goes_by_columns(board.size()), 0};
    for (; line.index < line.crossing().last_place(); ++line.index) {
        if (std::optional<Hint<Move>> step = build_line(board, line)) return std::move(*step);
    }
    return finish_last_lines(board, line);
}

} // namespace loopover

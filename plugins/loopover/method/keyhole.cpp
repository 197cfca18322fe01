// The feed steps forwards and back by turns, which keeps its own tiles in order. Each step swaps the tile in
// the corner with the one tile that waits in the feed, and such swaps can sort the last line.

#include "keyhole.hpp"

#include <climits>

namespace loopover {

namespace {

/// One way to sort the line. It wraps round, so its first tile may be put at any place.
struct Sorting {
    int start; ///< The place for the first tile.
    int swaps; ///< How many it takes.
    int place; ///< Where the next one is made.
};

class Keyhole {
public:
    Keyhole(const Board& board, Line line, bool is_feed_advanced)
        : board_(board), line_(line), feed_(line.crossing()), is_feed_advanced_(is_feed_advanced),
          waiting_cell_(feed_.cell(is_feed_advanced ? 0 : feed_.last_place() - 1)),
          spare_(feed_.tile_for(feed_.last_place() - 1)) {}

    /// The fewest swaps, and then the nearest, so that every move of a hint is progress.
    Hint<Move> next_step() const {
        const auto effort = [&](Sorting way) { return std::pair{way.swaps, to_corner(way.place).size()}; };
        std::optional<Sorting> best;
        int fewest_swaps = INT_MAX;
        for (int start = 0; start < line_.length(); ++start) {
            const Sorting way = sorting_from(start);
            fewest_swaps = std::min(fewest_swaps, way.swaps);
            if (leaves_feed_home(way) && (!best || effort(way) < effort(*best))) best = way;
        }
        if (best.value().swaps == 0) return slide_home(*best);
        return swap_in_corner(*best, fewest_swaps < best->swaps);
    }

private:
    Tile tile_at(int place) const { return board_[line_.cell(place)]; }
    Moves to_corner(int place) const { return line_.carry(place, line_.last_place()); }
    int home_place_of(Tile tile) const { return line_.place_of(home_of(tile, board_.size())); }
    int place_for(Tile tile, int start) const { return (start + home_place_of(tile)) % line_.length(); }

    /// The feed must step back as often as forwards, unless it is so short that the two are the same.
    bool leaves_feed_home(Sorting way) const {
        return feed_.length() == 2 || (way.swaps % 2 == 1) == is_feed_advanced_;
    }

    /// The waiting tile goes to its place. The spare has none, so it takes out the nearest tile that is
    /// wrong.
    std::optional<int> next_swap(const std::vector<Tile>& tiles, Tile waiting, int start) const {
        if (waiting != spare_) return place_for(waiting, start);
        std::optional<int> nearest;
        for (int place = 0; place < line_.length(); ++place) {
            if (tiles[static_cast<std::size_t>(place)] == line_.tile_for(place - start)) continue;
            if (!nearest || to_corner(place).size() < to_corner(*nearest).size()) nearest = place;
        }
        return nearest;
    }

    Sorting sorting_from(int start) const {
        std::vector<Tile> tiles;
        tiles.reserve(static_cast<std::size_t>(line_.length()));
        for (int place = 0; place < line_.length(); ++place) tiles.push_back(tile_at(place));
        Tile waiting = board_[waiting_cell_];
        Sorting way{.start = start, .swaps = 0, .place = 0};
        while (const std::optional<int> place = next_swap(tiles, waiting, start)) {
            if (way.swaps == 0) way.place = *place;
            std::swap(waiting, tiles[static_cast<std::size_t>(*place)]);
            ++way.swaps;
        }
        return way;
    }

    /// "just left of 14", by the nearest tile that is in its place. Nothing if none is.
    std::optional<std::string> whereabouts(Tile tile, int start) const {
        const int home = home_place_of(tile);
        for (int away = 1; away < line_.length(); ++away) {
            for (const int other : {home - away, home + away}) {
                const bool is_in_line = other >= 0 && other < line_.length();
                if (!is_in_line || tile_at(start + other) != line_.tile_for(other)) continue;
                return concat(away == 1 ? "just" : concat(away, " places"),
                              other < home ? " after " : " before ", line_.tile_for(other));
            }
        }
        return std::nullopt;
    }

    std::string aim_of(Sorting way) const {
        const Tile waiting = board_[waiting_cell_];
        const Tile leaving = tile_at(way.place);
        if (waiting == spare_) return concat(leaving, " is in the way in ", line_.name(), ", so take it out");
        const std::optional<std::string> where = whereabouts(waiting, way.start);
        return where ? concat(waiting, " belongs ", *where, ", so swap it with ", leaving)
                     : concat("swap ", waiting, " into ", line_.name(), " in place of ", leaving);
    }

    Hint<Move> swap_in_corner(Sorting way, bool avoids_parity) const {
        const Direction feed_way = is_feed_advanced_ ? opposite(feed_.forwards()) : feed_.forwards();
        Hint<Move> step{.moves = to_corner(way.place), .technique = avoids_parity ? "parity fix" : "keyhole"};
        step.sentence = aim_of(way) + ": ";
        if (!step.moves.empty())
            step.sentence +=
                concat("slide ", line_.name(), " until ", tile_at(way.place), " is in the corner, then ");
        step.sentence += concat("move ", feed_.name(), ' ', name_of(feed_way));
        if (avoids_parity)
            step.sentence +=
                ". This is the long way round, because the short way would leave two tiles swapped";
        step.moves.push_back({feed_.index, feed_way});

        const Tile waiting = board_[waiting_cell_];
        const Rect swapped = rect_of(line_.cell(way.place));
        if (waiting == spare_) {
            step.areas = {{swapped, MarkedArea::Role::target}};
        } else {
            step.areas = {{swapped, MarkedArea::Role::reason, concat(waiting)},
                          {rect_of(waiting_cell_), MarkedArea::Role::target}};
        }
        return step;
    }

    Hint<Move> slide_home(Sorting way) const {
        const Moves moves = line_.carry(way.start, 0);
        return {.moves = moves,
                .sentence =
                    concat(line_.name(), " is in order: slide it ", name_of(moves.front().way), " to finish"),
                .areas = {{rect_of(line_.cell(0)), MarkedArea::Role::reason, concat(line_.tile_for(0))},
                          {rect_of(line_.cell(way.start)), MarkedArea::Role::target}},
                .technique = "keyhole"};
    }

    const Board& board_;
    Line line_;
    Line feed_;
    bool is_feed_advanced_;
    Cell waiting_cell_;
    Tile spare_; ///< The feed's own tile, which is left waiting once the line is sorted.
};

} // namespace

Hint<Move> sort_through_keyhole(const Board& board, Line line, bool is_feed_advanced) {
    return Keyhole{board, line, is_feed_advanced}.next_step();
}

} // namespace loopover

#include "feeding.hpp"

namespace loopover {

namespace {

std::string technique_for(Line line) {
    const bool is_last = line.index == line.crossing().last_place();
    return concat(is_last ? "building the last " : "building a ", line.kind());
}

std::vector<MarkedArea> areas_of(Line line, Chain chain) {
    std::vector<MarkedArea> areas;
    areas.reserve(static_cast<std::size_t>(chain.length));
    for (int link = 0; link < chain.length; ++link)
        areas.push_back({rect_of(line.cell(chain.start + link)), MarkedArea::Role::reason});
    return areas;
}

/// "a, b, then c"
std::string in_turn(const std::vector<std::string>& clauses) {
    std::string text = clauses.front();
    for (std::size_t index = 1; index < clauses.size(); ++index)
        text += concat(index + 1 == clauses.size() ? ", then " : ", ", clauses[index]);
    return text;
}

/// Gathers a hint's moves with the words for them, and leaves out the words for what needs no move.
struct Instructions {
    Moves moves{};
    std::vector<std::string> clauses{};

    void add(const Moves& more, std::string clause) {
        if (more.empty()) return;
        moves.insert(moves.end(), more.begin(), more.end());
        clauses.push_back(std::move(clause));
    }

    /// Every clause speaks of the feed, so only the first needs its full name.
    std::string name_for(Line feed) const {
        return clauses.empty() ? feed.name() : concat("that ", feed.kind());
    }
};

/// A tile can't pass others in its own line, so it leaves the line first.
Hint<Move> take_tile_out(Line line, Tile tile, Cell place) {
    const Line feed = line.crossing();
    Instructions steps;
    steps.add(line.carry(line.place_of(place), line.last_place()), concat("slide it into ", feed.name()));
    const Moves aside = feed.carry(line.index, line.index + 1);
    steps.add(aside, concat("move ", steps.name_for(feed), ' ', name_of(aside.front().way)));
    return {.moves = steps.moves,
            .sentence = concat(tile, " is out of order in ", line.name(),
                               ", so take it out first: ", in_turn(steps.clauses))};
}

Hint<Move> bring_tile_in(Line line, Chain chain, Tile tile, Cell place) {
    const Line feed = line.crossing();
    std::string aim = concat("start ", line.name(), " with ", tile);
    Instructions steps;
    if (chain.length > 0) {
        const int chain_end = chain.start + chain.length - 1;
        const Tile previous = line.tile_for(chain.length - 1);
        aim = concat("put ", tile, line.is_column ? " under " : " after ", previous);
        steps.add(line.carry(chain_end, line.last_place() - 1),
                  concat("slide ", line.name(), " until ", previous, " is next to ", feed.name()));
    }
    steps.add(line.parallel_through(place).carry(line.place_of(place), line.last_place()),
              concat("slide ", tile, " into ", steps.name_for(feed)));
    const Moves along_feed = feed.carry(feed.place_of(place), line.index);
    steps.add(along_feed, concat("move ", steps.name_for(feed), ' ', name_of(along_feed.front().way),
                                 " until ", tile, " is in ", line.name()));
    return {.moves = steps.moves, .sentence = concat(aim, ": ", in_turn(steps.clauses))};
}

} // namespace

Chain chain_in(const Board& board, Line line) {
    const Cell first = board.find(line.tile_for(0)).value();
    if (!line.contains(first)) return {};
    Chain chain{line.place_of(first), 1};
    while (chain.length < line.length() &&
           board[line.cell(chain.start + chain.length)] == line.tile_for(chain.length))
        ++chain.length;
    return chain;
}

Hint<Move> feed_next_tile(const Board& board, Line line, Chain chain) {
    const Tile tile = line.tile_for(chain.length);
    const Cell place = board.find(tile).value();
    Hint<Move> step =
        line.contains(place) ? take_tile_out(line, tile, place) : bring_tile_in(line, chain, tile, place);
    const Cell wanted_at = line.cell(chain.length > 0 ? chain.start + chain.length : line.last_place());
    step.areas = areas_of(line, chain);
    step.areas.push_back({rect_of(wanted_at), MarkedArea::Role::reason, concat(tile)});
    step.areas.push_back({rect_of(place), MarkedArea::Role::target});
    step.technique = technique_for(line);
    return step;
}

Hint<Move> slide_chain(Line line, Chain chain, int target) {
    const Moves moves = line.carry(chain.start, target);
    const Tile first = line.tile_for(0);
    std::string sentence = concat("slide ", line.name(), ' ', name_of(moves.front().way), " until ");
    if (target == 0) {
        sentence += concat(first, " is home");
        if (chain.length > 1)
            sentence +=
                concat(", with ", line.tile_for(1), chain.length > 2 ? " and the rest" : "", " after it");
    } else {
        sentence += concat(line.tile_for(chain.length - 1), " is out of the corner, so that ",
                           line.crossing().name(), " is free to move");
    }
    std::vector<MarkedArea> areas = areas_of(line, chain);
    areas.push_back({rect_of(line.cell(target)), MarkedArea::Role::reason, concat(first)});
    return {.moves = moves, .sentence = sentence, .areas = areas, .technique = technique_for(line)};
}

} // namespace loopover

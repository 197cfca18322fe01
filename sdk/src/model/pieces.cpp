// Rules that choose among pieces. Each piece has a hidden fact, which needs the marks or walls that draw it.

#include "model/shape.hpp"
#include "model/technique_names.hpp"

#include <gridplay/values/grid.hpp>

namespace gridplay::logic {

namespace {

PieceChoice::Option option_needing(Rules& rules, Facts needs) {
    const Fact is_used = rules.name_for_piece(std::move(needs));
    return {is_used, rules.definitions().back().parts};
}

Rule& add_choice(Rules& rules, PieceChoice choice, Facts watched, const Subject& subject) {
    for (const PieceChoice::Option& option : choice.options) watched.push_back(option.is_used);
    return rules.add_shape(std::move(watched), subject, {std::move(choice)})
        .when_broken("no shape would fit {}");
}

/// A wall all round the piece, and none within it.
Facts walls_of(const Rules& rules, const Piece& piece, Visited& in_piece) {
    const Size size = rules.board().size();
    in_piece.clear();
    for (const Cell cell : piece) in_piece.add(size.index_of(rules.board().inside(cell)));
    Facts needs;
    needs.reserve(2 * piece.size() + directions.size());
    for (const Cell cell : piece) {
        for (const Direction way : directions) {
            const Cell next = cell.step(way);
            if (!size.contains(next)) continue;
            if (!in_piece.has(size.index_of(next))) {
                needs.push_back(rules.line(cell, way));
            } else if (cell < next) {
                needs.push_back(!rules.line(cell, way));
            }
        }
    }
    return needs;
}

} // namespace

Facts one_piece_in(Rules& rules, const Group& group, const std::vector<Piece>& pieces) {
    PieceChoice choice{{}, &techniques::shared_by_shapes, rules.are(group.cells)};
    Facts used;
    for (const Piece& piece : pieces) {
        if (piece.size() != pieces.front().size())
            throw std::logic_error("one_piece_in needs pieces that are all of one size");
        used.push_back(choice.options.emplace_back(option_needing(rules, rules.are(piece))).is_used);
    }
    Facts watched = choice.marks;
    add_choice(rules, std::move(choice), std::move(watched), group.subject);
    return used;
}

Facts divided_into_pieces(Rules& rules, const std::vector<Piece>& pieces) {
    const Board& board = rules.board();
    Grid<PieceChoice> over{board.size()};
    Visited in_piece{board.size().area()};
    Facts used;
    for (const Piece& piece : pieces) {
        const PieceChoice::Option option = option_needing(rules, walls_of(rules, piece, in_piece));
        used.push_back(option.is_used);
        for (const Cell cell : piece) over[cell].options.push_back(option);
    }
    for (const Cell cell : board.cells()) {
        over[cell].overlap =
            board.clue(cell) != blank ? &techniques::shared_by_rooms : &techniques::lonely_cell;
        if (board.clue(cell) != blank) {
            add_choice(rules, std::move(over[cell]), {}, the_clue(board, cell));
        } else {
            add_choice(rules, std::move(over[cell]), {}, the_cell(cell))
                .by(techniques::lonely_cell)
                .when_broken("no shape could cover {}");
        }
    }
    return used;
}

} // namespace gridplay::logic

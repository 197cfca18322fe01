// Game IDs of Simon Tatham's Solo: the givens, and then any regions, cages and totals, with commas between.

#include "variants.hpp"

namespace sudoku {

namespace {

/// Solo gives the size in boxes: how many across, and how many down. A jigsaw has just its side.
Board empty_board_for(const TathamId& id, bool has_regions) {
    if (has_regions) {
        require_size(id.size, {sides.front(), sides.front()}, {sides.back(), sides.back()});
        return {id.size, layers};
    }
    require_size(id.size, {2, 2}, {12, 12});
    return board_with_boxes({id.size.area(), id.size.area()}, {id.size.height, id.size.width});
}

/// Each total may be in any cell of its cage.
void read_totals(Board& board, std::string_view text) {
    const std::vector<int> listed = run_lengths::read(text, board.size().area());
    for (const Group& cage : cages.of(board)) {
        for (const Cell cell : cage.cells) {
            const int total = listed[static_cast<std::size_t>(board.size().index_of(cell))];
            if (total == blank) continue;
            if (board.clue(totals, cage.cells.front()) != blank)
                throw Error(concat("the cage at ", name_of(cell), " has two totals"));
            board.set_clue(totals, cage.cells.front(), total);
        }
    }
}

} // namespace

Board board_with_boxes(Size size, Size box) {
    require_boxes(size);
    Board board{size, layers};
    if (box.empty() || box == box_size(board)) return board;
    if (box.area() != size.width || std::min(box.width, box.height) == 1)
        throw Error(concat("Sudoku has no boxes of ", box));
    board.variant = concat(box.width);
    return board;
}

Board read_solo_id(const TathamId& id) {
    const auto has = [&id](char letter) { return id.parameters.find(letter) != std::string::npos; };
    Board board = empty_board_for(id, has('j'));
    set_diagonals(board, has('x'));
    std::string_view rest = id.body;
    set_givens(board, run_lengths::read(take_until(rest, ','), board.size().area()));
    if (has('j')) read_id_walls(board, regions, take_until(rest, ','));
    if (has('k')) {
        read_id_walls(board, cages, take_until(rest, ','));
        read_totals(board, take_until(rest, ','));
    }
    if (!rest.empty()) throw Error(concat("the ID goes on past the end of its board, with ", quote(rest)));
    return board;
}

std::string write_solo_id(const Board& board) {
    const Size box = box_size(board);
    std::string id = is_jigsaw(board) ? concat(board.size().width, 'j') : concat(Size{box.height, box.width});
    id += concat(has_diagonals(board) ? "x" : "", is_killer(board) ? "k:" : ":",
                 run_lengths::write(givens_of(board), false));
    if (is_jigsaw(board)) id += ',' + write_id_walls(board, regions, false);
    if (!is_killer(board)) return id;
    std::vector<int> listed;
    for (const Cell cell : board.cells()) listed.push_back(board.clue(totals, cell));
    return concat(id, ',', write_id_walls(board, cages, false), ',', run_lengths::write(listed, false));
}

} // namespace sudoku

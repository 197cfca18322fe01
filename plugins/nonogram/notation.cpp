#include "notation.hpp"

#include "clue_text.hpp"

#include <gridplay/reader/grid_reader.hpp>
#include <gridplay/text/run_lengths.hpp>
#include <gridplay/text/tatham.hpp>

namespace nonogram {

namespace {

/// In the order of `Mark`.
constexpr std::string_view mark_letters = ".#x";

Grid<Mark> read_givens(std::string_view letters, Size size) {
    Grid<Mark> givens{size};
    int index = 0;
    for (const int bit : run_lengths::read_bits(letters, size.area()))
        givens[index++] = bit == run_lengths::empty ? Mark::blank : bit == 1 ? Mark::filled : Mark::crossed;
    return givens;
}

std::string write_givens(const Grid<Mark>& givens) {
    std::vector<int> bits;
    for (const Cell cell : givens.cells())
        bits.push_back(givens[cell] == Mark::blank    ? run_lengths::empty
                       : givens[cell] == Mark::filled ? 1
                                                      : 0);
    return run_lengths::write_bits(bits);
}

Board read_pattern_id(const TathamId& id) {
    require_size(id.size, {1, 1}, largest);
    std::string_view marks = id.body;
    std::string_view listed = take_until(marks, ';');
    Board board{nullptr, Grid<Mark>{id.size}};
    const std::string_view tail = listed.substr(listed.rfind(',') + 1);
    if (!tail.empty() && tail != listed && std::all_of(tail.begin(), tail.end(), is_letter)) {
        listed.remove_suffix(tail.size() + 1);
        board.marks = read_givens(tail, id.size);
        if (board.marks != Grid<Mark>{id.size})
            board.givens = std::make_shared<const Grid<Mark>>(board.marks);
    }

    const auto count = std::count(listed.begin(), listed.end(), '/') + 1;
    if (count != board.lines())
        throw Error(concat("the ID has ", count, " clues, where a ", id.size, " board has ", board.lines()));
    std::vector<Clue> clues;
    for (const std::string_view text : split(listed, '/'))
        clues.push_back(read_clue(text, board.line(static_cast<int>(clues.size()))));
    board.clues = std::make_shared<const std::vector<Clue>>(std::move(clues));

    if (marks.empty()) return board;
    const Grid<char> letters = read_grid({marks, id.size}, mark_letters);
    for (const Cell cell : letters.cells()) {
        const auto mark = static_cast<Mark>(mark_letters.find(letters[cell]));
        if (board.is_given(cell) && mark != board.marks[cell])
            throw Error(concat("the mark at ", name_of(cell), " is not the one that is given"));
        board.marks[cell] = mark;
    }
    return board;
}

} // namespace

Board read_board(BoardText board) {
    if (trim(board.text).empty()) throw Error("the board is empty");
    const std::optional<TathamId> id = find_tatham_id(board.text, {.name = "Pattern"});
    return id ? read_pattern_id(*id) : read_non_file(board.text);
}

std::string write_board(const Board& board) {
    std::string text = concat(board.size(), ':');
    for (int number = 0; number < board.lines(); ++number) {
        if (number > 0) text += '/';
        for (const int& run : board.clue(number))
            text += concat(&run == board.clue(number).data() ? "" : ".", run);
    }
    if (board.givens) text += ',' + write_givens(*board.givens);
    if (board.marks == (board.givens ? *board.givens : Grid<Mark>{board.size()})) return text;
    return concat(text, ';', write_grid(board.marks, [](Mark mark) {
                      return mark_letters[static_cast<std::size_t>(mark)];
                  }));
}

Move read_move(MoveReader& reader) {
    const Cell cell = reader.cell();
    if (reader.accept('x')) return {cell, Mark::crossed};
    return {cell, reader.accept('e') ? Mark::blank : Mark::filled};
}

std::string write_move(Move move) {
    return concat(move.cell, std::array{"e", "", "x"}[static_cast<std::size_t>(move.mark)]);
}

} // namespace nonogram

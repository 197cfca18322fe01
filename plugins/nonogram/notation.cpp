#include "notation.hpp"

#include "clue_text.hpp"

namespace nonogram {

namespace {

/// For `blank`, `crossed` and `marked`.
constexpr std::string_view mark_letters = ".x#";

void read_marks_onto(Board& board, std::string_view marks) {
    const Grid<char> letters = read_grid({marks, board.size()}, ".#x");
    for (const Cell cell : letters.cells()) {
        const int value = static_cast<int>(mark_letters.find(letters[cell])) + blank;
        if (board[Place{cell}].is_given && value != board.value(cell))
            throw Error(concat("the mark at ", name_of(cell), " is not the one that is given"));
        board.enter(cell, value);
    }
}

Board read_pattern_id(const TathamId& id) {
    require_size(id.size, {1, 1}, largest);
    std::string_view marks = id.body;
    std::string_view listed = take_until(marks, ';');
    Board board{id.size, layers};
    const std::string_view tail = listed.substr(listed.rfind(',') + 1);
    if (!tail.empty() && tail != listed && std::all_of(tail.begin(), tail.end(), is_letter)) {
        listed.remove_suffix(tail.size() + 1);
        set_givens(board, run_lengths::read_bits(tail, id.size.area()));
    }
    const auto count = std::count(listed.begin(), listed.end(), '/') + 1;
    if (count != Line::count_in(id.size))
        throw Error(concat("the ID has ", count, " clues, where a ", id.size, " board has ",
                           Line::count_in(id.size)));
    for (int number = 0; const std::string_view text : split(listed, '/')) {
        const Line line = Line::numbered(number++, id.size);
        set_clue(board, line, read_clue(text, line));
    }
    if (!marks.empty()) read_marks_onto(board, marks);
    return board;
}

} // namespace

Board read_puzzle(BoardText board) {
    if (trim(board.text).empty()) throw Error("the board is empty");
    const std::optional<TathamId> id = find_tatham_id(board.text, {.name = "Pattern"});
    return id ? read_pattern_id(*id) : read_non_file(board.text);
}

std::string write_puzzle(const Board& board) {
    std::string text = concat(board.size(), ':');
    for (int number = 0; number < Line::count_in(board.size()); ++number) {
        if (number > 0) text += '/';
        const Clue clue = clue_of(board, Line::numbered(number, board.size()));
        for (const int& run : clue) text += concat(&run == clue.data() ? "" : ".", run);
    }
    const std::vector<int> givens = givens_of(board);
    const bool has_givens =
        std::any_of(givens.begin(), givens.end(), [](int given) { return given != blank; });
    return has_givens ? concat(text, ',', run_lengths::write_bits(givens)) : text;
}

std::string write_board(const Board& board) {
    if (board == board.fresh()) return write_puzzle(board);
    Grid<char> letters{board.size()};
    for (const Cell cell : board.cells())
        letters[cell] = mark_letters[static_cast<std::size_t>(board.value(cell) - blank)];
    return concat(write_puzzle(board), ';', write_grid(letters, [](char letter) { return letter; }));
}

} // namespace nonogram

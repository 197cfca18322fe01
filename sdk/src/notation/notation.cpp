// A board's one line of text.

#include "hints/showing.hpp"
#include "layers/givens.hpp"
#include "notation/grids.hpp"
#include "notation/puzz_link.hpp"
#include "solving/model.hpp"

#include <gridplay/logic/puzzle/text.hpp>

namespace gridplay::logic {

namespace {

/// The first layer has a part for its givens if it is in cells, and the others if they need a value
/// everywhere.
bool has_part_for_givens(const Layers& layers, int layer) {
    return layer == 0 ? !layers.answer(0).is_on_sides() : layers.answer(layer).fills_every_place();
}

/// For a puzzle with no notation of its own: the size and the variant, and then the givens and each plane of
/// clues with its margin, divided by commas.
std::string write_plain_id(const Board& board) {
    std::string text = concat(board.size(), board.variant, ':');
    for (int layer = 0; layer < board.layers().answer_count(); ++layer) {
        if (!has_part_for_givens(board.layers(), layer)) continue;
        text += concat(layer == 0 ? "" : ",", run_lengths::write(givens_in(board, layer), false));
    }
    for (int plane = 0; plane < board.plane_count(); ++plane) {
        std::vector<int> clues;
        for (const Cell cell : board.clue_cells()) clues.push_back(board.clue(cell, plane));
        text += concat(',', run_lengths::write(clues, false));
    }
    return text;
}

Board read_plain_id(const Genre& genre, std::string_view text) {
    constexpr int most_planes = 12;
    text = trim(text);
    const bool has_colon = text.find(':') != std::string_view::npos;
    const std::string_view head = take_until(text, ':');
    const std::string_view size_text = head.substr(0, head.find_first_not_of("0123456789x"));
    const std::optional<Size> size = to_size(size_text);
    if (!size || !has_colon)
        throw Error("a board begins with its size and a colon, as 'gridplay new' writes it");
    require_size(*size, genre.read_sizes().min, genre.read_sizes().max);
    Board board{*size, genre.layers};
    board.variant = head.substr(size_text.size());
    if (!std::all_of(board.variant.begin(), board.variant.end(), is_letter))
        throw Error("only letters may follow the size");

    for (int layer = 0; layer < genre.layers.answer_count(); ++layer) {
        const bool has_part = has_part_for_givens(genre.layers, layer);
        const std::string_view part = has_part || layer == 0 ? take_until(text, ',') : "";
        if (has_part) set_givens_in(board, layer, run_lengths::read(part, count_of(board.slots(layer))));
    }
    const Array<Cell> cells = board.clue_cells();
    for (int plane = 0; !text.empty(); ++plane) {
        if (plane == most_planes) throw Error("the board has too many layers of clues");
        const Array<int> clues = run_lengths::read(take_until(text, ','), cells.count());
        for (int index = 0; index < cells.count(); ++index) board.set_clue(cells[index], clues[index], plane);
    }
    return board;
}

void check_givens(const Genre& genre, const Board& board, int layer) {
    const AnswerLayer& kind = genre.layers.answer(layer);
    for (int index = 0; const Slot& slot : board.slots(layer)) {
        const int slot_index = index++;
        if (!slot.is_given) continue;
        const Place place = kind.place_of(board.size(), slot_index);
        try {
            if (slot.value < 0 ||
                (slot.value > marked && !kind.has_pencil_marks() && !kind.fills_every_place()))
                throw Error("");
            kind.check_move(board, {place, Move::Action::put, slot.value, layer});
        } catch (const Error&) {
            throw Error(concat(name_of(place.cell), " can't be ",
                               slot.value == unknown ? "?" : concat(slot.value), " on a ", board.size(),
                               " board"));
        }
        if (!kind.playable_place(board, place, genre.is_playable))
            throw Error(concat(name_of(place.cell), " can hold no given"));
    }
}

std::optional<Board> read_tatham_id(const Genre& genre, std::string_view text) {
    if (genre.tatham_game.name.empty()) return std::nullopt;
    const std::optional<TathamId> id = find_tatham_id(text, genre.tatham_game);
    if (!id) return std::nullopt;
    require_size(id->size, genre.read_sizes().min, genre.read_sizes().max);
    Board board{id->size, genre.layers};
    genre.read_id(*id, board);
    return board;
}

Board read_fresh_board(const Genre& genre, BoardText text) {
    std::optional<Board> board = read_puzz_link(genre, text.text);
    if (!board) board = read_tatham_id(genre, text.text);
    if (!board) board = genre.read_puzzle(text);
    for (int layer = 0; layer < genre.layers.answer_count(); ++layer) {
        genre.layers.answer(layer).check_size(board->size());
        check_givens(genre, *board, layer);
    }
    for (const ClueLayer* layer : genre.layers.clues()) layer->check(*board);
    // It throws for clues that make no sense, before anything is drawn or solved.
    Model::of(genre, *board);
    return std::move(*board);
}

} // namespace

Board engine::read_puzzle(const Genre& genre, BoardText text) {
    const bool writes_links = !genre.puzz_link.names.empty();
    if (!writes_links && genre.tatham_game.name.empty() && text.text.find(':') != std::string_view::npos)
        return read_plain_id(genre, text.text);
    if (writes_links && find_game_id(text.text))
        throw Error(concat(genre.description.name, " reads no game IDs; give a puzz.link link"));
    if (std::optional<Board> board = read_plain_grid(genre, text)) return std::move(*board);
    std::vector<std::string> forms;
    if (writes_links) forms.emplace_back("a puzz.link link, whole or from the puzzle's name on");
    if (!genre.tatham_game.name.empty())
        forms.push_back(concat("a game ID of Simon Tatham's ", genre.tatham_game.name));
    if (forms.empty()) return read_plain_id(genre, text.text);
    throw Error(concat("a board of ", genre.description.name, " is ", forms.front(),
                       forms.size() > 1 ? ", or " + forms.back() : ""));
}

std::string engine::write_puzzle(const Genre& genre, const Board& board) {
    return genre.puzz_link.names.empty() ? write_plain_id(board) : write_puzz_link(genre, board);
}

Board engine::read_board(const Genre& genre, BoardText text) {
    std::size_t end = text.text.find(";r");
    if (end != std::string_view::npos && (end + 2 == text.text.size() || !is_digit(text.text[end + 2])))
        end = std::string_view::npos;
    Board board = read_fresh_board(genre, {text.text.substr(0, end), text.size, text.untidied});
    if (end == std::string_view::npos) return board;
    for (MoveReader reader{text.text.substr(end)}; reader.next_move();) {
        try {
            genre.move(board, read_move(genre, reader));
        } catch (const Error& error) {
            throw Error(concat("the entry ", quote(reader.word()), ": ", error.what()));
        }
    }
    Model::of(genre, board);
    return board;
}

std::string engine::write_board(const Genre& genre, const Board& board) {
    Moves entries;
    for (int layer = 0; layer < genre.layers.answer_count(); ++layer) {
        const AnswerLayer& kind = genre.layers.answer(layer);
        for (int index = 0; const Slot& slot : board.slots(layer)) {
            if (!slot.is_given && slot != Slot{})
                add_moves_between({}, slot, kind,
                                  {.place = kind.place_of(board.size(), index), .layer = layer}, entries);
            ++index;
        }
    }
    std::string text = genre.write_puzzle(board);
    char separator = ';';
    for (const Move& entry : entries) text += std::exchange(separator, ',') + write_move(genre, entry);
    return text;
}

} // namespace gridplay::logic

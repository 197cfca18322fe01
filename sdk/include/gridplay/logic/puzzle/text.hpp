#pragma once

#include <gridplay/logic/layers/layer.hpp>
#include <gridplay/reader/grid_reader.hpp>
#include <gridplay/text/run_lengths.hpp>
#include <gridplay/text/tatham.hpp>

// The parts of a puzzle's text. Lists of cells are in reading order.
namespace gridplay::logic {

std::vector<int> givens_of(const Board& board);
void set_givens(Board& board, std::span<const int> values);
std::vector<int> clues_of(const Board& board);
void set_clues(Board& board, const std::vector<int>& clues);

/// The walls between cells, as in IDs of Simon Tatham's Keen and Solo. A letter is the number of open sides
/// before the next wall, and only Keen lets a number repeat it.
void read_id_walls(Board& board, const ClueLayer& walls, std::string_view text);
std::string write_id_walls(const Board& board, const ClueLayer& walls, bool may_repeat);
/// A number or nothing for each of the layer's places in turn, with that character between them.
void read_id_numbers(Board& board, const ClueLayer& layer, std::string_view text, char separator);

struct Cells {
    Size size;
    std::vector<int> values;
    std::string parameters{}; ///< What follows the size in an ID.
};

/// A cell of a grid, and the character that it was written as; 0 for an empty field.
struct WrittenCell {
    int value = blank;
    char mark = 0;

    /// Two marks for a blank are the same cell.
    bool operator==(const WrittenCell& other) const { return value == other.value; }
};

/// The first cell with a second mark for a blank. It may show something that the puzzle lacks, or be a
/// border.
std::optional<Cell> second_kind_of_blank(const Grid<WrittenCell>& grid);
/// Throws an `Error` if there is such a cell.
std::vector<int> values_of(const Grid<WrittenCell>& grid);

/// An ordinary grid. Each of `marks` is a clue, and one of '.', '-' and '_' is empty.
Cells read_marks(BoardText text, std::string_view marks, const SizeRange& sizes,
                 bool may_be_canonical = true);

/// A game ID of Simon Tatham's with one character for each clue, or else an ordinary grid.
Cells read_id_or_marks(BoardText text, const TathamGame& game, std::string_view marks,
                       const SizeRange& sizes);

} // namespace gridplay::logic

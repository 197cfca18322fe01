#pragma once

#include <gridplay/drawing/marked_area.hpp>
#include <gridplay/input/input.hpp>
#include <gridplay/puzzle/options.hpp>

#include <algorithm>
#include <vector>

namespace gridplay {

enum class Mode : std::uint8_t { play = GP_MODE_PLAY, edit = GP_MODE_EDIT, thumbnail = GP_MODE_THUMBNAIL };

/// Everything that a picture of the board may depend on.
template <typename Board, typename Move, typename Ui = Cursor>
struct View {
    const Board& board;
    const Ui& ui;
    Options options;
    Mode mode;

    /// `moves` led from `before` to `board`. `t` runs from 0 to 1, already eased, and backwards for an undo.
    /// At rest `before` is `board`, there are no moves and `t` is 1.
    const Board& before;
    std::vector<Move> moves;
    float t;

    float win; ///< Runs from 0 to 1 after a win, and stays there.
    std::vector<Move> hint;
    std::vector<Cell> marks;
    float pixels_per_unit; ///< For leaving out detail that is too small to see.

    /// The rest of a solution that is on show. It can be long, so it is read only as far as asked.
    std::vector<Move> solution(std::size_t most = GP_MAX_MOVES) const {
        return read_moves(solution_text, most);
    }

    /// The move to point out: the hint's, or else the solution's next.
    std::optional<Move> next_move() const {
        const std::vector<Move> next = hint.empty() ? solution(1) : hint;
        return next.empty() ? std::nullopt : std::optional{next.front()};
    }

    bool is_marked(Cell cell) const { return std::find(marks.begin(), marks.end(), cell) != marks.end(); }

    std::string_view solution_text;
    std::vector<Move> (*read_moves)(std::string_view, std::size_t);

    std::vector<MarkedArea> areas{}; ///< What the hint points at, besides `marks`.
    bool on_paper = false;           ///< A thumbnail in black on white, for a player with a pencil.
};

} // namespace gridplay

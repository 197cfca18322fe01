#pragma once

#include <gridplay/logic/layers/board.hpp>
#include <gridplay/puzzle/view.hpp>

// What a player does, and what the controls remember.
namespace gridplay::logic {

struct Move {
    enum class Action : std::uint8_t {
        put,       ///< "r2c3=5", or for a mark "r2c3", or for a line "r2c3T"
        cross_out, ///< "r2c3x", or for one value "r2c3x5"
        erase,     ///< "r2c3e": the value, or if there is none the notes
        add_note,  ///< "r2c3+5"
        drop_note  ///< "r2c3-5"
    };

    Place place;
    Action action = Action::put;
    int value = marked;
    int layer = 0; ///< Among the layers of answers.
};

using Moves = std::vector<Move>;

/// A drag, which changes every place that holds what its first one did.
struct Stroke {
    Point last;
    bool uses_other_tool = false;
    std::optional<int> from{}; ///< Nothing until it has met a place.
    bool has_played = false;
};

struct Ui {
    Cursor cursor; ///< For lines along sides, it is on a corner.
    std::optional<Cell> selected;
    std::optional<Direction> selected_side; ///< In the editor, for a clue on a side or in half a cell.
    int layer = 0;                          ///< The one that is being played or edited.
    bool takes_notes = false;               ///< Pencil marks or crosses, in place of entries.
    bool is_pen_down = false;               ///< The arrows draw.
    bool is_typing = false;                 ///< The next digit lengthens the selected number.
    std::optional<Stroke> stroke;
};

using Reply = gridplay::Response<Move>;
using LogicView = gridplay::View<Board, Move, Ui>;

/// A button that stands for a character has that as its id, and a digit's button in play has the digit.
enum ButtonId : std::uint8_t {
    entry_button = 130,
    notes_button,
    erase_button,
    fill_notes_button,
    clear_button,
    first_layer_button ///< Each layer has two from here on: for entries, and for notes.
};

/// One layer of answers, as an event finds it.
struct Turn {
    const Board& board;
    Ui& ui;
    int layer;
    IsPlayable is_playable;

    const Slot& slot(const Place& place) const { return board.slot(layer, place); }
    bool can_change(const Place& place) const;
    /// The move that leaves the place holding that value, which may be `blank`.
    Move move_to(const Place& place, int value) const;
    /// Plays moves of the drag that is under way, which are all one undo step.
    Reply play_in_stroke(Moves moves) const;
};

/// Follows a click or an arrow. Returns whether the event was one.
bool follow_selection(Ui& ui, const Event& event, Size size);
/// The cells that a drag has passed since it was last asked.
std::vector<Cell> cells_dragged(Stroke& stroke, Point position, Size size);
bool asks_to_erase(const Event& event);
/// The character that was typed or tapped, as a capital. NUL if there was none.
char key_of(const Event& event);

} // namespace gridplay::logic

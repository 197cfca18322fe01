#pragma once

#include <gridplay/logic/moves.hpp>
#include <gridplay/logic/text.hpp>
#include <gridplay/puzzle/view.hpp>

// Input for every kind of entry: a selection with a keypad for digits, and painting for the others.
namespace gridplay::logic {

/// A drag that changes every place that holds what its first one did.
struct Stroke {
    Point last;
    bool uses_other_tool;
    std::optional<int> from{}; ///< Nothing until it has met a place.
    bool has_played = false;
};

struct Ui {
    Cursor cursor; ///< For edges, it is on a corner.
    std::optional<Cell> selected;
    bool takes_notes = false; ///< Pencil marks or crosses, in place of entries.
    bool is_pen_down = false; ///< The arrows draw.
    std::optional<Stroke> stroke;
};

using Reply = gridplay::Response<Move>;
using LogicView = gridplay::View<Board, Move, Ui>;

/// A digit's button has that digit as its id.
enum ButtonId : std::uint8_t {
    entry_button = 100,
    notes_button,
    erase_button,
    fill_notes_button,
    clear_button
};

using IsPlayable = bool (*)(const Board&, Cell);

/// Follows a click or an arrow. Returns whether the event was one.
inline bool follow_selection(Ui& ui, const Event& event, Size size) {
    if (event.kind == Event::Kind::pointer_down && size.contains(event.cell())) {
        ui.selected = event.cell();
        return true;
    }
    if (!event.arrow()) return false;
    ui.selected =
        ui.selected && size.contains(*ui.selected) ? size.wrap(ui.selected->step(*event.arrow())) : Cell{};
    return true;
}

inline bool asks_to_erase(const Event& event) {
    return event.is(Key::backspace) || event.is(Key::erase) || event.button() == erase_button ||
           event.character() == '.';
}

inline Reply type_digit(const Board& board, Ui& ui, const Event& event) {
    if (event.pressed(Mouse::secondary)) ui.takes_notes = !ui.takes_notes;
    if (follow_selection(ui, event, board.size())) return Reply::ui_changed();
    if (event.confirms() || event.button() == notes_button) {
        ui.takes_notes = !ui.takes_notes;
        return Reply::ui_changed();
    }
    const int digit = event.button().value_or(value_of_symbol(event.character()));
    const bool erases = digit == 0 || asks_to_erase(event);
    if (!erases && (digit < 1 || digit > board.size().width)) return {};
    if (!ui.selected || !board.size().contains(*ui.selected)) return Reply::refuse("choose a cell first");
    const Place place{*ui.selected};
    const Slot& slot = board[place];
    if (slot.is_given) return Reply::refuse("that digit is given");
    if (erases || (slot.value == digit && !ui.takes_notes))
        return slot == Slot{} ? Reply::ui_changed() : Reply::play({place, Move::Action::erase});
    if (!ui.takes_notes) return Reply::play({place, Move::Action::put, digit});
    if (slot.value != blank) return Reply::refuse("a cell with a digit takes no pencil marks");
    const bool is_noted = (((slot.notes & ~slot.ruled_out) >> digit) & 1U) != 0;
    return Reply::play({place, is_noted ? Move::Action::drop_note : Move::Action::add_note, digit});
}

class Painter {
public:
    Painter(const Board& board, Ui& ui, IsPlayable is_playable)
        : board_(board), ui_(ui), is_playable_(is_playable) {}

    Reply respond(const Event& event) {
        if (event.button() == entry_button || event.button() == notes_button)
            ui_.takes_notes = event.button() == notes_button;
        if (event.kind == Event::Kind::cancel || (event.is_pointer() && event.held == 0)) ui_.stroke.reset();
        const Cursor before = ui_.cursor;
        const Size reach =
            has_edges() ? Size{board_.size().width + 1, board_.size().height + 1} : board_.size();
        const bool confirms = ui_.cursor.follow(event, reach).has_value();
        const Reply response = event.is_pointer() ? drag(event)
                               : has_edges()      ? draw_by_key(event, before, confirms)
                                                  : put_by_key(event, before, confirms);
        return response.kind == GP_IGNORED && (ui_.cursor != before || event.button()) ? Reply::ui_changed()
                                                                                       : response;
    }

private:
    bool has_edges() const { return board_.entry() == Entry::edges; }
    bool can_change(const Place& place) const {
        return is_playable_(board_, place.cell) && !board_[place].is_given;
    }

    /// A tool takes its own mark away, and colours take turns.
    int next_value(int present, bool other_tool) const {
        if (board_.entry() == Entry::two_colors) return (present + (other_tool ? 3 : 2)) % 3 - 1;
        const int tool = ui_.takes_notes != other_tool ? crossed : marked;
        return present == tool ? blank : tool;
    }

    Reply set(const Place& place, int value) const {
        if (!can_change(place)) return Reply::refuse();
        return board_[place].value == value ? Reply::ui_changed()
                                            : Reply::play(move_to(board_.entry(), place, value));
    }

    /// An edge counts only within `reach` of its middle, so that a drag past a corner takes no other.
    std::optional<Place> place_at(Point point, float reach) const {
        const Size size = board_.size();
        if (!has_edges())
            return size.contains(cell_under(point)) ? std::optional{Place{cell_under(point)}} : std::nullopt;
        const Cell under = cell_under(point);
        const Cell cell{std::clamp(under.row, 0, size.height - 1),
                        std::clamp(under.column, 0, size.width - 1)};
        std::optional<Place> nearest;
        for (const Direction side : directions) {
            const float away = length_of(area_of({cell, side}).center() - point);
            if (away >= reach) continue;
            reach = away;
            nearest = board_.place_of(board_.index_of({cell, side}));
        }
        return nearest;
    }

    /// There, only the way that the pointer goes next can say which edge is meant.
    bool is_on_a_dot(Point point) const {
        constexpr float reach = 0.22F;
        return has_edges() && length_of(point - Point{std::round(point.x), std::round(point.y)}) < reach;
    }

    Reply drag(const Event& event) {
        constexpr float reach_of_a_press = 0.5F;
        constexpr float reach_of_a_drag = 0.3F;
        constexpr float steps_per_cell = 8;
        std::vector<Place> passed;
        if (event.kind == Event::Kind::pointer_down) {
            const std::optional<Place> place = place_at(event.position, reach_of_a_press);
            const bool starts_on_a_dot = is_on_a_dot(event.position);
            if (!starts_on_a_dot && (!place || !can_change(*place))) return {};
            ui_.stroke = {event.position, !event.pressed()};
            if (!starts_on_a_dot) passed.push_back(*place);
        }
        if (!ui_.stroke) return {};
        const Point last = std::exchange(ui_.stroke->last, event.position);
        const auto steps =
            static_cast<int>(std::min(length_of(event.position - last), 100.0F) * steps_per_cell + 0.99F);
        for (int step = 1; step <= steps; ++step) {
            const std::optional<Place> place =
                place_at(mix(last, event.position, static_cast<float>(step) / static_cast<float>(steps)),
                         reach_of_a_drag);
            if (place && std::find(passed.begin(), passed.end(), *place) == passed.end())
                passed.push_back(*place);
        }
        Moves moves;
        for (const Place& place : passed) {
            const int present = board_[place].value;
            if (!ui_.stroke->from) ui_.stroke->from = present;
            if (can_change(place) && present == ui_.stroke->from)
                moves.push_back(
                    move_to(board_.entry(), place, next_value(present, ui_.stroke->uses_other_tool)));
        }
        if (moves.empty()) return {};
        return Reply::play_all(moves).joining_last_step(std::exchange(ui_.stroke->has_played, true));
    }

    Reply put_by_key(const Event& event, const Cursor& before, bool confirms) const {
        if (!ui_.cursor.cell()) return {};
        const Place place{*ui_.cursor.cell()};
        const int present = board_[place].value;
        const int typed = value_of_symbol(event.character());
        if (confirms) return set(place, next_value(present, event.shift()));
        if (asks_to_erase(event)) return set(place, blank);
        if (board_.entry() == Entry::two_colors && (typed == 0 || typed == 1)) return set(place, typed);
        if (board_.entry() == Entry::marks && typed == value_of_symbol('x'))
            return set(place, present == crossed ? blank : crossed);
        if (event.arrow() && event.shift() && before.cell()) return set(place, board_.value(*before.cell()));
        return {};
    }

    Reply draw_by_key(const Event& event, const Cursor& before, bool confirms) {
        const bool changes_tool = value_of_symbol(event.character()) == value_of_symbol('x');
        if (confirms) ui_.is_pen_down = !ui_.is_pen_down;
        if (changes_tool) ui_.takes_notes = !ui_.takes_notes;
        if (confirms || changes_tool) return Reply::ui_changed();
        const std::optional<Cell> from = before.cell();
        if (!event.arrow() || !(ui_.is_pen_down || event.shift()) || !from || from == ui_.cursor.cell())
            return {};
        const std::optional<Place> edge =
            place_at(rect_of(*from).corner() + unit_vector(*event.arrow()) * 0.5F, 0.1F);
        return edge ? set(*edge, next_value(board_[*edge].value, false)) : Reply{};
    }

    const Board& board_;
    Ui& ui_;
    IsPlayable is_playable_;
};

/// Copying a puzzle: each of `marks` is typed or tapped at the selection, which then moves on.
inline std::optional<Board> edit_puzzle(const Board& board, Ui& ui, const Event& event,
                                        std::string_view marks, bool as_givens) {
    const Size size = board.size();
    Board edited = board.fresh();
    const auto put = [&](Cell cell, char mark) {
        if (as_givens) edited.give(cell, mark == '.' ? blank : value_of_symbol(static_cast<char32_t>(mark)));
        if (!as_givens) edited.set_clue(cell, mark == '.' ? blank : clue_of_mark(mark));
    };
    if (event.button() == clear_button) {
        for (const Cell cell : size.cells()) put(cell, '.');
        ui.selected = Cell{};
        return edited;
    }
    if (follow_selection(ui, event, size)) return std::nullopt;
    char mark = event.character() <= 'z' ? to_upper(static_cast<char>(event.character())) : '\0';
    if (const std::optional<int> button = event.button(); button && *button < std::ssize(marks))
        mark = marks[static_cast<std::size_t>(*button)];
    const bool is_mark = marks.find(mark) != std::string_view::npos;
    if (!is_mark && mark != '0' && !asks_to_erase(event) && !event.is(Key::space)) return std::nullopt;
    const int index = ui.selected && size.contains(*ui.selected) ? size.index_of(*ui.selected) : 0;
    const bool goes_back = event.is(Key::backspace);
    ui.selected = size.cell_at((index + (goes_back ? size.area() - 1 : 1)) % size.area());
    put(goes_back ? *ui.selected : size.cell_at(index), is_mark ? mark : '.');
    return edited;
}

} // namespace gridplay::logic

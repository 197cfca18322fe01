#pragma once

#include <gridplay/values/geometry.hpp>

#include <vector>

namespace gridplay {

enum class Key : std::uint8_t {
    up = GP_KEY_UP,
    down = GP_KEY_DOWN,
    left = GP_KEY_LEFT,
    right = GP_KEY_RIGHT,
    enter = GP_KEY_ENTER,
    space = GP_KEY_SPACE,
    backspace = GP_KEY_BACKSPACE,
    erase = GP_KEY_DELETE,
    home = GP_KEY_HOME,
    end = GP_KEY_END,
    page_up = GP_KEY_PAGE_UP,
    page_down = GP_KEY_PAGE_DOWN
};

enum class Mouse : std::uint8_t {
    primary = GP_MOUSE_PRIMARY,
    secondary = GP_MOUSE_SECONDARY,
    middle = GP_MOUSE_MIDDLE
};

struct Event {
    enum class Kind : std::uint8_t {
        pointer_down = GP_POINTER_DOWN,
        pointer_move = GP_POINTER_MOVE,
        pointer_up = GP_POINTER_UP,
        pointer_leave = GP_POINTER_LEAVE,
        cancel = GP_CANCEL,
        key = GP_KEY,
        character = GP_CHARACTER,
        button = GP_BUTTON
    };

    Kind kind = Kind::cancel;
    std::uint32_t code = 0; ///< The mouse button, key, code point or button id.
    Point position{};
    std::uint32_t held = 0; ///< The mouse buttons that are down after this event.
    std::uint32_t modifiers = 0;

    Cell cell() const { return cell_under(position); }
    bool is_pointer() const {
        return kind == Kind::pointer_down || kind == Kind::pointer_move || kind == Kind::pointer_up;
    }
    bool pressed(Mouse button = Mouse::primary) const { return matches(Kind::pointer_down, button); }
    bool released(Mouse button = Mouse::primary) const { return matches(Kind::pointer_up, button); }
    bool holds(Mouse button = Mouse::primary) const {
        return (held & static_cast<std::uint32_t>(button)) != 0;
    }
    bool shift() const { return (modifiers & GP_SHIFT) != 0; }
    bool is(Key key) const { return matches(Kind::key, key); }
    bool confirms() const { return is(Key::enter) || is(Key::space); }

    /// The character typed, or 0.
    char32_t character() const { return kind == Kind::character ? code : 0; }

    /// The id of the declared button that was pressed.
    std::optional<int> button() const {
        if (kind != Kind::button) return std::nullopt;
        return static_cast<int>(code);
    }

    std::optional<Direction> arrow() const {
        if (kind != Kind::key || code < GP_KEY_UP || code > GP_KEY_RIGHT) return std::nullopt;
        return directions[code - GP_KEY_UP];
    }

private:
    template <typename Code>
    bool matches(Kind wanted, Code wanted_code) const {
        return kind == wanted && code == static_cast<std::uint32_t>(wanted_code);
    }
};

/// What an event led to. `{}` ignores it.
template <typename Move>
struct Response {
    std::uint32_t kind = GP_IGNORED;
    std::vector<Move> moves{};
    std::string reason{};
    std::uint32_t step_flags = 0;

    static Response ui_changed() { return {GP_UI_CHANGED}; }
    static Response refuse(std::string reason = "") { return {GP_REFUSED, {}, std::move(reason)}; }
    static Response play(Move move) { return {GP_MOVED, {std::move(move)}}; }
    /// Several moves as one undo step.
    static Response play_all(std::vector<Move> moves) {
        return moves.empty() ? ui_changed() : Response{GP_MOVED, std::move(moves)};
    }

    /// For a stroke that plays as it goes: one undo then takes back all of it.
    Response joining_last_step(bool joins = true) && {
        if (joins) step_flags |= GP_STEP_JOINS;
        return std::move(*this);
    }

    /// For a move that takes longer than a frame to make. The window stays alive meanwhile.
    Response taking_a_while(bool is_slow = true) && {
        if (is_slow) step_flags |= GP_STEP_SLOW;
        return std::move(*this);
    }

    /// For a dropped piece, which mustn't jump back and slide again.
    Response already_shown() && {
        step_flags |= GP_STEP_SHOWN;
        return std::move(*this);
    }
};

/// A button under the board, for what a finger or a mouse can't otherwise say.
struct Button {
    int id = 0;
    std::string label;
    bool selected = false;
    bool enabled = true;
    bool starts_row = false;
};

/// The cell that the player is pointing at, with the mouse or the arrow keys.
class Cursor {
public:
    /// Follows the event, and returns a cell if it was clicked, or chosen with Enter or Space.
    std::optional<Cell> follow(const Event& event, Size size) {
        if (event.is_pointer()) {
            by_keys_ = false;
            shown_ = size.contains(event.cell());
            if (shown_) cell_ = event.cell();
            return event.pressed() ? cell() : std::nullopt;
        }
        if (event.kind == Event::Kind::pointer_leave && !by_keys_) shown_ = false;
        if (!event.arrow() && !event.confirms()) return std::nullopt;

        // The first key only shows where the cursor is: nobody should press a cell blind.
        const bool was_shown = shown_ && size.contains(cell_);
        shown_ = by_keys_ = true;
        if (!size.contains(cell_)) cell_ = {};
        if (!was_shown) return std::nullopt;
        if (event.confirms()) return cell_;
        if (const Cell next = cell_.step(*event.arrow()); size.contains(next)) cell_ = next;
        return std::nullopt;
    }

    /// As if the arrow keys had taken it there.
    void show_at(Cell cell) {
        cell_ = cell;
        shown_ = by_keys_ = true;
    }

    std::optional<Cell> cell() const { return shown_ ? std::optional{cell_} : std::nullopt; }

    /// The cell, if the keyboard put it there and so it needs a frame.
    std::optional<Cell> keyboard_cell() const { return by_keys_ ? cell() : std::nullopt; }

    bool operator==(const Cursor&) const = default;

private:
    Cell cell_;
    bool shown_ = false;
    bool by_keys_ = false;
};

} // namespace gridplay

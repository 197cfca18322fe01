#pragma once

#include <gridplay/export/notation.hpp>

#include <new>

// The casts and the exception barrier between C++ values and the C ABI. No plugin needs to write its own.
namespace gridplay::detail {

using gridplay::from_abi;

inline void write(const gp_sink* sink, std::string_view text) {
    sink->write(sink->self, to_abi(text));
}

/// What the exception that is being handled comes to.
inline gp_result result_of_exception(const gp_sink* why) noexcept {
    try {
        throw;
    } catch (const Stopped&) {
        return GP_STOPPED;
    } catch (const Error& error) {
        write(why, error.what());
        return GP_INVALID;
    } catch (const std::bad_alloc&) {
        write(why, "out of memory");
    } catch (const std::exception& error) {
        write(why, error.what());
    } catch (...) {
        write(why, "an unknown exception");
    }
    return GP_FAILED;
}

template <typename Body>
gp_result guarded(const gp_sink* why, Body body) noexcept {
    try {
        body();
        return GP_OK;
    } catch (...) {
        return result_of_exception(why);
    }
}

/// A zeroed ABI struct that knows its size.
template <typename Struct>
constexpr Struct sized() {
    Struct value{};
    value.struct_size = sizeof(Struct);
    return value;
}

template <typename P>
const BoardOf<P>& board_in(const gp_state* state) {
    return *reinterpret_cast<const BoardOf<P>*>(state);
}

template <typename P>
void hand_over(BoardOf<P> board, gp_made* out) {
    out->state = reinterpret_cast<gp_state*>(new BoardOf<P>(std::move(board)));
}

/// Canonical text is read as it stands, since tidying would change marks such as '×' and '─'.
template <typename P>
BoardOf<P> read_board_text(gp_text typed, gp_size size, const GivenOptions& given) {
    const auto read = [&](std::string_view text) {
        if constexpr (ReadsWithOptions<P>) {
            return P::read_board(BoardText{text, from_abi(size), from_abi(typed)}, given);
        } else {
            return P::read_board(BoardText{text, from_abi(size), from_abi(typed)});
        }
    };
    const std::string tidy = tidy_text(from_abi(typed));
    const std::string_view line = trim(from_abi(typed));
    if (line != trim(tidy) && line.find_first_of("\r\n") == std::string_view::npos) {
        try {
            if (BoardOf<P> board = read(line); std::string{P::write_board(board)} == line) return board;
        } catch (const Error&) {
            return read(tidy);
        }
    }
    return read(tidy);
}

template <typename P>
UiOf<P>& ui_in(gp_ui* ui) {
    return *reinterpret_cast<UiOf<P>*>(ui);
}

inline Event from_abi(const gp_event& event) {
    return {static_cast<Event::Kind>(event.kind), event.code, gridplay::from_abi(event.position), event.held,
            event.modifiers};
}

inline Task from_abi(const gp_task& task) {
    return {Options{*task.options}, Job{*task.job}, (task.flags & GP_TASK_OPTIMAL) != 0,
            field_or_zero(task, &gp_task::known_length)};
}

template <typename P>
void send_hint(const Hint<MoveOf<P>>& hint, const gp_hint_sink* out) {
    out->hint(out->self, to_abi(write_moves<P>(hint.moves)), to_abi(hint.sentence),
              to_abi(write_marks(hint.marks, hint.areas)));
    if (const auto tell = field_or_zero(*out, &gp_hint_sink::difficulty))
        tell(out->self, to_abi(hint.difficulty));
    if (const auto tell = field_or_zero(*out, &gp_hint_sink::technique))
        tell(out->self, to_abi(hint.technique), hint.score);
    if (const auto tell = field_or_zero(*out, &gp_hint_sink::where))
        tell(out->self, to_abi(hint.where), to_abi(write_marks({}, hint.where_areas)));
}

template <typename P>
ViewOf<P> view_in(const gp_view& view) {
    std::string_view marked_areas = from_abi(view.hint_marks);
    const std::string_view marked_cells = take_until(marked_areas, '\n');
    return {board_in<P>(view.state),
            *reinterpret_cast<const UiOf<P>*>(view.ui),
            Options{*view.options},
            static_cast<Mode>(view.mode),
            board_in<P>(view.before),
            read_moves<P>(from_abi(view.moves)),
            view.t,
            view.win,
            read_moves<P>(from_abi(view.hint_moves)),
            read_moves<CellNotation>(marked_cells),
            view.pixels_per_unit,
            from_abi(view.solution),
            &read_moves<P>,
            read_marked_areas(marked_areas),
            (field_or_zero(view, &gp_view::flags) & GP_VIEW_PAPER) != 0};
}

} // namespace gridplay::detail

#include "notation.hpp"

#include "flip_id.hpp"
#include "marks.hpp"

#include <gridplay/text/board_settings.hpp>

namespace lights_out {

namespace {

constexpr std::string_view wrap_prefix = "wrap:";

/// Where "wrap:" starts a line, which may be below a title.
std::size_t find_wrap_prefix(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = trim(take_until(rest, '\n'));
        const std::string_view start = line.substr(line.starts_with('"') ? 1 : 0, wrap_prefix.size());
        if (equal_ignoring_case(start, wrap_prefix))
            return static_cast<std::size_t>(start.data() - text.data());
    }
    return std::string_view::npos;
}

/// Only "wrap:" names a shape by itself. Any other way to say one would pass for a title, and be dropped.
void refuse_shape_in_words(std::string_view text) {
    constexpr std::size_t room_for_titles = 1024;
    for (std::string_view rest = text.substr(0, room_for_titles); !rest.empty();) {
        const std::string_view line = trim(take_until(rest, '\n'));
        const std::string_view label = trim(line.substr(0, line.find_first_of(":=")));
        const std::string_view after = line.substr(label.size());
        const bool says_no = equal_ignoring_case(trim(after.substr(after.find(':') + 1)), "no");
        if (equal_ignoring_case(label, "wrap") && after.starts_with(':') && !says_no) continue;
        for (const std::string_view name : shape_names) {
            if (equal_ignoring_case(label, name) && name != "cross" && name != "random")
                throw Error(concat(quote(line), " may name a shape; write shape=", name,
                                   ": in front of the board for that, or take the line away"));
        }
    }
}

int read_states(std::string_view text) {
    const int states = to_number(text).value_or(0);
    if (states < 2 || states > most_states)
        throw Error(concat("states must be from 2 to ", most_states, ", not ", quote(text)));
    return states;
}

Shape read_shape(std::string_view name) {
    const auto* const found = std::find(shape_names.begin(), shape_names.end(), name);
    if (found == shape_names.end() || name == "random")
        throw Error(concat("there is no shape called ", quote(name)));
    return static_cast<Shape>(found - shape_names.begin());
}

MarkedLights read_goal_board(std::string_view text, const Board& board) {
    if (std::all_of(text.begin(), text.end(), is_letter) &&
        text.find_first_not_of("xXoO") != std::string_view::npos)
        throw Error(concat("the goal must be off, on or a board, not ", quote(text)));
    try {
        return read_lights({tidy_text(text), board.size()}, board.states(), true);
    } catch (const Error& error) {
        throw Error(concat("in the goal, ", error.what()));
    }
}

/// Returns whether the text gives the board a shape.
bool read_lights_and_shape(Board& board, const BoardSettings& settings, Size flat_size, int states,
                           bool is_stored) {
    const std::string_view text = settings.rest();
    if (const std::optional<TathamId> id = find_tatham_id(text, {.name = "Flip", .parameters = "cr"})) {
        if (states != 2) throw Error("a Flip ID has two states");
        board = read_flip_id(*id);
        return true;
    }
    refuse_shape_in_words(text);
    const std::size_t prefix = find_wrap_prefix(text);
    MarkedLights read = prefix == std::string::npos
                            ? read_lights({text, flat_size}, states, is_stored)
                            : read_lights({std::string{text}.erase(prefix, wrap_prefix.size()), flat_size},
                                          states, is_stored);
    board = {std::move(read.lights), prefix != std::string::npos ? Shape::wrap : Shape::cross};
    if (const auto matrix = settings.own("matrix")) read_matrix(board, *matrix);
    board.set_holes(read.holes);
    return prefix != std::string::npos || settings.own("matrix");
}

} // namespace

BitGrid holes_in_goal(std::string_view text, const Board& board) {
    return read_goal_board(text, board).holes;
}

Lights read_goal(std::string_view text, const Board& board) {
    if (text == "off") return {board.size(), board.states()};
    if (text == "on") {
        if (board.states() > 2) throw Error("goal=on is for two states; with more, give the goal as a board");
        return all_on(board);
    }
    MarkedLights goal = read_goal_board(text, board);
    if (board.holes) goal.holes.remove(*board.holes);
    if (const std::optional<Cell> hole = goal.holes.first())
        throw Error(concat("the goal has a hole at ", name_of(*hole), ", where the board has a light"));
    for (const Cell hole : board.holes ? board.holes->cells() : std::vector<Cell>{}) goal.lights.set(hole, 0);
    return goal.lights;
}

Board read_board(BoardText text, const GivenOptions& given) {
    const BoardSettings settings{text.text, {"shape", "states", "goal", "matrix"}};
    Board board;
    const int states = settings.settle("states", given, read_states).value_or(2);
    const bool has_own_shape =
        read_lights_and_shape(board, settings, text.size, states, !given.is_from_user());

    // "random" only shapes deals.
    const std::optional<Shape> shape =
        settings.settle("shape", given.text("shape") == "random" ? GivenOptions{} : given, read_shape);
    if (shape && has_own_shape && shape != board.shape)
        throw Error(concat("the board has a shape of its own, which is not shape=",
                           shape_names[static_cast<std::size_t>(*shape)]));
    board.shape = shape.value_or(board.shape);
    require_size_fits(board);
    if (board.holes && board.holes->count() == board.size().area())
        throw Error("the board has holes, but no light");

    const auto goal =
        settings.settle("goal", given, [&](std::string_view wanted) { return read_goal(wanted, board); });
    if (goal) board.set_goal(*goal);
    return board;
}

std::string write_board(const Board& board) {
    const Shape shape =
        board.shape == Shape::custom ? plainest_shape(board.size(), *board.patterns) : board.shape;
    std::string text;
    if (board.states() > 2) text += concat("states=", board.states(), ':');
    if (board.goal) {
        const bool is_on = board.states() == 2 && *board.goal == all_on(board);
        text += concat("goal=", is_on ? "on" : write_lights(*board.goal, board.holes.get()), ':');
    }
    if (shape == Shape::custom && board.states() == 2 && !board.holes) return text + write_flip_id(board);

    if (shape == Shape::custom) {
        text += concat("matrix=", write_matrix(board), ':');
    } else if (shape == Shape::wrap) {
        text += wrap_prefix;
    } else if (shape != Shape::cross) {
        text += concat("shape=", shape_names[static_cast<std::size_t>(shape)], ':');
    }
    text += write_lights(board.lights, board.holes.get());
    // A user's single row of 25 lights is refused, as it may be meant for five rows.
    const auto side = static_cast<int>(std::lround(std::sqrt(board.size().width)));
    if (board.size().height == 1 && side > 2 && side * side == board.size().width) text += '/';
    return text;
}

} // namespace lights_out

#pragma once

#include <gridplay/logic/puzzle/genre.hpp>
#include <gridplay/puzzle/puzzle.hpp>

// Compile errors in plain words.
namespace gridplay::logic::inner {

// clang-format off
template <typename P> concept HasEntry = requires { { P::entry } -> std::convertible_to<Entry>; };
template <typename P> concept HasLayers = requires { { P::layers } -> std::convertible_to<Layers>; };

template <typename P>
consteval bool has_fitting_members() {
    constexpr bool layers = HasEntry<P> != HasLayers<P>;
    constexpr bool describe = requires { { P::describe() } -> std::same_as<Info>; };
    constexpr bool rules = requires(const Board& board, Rules& stated) { P::rules(board, stated); } &&
                           !requires(const Board& board, const Rules& stated) { P::rules(board, stated); };
    constexpr bool is_playable = requires(const Board& board) {
        { P::is_playable(board, Cell{}) } -> std::convertible_to<bool>; };
    constexpr bool solved_board = requires(const Deal& deal, Rng& rng) {
        { P::solved_board(deal, rng) } -> std::convertible_to<std::optional<Board>>; };
    constexpr bool repair = requires(Board& board, Rng& rng) {
        { P::repair(board, Cell{}, rng) } -> std::convertible_to<bool>; };
    constexpr bool weaker_clue = requires { { P::weaker_clue(0, 0) } -> std::convertible_to<int>; };
    constexpr bool read_id = requires(const TathamId& id, Board& board) { P::read_id(id, board); };
    constexpr bool read_puzzle = requires(BoardText text) { { P::read_puzzle(text) } -> std::same_as<Board>; };
    constexpr bool write_puzzle = requires(const Board& board) {
        { P::write_puzzle(board) } -> std::convertible_to<std::string>; };
    constexpr bool draw_cell = requires(const LogicView& view, Canvas& canvas) { P::draw_cell(view, canvas, Cell{}, Look{}); };
    constexpr bool draw_borders = requires(const LogicView& view, Canvas& canvas) { P::draw_borders(view, canvas); };
    constexpr bool teach = requires(Syllabus& syllabus) { P::teach(syllabus); };
    static_assert(layers, "a logic puzzle needs just one of: static constexpr Layers layers{...}, and static constexpr Entry entry");
    static_assert(describe, "a logic puzzle needs: static Info describe()");
    static_assert(rules, "a logic puzzle needs: static void rules(const Board&, Rules&)");
    static_assert(is_playable, "is_playable must be: static bool is_playable(const Board&, Cell)");
    static_assert(solved_board, "solved_board must be: static std::optional<Board> solved_board(const Deal&, Rng&)");
    static_assert(repair, "repair must be: static bool repair(Board&, Cell, Rng&)");
    static_assert(weaker_clue, "weaker_clue must be: static int weaker_clue(int clue, int plane)");
    static_assert(read_id, "read_id must be: static void read_id(const TathamId&, Board&)");
    static_assert(read_puzzle, "read_puzzle must be: static Board read_puzzle(BoardText)");
    static_assert(write_puzzle, "write_puzzle must be: static std::string write_puzzle(const Board&)");
    static_assert(draw_cell, "draw_cell must be: static void draw_cell(const LogicView&, Canvas&, Cell, Look)");
    static_assert(draw_borders, "draw_borders must be: static void draw_borders(const LogicView&, Canvas&)");
    static_assert(teach, "teach must be: static void teach(Syllabus&)");
    return layers && describe && rules && is_playable && solved_board && repair && weaker_clue && read_puzzle &&
           read_id && write_puzzle && draw_cell && draw_borders && teach;
}
// clang-format on

} // namespace gridplay::logic::inner

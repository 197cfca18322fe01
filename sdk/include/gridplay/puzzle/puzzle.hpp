#pragma once

#include <gridplay/puzzle/info.hpp>
#include <gridplay/puzzle/solving.hpp>
#include <gridplay/puzzle/status.hpp>
#include <gridplay/puzzle/teaching.hpp>
#include <gridplay/puzzle/view.hpp>
#include <gridplay/text/board_text.hpp>
#include <gridplay/text/move_reader.hpp>
#include <gridplay/values/rng.hpp>

#include <concepts>

// What a puzzle is: a struct with the types `Board` and `Move`, and static functions. The concepts here find
// the optional ones; docs/sdk.md describes each.
namespace gridplay {

namespace detail {

struct NoTables {};

template <typename P>
struct UiType {
    using Type = Cursor;
};
template <typename P>
requires requires {
    typename P::Ui;
}
struct UiType<P> {
    using Type = typename P::Ui;
};

template <typename P>
struct TablesType {
    using Type = NoTables;
};
template <typename P>
requires requires {
    typename P::Tables;
}
struct TablesType<P> {
    using Type = typename P::Tables;
};

} // namespace detail

template <typename P>
using BoardOf = typename P::Board;
template <typename P>
using MoveOf = typename P::Move;
template <typename P>
using UiOf = typename detail::UiType<P>::Type;
template <typename P>
using TablesOf = typename detail::TablesType<P>::Type;
template <typename P>
using ViewOf = View<BoardOf<P>, MoveOf<P>, UiOf<P>>;

// Optional parts are found by name alone, so that a wrong signature is a compile error and not a silent
// absence.
// clang-format off
template <typename P> concept HasReadMove = requires { &P::read_move; };
template <typename P> concept HasWriteMove = requires { &P::write_move; };
template <typename P> concept HasCost = requires { &P::cost; };
template <typename P> concept HasStatus = requires { &P::status; };
template <typename P> concept HasBounds = requires { &P::bounds; };
template <typename P> concept HasEffect = requires { &P::effect; };
template <typename P> concept HasInput = requires { &P::input; };
template <typename P> concept HasClick = requires { &P::click; };
template <typename P> concept HasButtons = requires { &P::buttons; };
template <typename P> concept HasLegalMoves = requires { &P::legal_moves; };
template <typename P> concept HasEstimate = requires { &P::estimate; };
template <typename P> concept HasSolve = requires { &P::solve; };
template <typename P> concept HasPrepare = requires { &P::prepare; };
template <typename P> concept HasAllSolutions = requires { &P::all_solutions; };
template <typename P> concept HasHint = requires { &P::hint; };
template <typename P> concept HasExplain = requires { &P::explain; };
template <typename P> concept HasGoal = requires { &P::goal; };
template <typename P> concept HasEdit = requires { &P::edit; };
template <typename P> concept HasFinishEdit = requires(const BoardOf<P>& draft) {
    { P::finish_edit(draft) } -> std::same_as<BoardOf<P>>; };
template <typename P> concept HasLevels = requires { &P::levels; };
template <typename P> concept HasReadPack = requires { &P::read_pack; };
template <typename P> concept HasTables = requires { typename P::Tables; };

// A plugin that is older than these parts may have a helper of the same name, so they are found by signature.
template <typename P> concept ReadsWithOptions = requires(BoardText text, const GivenOptions& given) {
    { P::read_board(text, given) } -> std::same_as<BoardOf<P>>; };
template <typename P> concept HasReadTypedMoves = requires(const BoardOf<P>& board, const GivenOptions& given) {
    { P::read_typed_moves(board, std::string_view{}, given) } -> std::same_as<std::string>; };
template <typename P> concept HasWriteTypedMoves = requires(const BoardOf<P>& board, const GivenOptions& given) {
    { P::write_typed_moves(board, std::vector<MoveOf<P>>{}, given) } -> std::same_as<std::string>; };
template <typename P> concept HasWriteForPeople = requires(const BoardOf<P>& board) {
    { P::write_for_people(board) } -> std::same_as<std::string>; };
template <typename P> concept HasHintFromSolution = requires(const BoardOf<P>& board) {
    { P::hint_from_solution(board, std::vector<MoveOf<P>>{}) } -> std::same_as<Hint<MoveOf<P>>>; };
template <typename P> concept HasSearchKey = requires(const BoardOf<P>& board) {
    { P::search_key(board) } -> std::same_as<std::uint64_t>; };
template <typename P> concept HasCourse = requires { { P::course() } -> std::same_as<teaching::Course>; };
template <typename P> concept HasRulePictures = requires(const BoardOf<P>& board, const Task& task) {
    { P::rule_pictures(board, task) } -> std::same_as<std::vector<teaching::RulePicture>>; };
template <typename P> concept HasVariedExample = requires(const BoardOf<P>& board, Rng& rng) {
    { P::varied_example(board, rng) } -> std::same_as<BoardOf<P>>; };
template <typename P> concept HasNotesForPractice = requires(const BoardOf<P>& board, const Task& task) {
    { P::with_notes_for_practice(board, task) } -> std::same_as<BoardOf<P>>; };
template <typename P> concept HasWrongEntries = requires(const BoardOf<P>& board, const Task& task) {
    { P::wrong_entries(board, task) } -> std::same_as<std::vector<teaching::WrongEntry>>; };
template <typename P> concept HasReasonFor = requires(const BoardOf<P>& board, const Task& task) {
    { P::reason_for(board, board, task) } -> std::same_as<Hint<MoveOf<P>>>; };
template <typename P> concept AsksForSearch = requires { requires P::solves_by_search; };
// clang-format on

/// A puzzle that lists its legal moves gets a solver unless it has its own. One with hints must ask for it.
template <typename P>
concept SolvedBySearch = HasLegalMoves<P> && !HasSolve<P> && (!HasHint<P> || AsksForSearch<P>);

/// Plays one move, and returns it as it should be written: `move` may return a corrected one.
template <typename P>
MoveOf<P> play_move(BoardOf<P>& board, const MoveOf<P>& move) {
    if constexpr (std::is_void_v<decltype(P::move(board, move))>) {
        P::move(board, move);
        return move;
    } else {
        static_assert(std::same_as<decltype(P::move(board, move)), MoveOf<P>>,
                      "move() returns void or the Move as played; it throws gridplay::Error to refuse one");
        return P::move(board, move);
    }
}

/// The board after the move, or nothing if it is illegal.
template <typename P>
std::optional<BoardOf<P>> try_move(BoardOf<P> board, const MoveOf<P>& move) {
    try {
        play_move<P>(board, move);
        return board;
    } catch (const Error&) {
        return std::nullopt;
    }
}

template <typename P>
int cost_of(const MoveOf<P>& move) {
    if constexpr (HasCost<P>) {
        return P::cost(move);
    } else {
        return 1;
    }
}

template <typename P>
Status status_of(const BoardOf<P>& board) {
    Status status;
    if constexpr (HasStatus<P>) status = P::status(board);
    if (P::won(board)) status.phase = Phase::won;
    return status;
}

} // namespace gridplay

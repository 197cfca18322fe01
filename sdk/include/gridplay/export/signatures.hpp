#pragma once

#include <gridplay/puzzle/puzzle.hpp>

// Compile errors in plain words.
namespace gridplay {

/// Turns a missing or misshapen required part into one plain sentence.
template <typename P>
consteval bool has_required_parts() {
    constexpr bool has_types = requires {
        typename P::Board;
        typename P::Move;
    };
    static_assert(has_types, "a puzzle needs the types Board and Move");
    if constexpr (has_types) {
        using Board = BoardOf<P>;
        using Move = MoveOf<P>;
        constexpr bool built_in_move = std::same_as<Move, Cell> || std::same_as<Move, Direction>;
        // clang-format off
        constexpr bool sized = requires(const Board& board) { { board.size() } -> std::same_as<Size>; };
        constexpr bool info = requires { { P::info() } -> std::same_as<Info>; };
        constexpr bool shuffle = requires(const Deal& deal, Rng& rng) { { P::shuffle(deal, rng) } -> std::same_as<Board>; };
        constexpr bool move = requires(Board& board, const Move& played) { P::move(board, played); } &&
                              !requires(const Board& board, const Move& played) { P::move(board, played); };
        constexpr bool won = requires(const Board& board) { { P::won(board) } -> std::same_as<bool>; };
        constexpr bool read = requires(BoardText text) { { P::read_board(text) } -> std::same_as<Board>; } ||
                              ReadsWithOptions<P>;
        constexpr bool write = requires(const Board& board) { { P::write_board(board) } -> std::convertible_to<std::string>; };
        constexpr bool draw = requires(const ViewOf<P>& view, Canvas& canvas) { P::draw(view, canvas); };
        // clang-format on
        constexpr bool notation = built_in_move || (HasReadMove<P> && HasWriteMove<P>);
        constexpr bool input = built_in_move || HasInput<P> || HasClick<P>;
        static_assert(sized, "a puzzle's Board needs: gridplay::Size size() const");
        static_assert(info, "a puzzle needs: static Info info()");
        static_assert(shuffle, "a puzzle needs: static Board shuffle(const Deal&, Rng&)");
        static_assert(move, "a puzzle needs: static void move(Board&, Move)");
        static_assert(won, "a puzzle needs: static bool won(const Board&)");
        static_assert(read, "a puzzle needs: static Board read_board(BoardText)");
        static_assert(write, "a puzzle needs: static std::string write_board(const Board&)");
        static_assert(draw, "a puzzle needs: static void draw(const View<Board, Move, Ui>&, Canvas&)");
        static_assert(notation,
                      "a Move other than Cell or Direction needs: static Move read_move(MoveReader&) and "
                      "static std::string write_move(Move)");
        static_assert(input, "a Move other than Cell or Direction needs: static std::optional<Move> "
                             "click(const Board&, Cell) or "
                             "static Response<Move> input(const Board&, Ui&, const Event&, const Options&)");
        return sized && info && shuffle && move && won && read && write && draw && notation && input;
    }
    return false;
}

namespace detail {

// clang-format off
template <typename From, typename To> concept Assignable = requires(To& to, From&& from) { to = std::forward<From>(from); };

template <typename P>
consteval bool move_members_fit() {
    using Board = BoardOf<P>;
    using Move = MoveOf<P>;
    constexpr bool read_move = !HasReadMove<P> || requires(MoveReader& reader) { Repeated<Move>{P::read_move(reader)}; };
    constexpr bool write_move = !HasWriteMove<P> || requires(const Move& move) {
        { P::write_move(move) } -> std::convertible_to<std::string>; };
    constexpr bool cost = !HasCost<P> || requires(const Move& move) { { P::cost(move) } -> std::convertible_to<int>; };
    constexpr bool effect = !HasEffect<P> || requires(Board& board, std::vector<Move>& step) {
        { P::effect(board, step) } -> Assignable<Effect>; };
    constexpr bool input = !HasInput<P> || requires(const Board& board, UiOf<P>& ui, const Event& event, const Options& options) {
        { P::input(board, ui, event, options) } -> std::convertible_to<Response<Move>>; };
    constexpr bool click = !HasClick<P> || HasInput<P> || requires(const Board& board, const Cell& cell) {
        { P::click(board, cell) } -> std::convertible_to<std::optional<Move>>; };
    constexpr bool buttons = !HasButtons<P> || requires(const ViewOf<P>& view) {
        { *std::begin(P::buttons(view)) } -> std::convertible_to<Button>; };
    static_assert(read_move, "read_move must be: static Move read_move(MoveReader&)");
    static_assert(write_move, "write_move must be: static std::string write_move(Move)");
    static_assert(cost, "cost must be: static int cost(Move)");
    static_assert(effect, "effect must be: static Effect effect(const Board&, const std::vector<Move>&)");
    static_assert(input, "input must be: static Response<Move> input(const Board&, Ui&, const Event&, const Options&)");
    static_assert(click, "click must be: static std::optional<Move> click(const Board&, Cell)");
    static_assert(buttons, "buttons must be: static std::vector<Button> buttons(const View<Board, Move, Ui>&)");
    return read_move && write_move && cost && effect && input && click && buttons;
}

template <typename P>
consteval bool board_members_fit() {
    using Board = BoardOf<P>;
    constexpr bool status = !HasStatus<P> || requires(const Board& board) { { P::status(board) } -> Assignable<Status>; };
    constexpr bool bounds = !HasBounds<P> || requires(const Board& board) { { P::bounds(board) } -> Assignable<Rect>; };
    constexpr bool explain = !HasExplain<P> || requires(const Board& board, MoveOf<P>& move) {
        { P::explain(board, move) } -> std::convertible_to<std::string_view>; };
    constexpr bool goal = !HasGoal<P> || requires(const Board& board) { { P::goal(board) } -> std::convertible_to<Board>; };
    constexpr bool edit = !HasEdit<P> || requires(const Board& board, UiOf<P>& ui, const Event& event) {
        { P::edit(board, ui, event) } -> std::convertible_to<std::optional<Board>>; };
    constexpr bool levels = !HasLevels<P> || requires { { P::levels() } -> std::convertible_to<std::vector<Level>>; };
    constexpr bool read_pack = !HasReadPack<P> || requires {
        { P::read_pack(std::string{}) } -> std::convertible_to<std::vector<Level>>; };
    static_assert(status, "status must be: static Status status(const Board&)");
    static_assert(bounds, "bounds must be: static Rect bounds(const Board&)");
    static_assert(explain, "explain must be: static std::string explain(const Board&, Move)");
    static_assert(goal, "goal must be: static Board goal(const Board&)");
    static_assert(edit, "edit must be: static std::optional<Board> edit(const Board&, Ui&, const Event&)");
    static_assert(levels, "levels must be: static std::vector<Level> levels()");
    static_assert(read_pack, "read_pack must be: static std::vector<Level> read_pack(std::string_view)");
    return status && bounds && explain && goal && edit && levels && read_pack;
}

template <typename P>
consteval bool solver_members_fit() {
    using Board = BoardOf<P>;
    using Move = MoveOf<P>;
    constexpr bool legal_moves = !HasLegalMoves<P> || requires(const Board& board) {
        { *std::begin(P::legal_moves(board)) } -> std::convertible_to<Move>; };
    constexpr bool estimate = !HasEstimate<P> || !SolvedBySearch<P> || requires(const Board& board) {
        { P::estimate(board) } -> std::convertible_to<int>; };
    constexpr bool solve = !HasSolve<P> || HasTables<P> || requires(const Board& board, const Task& task, Answers<Move>& answers) {
        { P::solve(board, task, answers) } -> std::convertible_to<Verdict>; };
    constexpr bool solve_with_tables = !HasSolve<P> || !HasTables<P> ||
        requires(const Board& board, const Task& task, Answers<Move>& answers, TablesOf<P>& tables) {
            { P::solve(board, task, answers, tables) } -> std::convertible_to<Verdict>; };
    constexpr bool prepare = !HasPrepare<P> || requires(const Board& board, const Task& task, TablesOf<P>& tables) {
        P::prepare(board, task, tables); };
    constexpr bool all_solutions = !HasAllSolutions<P> || requires(const Board& board, const Task& task, Answers<Move>& answers) {
        { P::all_solutions(board, task, answers, std::uint64_t{}) } -> std::convertible_to<Verdict>; };
    constexpr bool hint = !HasHint<P> || requires(const Board& board, const Task& task) {
        { P::hint(board, task) } -> std::convertible_to<Hint<Move>>; };
    constexpr bool search = !AsksForSearch<P> || HasLegalMoves<P>;
    static_assert(legal_moves, "legal_moves must be: static std::vector<Move> legal_moves(const Board&)");
    static_assert(estimate, "estimate must be: static int estimate(const Board&)");
    static_assert(solve, "solve must be: static Verdict solve(const Board&, const Task&, Answers<Move>&)");
    static_assert(solve_with_tables, "with Tables, solve must be: static Verdict solve(const Board&, const Task&, Answers<Move>&, Tables&)");
    static_assert(prepare, "prepare must be: static void prepare(const Board&, const Task&, Tables&)");
    static_assert(all_solutions, "all_solutions must be: static Verdict all_solutions(const Board&, const Task&, Answers<Move>&, std::uint64_t most)");
    static_assert(hint, "hint must be: static Hint<Move> hint(const Board&, const Task&)");
    static_assert(search, "solves_by_search needs: static std::vector<Move> legal_moves(const Board&)");
    return legal_moves && estimate && solve && solve_with_tables && prepare && all_solutions && hint && search;
}
// clang-format on

template <typename P>
consteval bool is_well_formed() {
    if constexpr (has_required_parts<P>()) {
        return move_members_fit<P>() && board_members_fit<P>() && solver_members_fit<P>();
    } else {
        return false;
    }
}

} // namespace detail

} // namespace gridplay

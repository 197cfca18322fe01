#pragma once

#include <gridplay/export/members.hpp>
#include <gridplay/export/teaching_table.hpp>
#include <gridplay/search/search.hpp>

// The tables of abi_extensions.h, for the parts that a puzzle has.
namespace gridplay::detail {

template <typename P>
struct ExtensionTables {
    using Board = BoardOf<P>;
    using Move = MoveOf<P>;

    static const void* find(const char* wanted) {
        const std::string_view name = wanted;
        if (name == GP_EXT_SOLVE) return solve_table();
        if (name == GP_EXT_ALL_SOLUTIONS)
            return table_if<HasAllSolutions<P>, gp_all_solutions, &all_solutions>();
        if (name == GP_EXT_HINT) return table_if<HasHint<P>, gp_hint, &hint>();
        if (name == GP_EXT_EXPLAIN) return explain_table();
        if (name == GP_EXT_LEGAL_MOVES) return table_if<HasLegalMoves<P>, gp_legal_moves, &legal_moves>();
        if (name == GP_EXT_GOAL) return table_if<HasGoal<P>, gp_goal, &goal>();
        if (name == GP_EXT_BUTTONS) return table_if<HasButtons<P>, gp_buttons, &buttons>();
        if (name == GP_EXT_EDIT) return edit_table();
        if (name == GP_EXT_LEVELS) return levels_table();
        if (name == GP_EXT_TYPED) return typed_table();
        if (name == GP_EXT_TEACH) return &teaching_table<P>;
        if (name == GP_EXT_MEMBERS) return table_if<true, gp_members, &members>();
        return nullptr;
    }

private:
    template <bool Present, typename Table, auto Function>
    static const Table* table_if() {
        static constexpr Table table{sizeof(Table), Function};
        return Present ? &table : nullptr;
    }

    static const gp_solve* solve_table() {
        static constexpr gp_solve table{sizeof(gp_solve), &solve, &prepare, &create_context,
                                        &destroy_context};
        return HasSolve<P> || SolvedBySearch<P> ? &table : nullptr;
    }

    static const gp_edit* edit_table() {
        if constexpr (HasEdit<P>) {
            static_assert(
                requires { P::edit_instructions; },
                "edit() needs: static constexpr const char* edit_instructions");
            static constexpr gp_edit table{sizeof(gp_edit), &edit, P::edit_instructions,
                                           HasFinishEdit<P> ? &finish_edit : nullptr};
            return &table;
        }
        return nullptr;
    }

    static const gp_levels* levels_table() {
        static constexpr gp_levels table{sizeof(gp_levels), HasLevels<P> ? &built_in_levels : nullptr,
                                         HasReadPack<P> ? &read_pack : nullptr};
        return HasLevels<P> || HasReadPack<P> ? &table : nullptr;
    }

    static const gp_typed* typed_table() {
        static constexpr gp_typed table{sizeof(gp_typed), ReadsWithOptions<P> ? &parse : nullptr,
                                        HasReadTypedMoves<P> ? &read_typed_moves : nullptr,
                                        HasWriteTypedMoves<P> ? &write_typed_moves : nullptr,
                                        HasWriteForPeople<P> ? &write_for_people : nullptr};
        return &table;
    }

    static const gp_explain* explain_table() {
        static constexpr gp_explain table{sizeof(gp_explain), HasExplain<P> ? &explain : nullptr,
                                          HasHintFromSolution<P> ? &hint_from_solution : nullptr};
        return HasExplain<P> || HasHintFromSolution<P> ? &table : nullptr;
    }

    static gp_result members(const gp_member_sink* out, const gp_sink* why) {
        return guarded(why, [&] { send_members<P>(out); });
    }

    static gp_result write_for_people([[maybe_unused]] const gp_state* state,
                                      [[maybe_unused]] const gp_sink* out, const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasWriteForPeople<P>) write(out, P::write_for_people(board_in<P>(state)));
        });
    }

    static gp_result parse(gp_text text, gp_size size, const gp_options* given, gp_made* out,
                           const gp_sink* why) {
        return guarded(why, [&] { hand_over<P>(read_board_text<P>(text, size, GivenOptions{*given}), out); });
    }

    static gp_result read_typed_moves([[maybe_unused]] const gp_state* state, [[maybe_unused]] gp_text moves,
                                      [[maybe_unused]] const gp_options* given,
                                      [[maybe_unused]] const gp_sink* out, const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasReadTypedMoves<P>)
                write(out, P::read_typed_moves(board_in<P>(state), from_abi(moves), GivenOptions{*given}));
        });
    }

    static gp_result write_typed_moves([[maybe_unused]] const gp_state* state, [[maybe_unused]] gp_text moves,
                                       [[maybe_unused]] const gp_options* given,
                                       [[maybe_unused]] const gp_sink* out, const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasWriteTypedMoves<P>)
                write(out, P::write_typed_moves(board_in<P>(state), read_moves<P>(from_abi(moves)),
                                                GivenOptions{*given}));
        });
    }

    static gp_context* create_context() {
        try {
            return reinterpret_cast<gp_context*>(new TablesOf<P>{});
        } catch (...) {
            return nullptr;
        }
    }

    static void destroy_context(gp_context* context) { delete reinterpret_cast<TablesOf<P>*>(context); }
    static TablesOf<P>& tables_in(const gp_task* task) {
        return *reinterpret_cast<TablesOf<P>*>(task->context);
    }

    static gp_result prepare([[maybe_unused]] const gp_task* task, const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasPrepare<P>)
                P::prepare(board_in<P>(task->state), from_abi(*task), tables_in(task));
        });
    }

    template <typename Run>
    static gp_result answer(const gp_answer_sink* out, const gp_sink* why, Run run) {
        return guarded(why, [&] {
            Answers<Move> answers{*out, &write_moves<P>};
            const Verdict verdict = run(answers);
            out->verdict(out->self, verdict.proof, to_abi(verdict.message));
        });
    }

    static gp_result solve(const gp_task* task, const gp_answer_sink* out, const gp_sink* why) {
        return answer(out, why, [&]([[maybe_unused]] Answers<Move>& answers) {
            [[maybe_unused]] const Board& board = board_in<P>(task->state);
            if constexpr (HasSolve<P> && HasTables<P>) {
                return P::solve(board, from_abi(*task), answers, tables_in(task));
            } else if constexpr (HasSolve<P>) {
                return P::solve(board, from_abi(*task), answers);
            } else if constexpr (SolvedBySearch<P>) {
                return search<P>(board, from_abi(*task), answers);
            } else {
                return Verdict::unproven();
            }
        });
    }

    static gp_result all_solutions([[maybe_unused]] const gp_task* task, [[maybe_unused]] std::uint64_t most,
                                   const gp_answer_sink* out, const gp_sink* why) {
        return answer(out, why, [&]([[maybe_unused]] Answers<Move>& answers) {
            if constexpr (HasAllSolutions<P>) {
                return P::all_solutions(board_in<P>(task->state), from_abi(*task), answers, most);
            } else {
                return Verdict::unproven();
            }
        });
    }

    static gp_result hint([[maybe_unused]] const gp_task* task, [[maybe_unused]] const gp_hint_sink* out,
                          const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasHint<P>) send_hint<P>(P::hint(board_in<P>(task->state), from_abi(*task)), out);
        });
    }

    static gp_result hint_from_solution([[maybe_unused]] const gp_state* state,
                                        [[maybe_unused]] gp_text solution,
                                        [[maybe_unused]] const gp_hint_sink* out, const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasHintFromSolution<P>)
                send_hint<P>(P::hint_from_solution(board_in<P>(state), read_moves<P>(from_abi(solution))),
                             out);
        });
    }

    static gp_result explain([[maybe_unused]] const gp_state* state, [[maybe_unused]] gp_text move,
                             [[maybe_unused]] const gp_sink* out, const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasExplain<P>)
                write(out, P::explain(board_in<P>(state), read_moves<P>(from_abi(move), 1).at(0)));
        });
    }

    static gp_result legal_moves([[maybe_unused]] const gp_state* state,
                                 [[maybe_unused]] const gp_move_sink* out, const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasLegalMoves<P>) {
                for (const Move& move : P::legal_moves(board_in<P>(state))) {
                    out->move(out->self, to_abi(write_one_move<P>(move)),
                              static_cast<std::uint32_t>(cost_of<P>(move)));
                }
            }
        });
    }

    static gp_result goal([[maybe_unused]] const gp_state* state, [[maybe_unused]] gp_made* out,
                          const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasGoal<P>) hand_over<P>(P::goal(board_in<P>(state)), out);
        });
    }

    static gp_result finish_edit(const gp_state* draft, gp_made* out, const gp_sink* why) noexcept {
        return guarded(why, [&] {
            if constexpr (HasFinishEdit<P>) hand_over<P>(P::finish_edit(board_in<P>(draft)), out);
        });
    }

    static gp_result edit(const gp_state* state, gp_ui* ui, const gp_event* event, gp_made* out,
                          const gp_sink* why) {
        return guarded(why, [&] {
            std::optional<Board> edited = P::edit(board_in<P>(state), ui_in<P>(ui), from_abi(*event));
            if (edited) hand_over<P>(std::move(*edited), out);
        });
    }

    static gp_result buttons([[maybe_unused]] const gp_view* view, [[maybe_unused]] const gp_button_sink* out,
                             const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasButtons<P>) {
                for (const Button& button : P::buttons(view_in<P>(*view))) {
                    auto abi = sized<gp_button>();
                    abi.id = static_cast<std::uint32_t>(button.id);
                    abi.label = button.label.c_str();
                    if (button.selected) abi.flags |= GP_BUTTON_SELECTED;
                    if (!button.enabled) abi.flags |= GP_BUTTON_DISABLED;
                    if (button.starts_row) abi.flags |= GP_BUTTON_STARTS_ROW;
                    out->button(out->self, &abi);
                }
            }
        });
    }

    static void send_levels(const std::vector<Level>& levels, const gp_level_sink* out) {
        for (const Level& level : levels) {
            const gp_level abi{sizeof(gp_level), static_cast<std::uint32_t>(level.line), to_abi(level.title),
                               to_abi(level.board), to_abi(level.error)};
            out->level(out->self, &abi);
        }
    }

    static gp_result built_in_levels([[maybe_unused]] const gp_level_sink* out, const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasLevels<P>) send_levels(P::levels(), out);
        });
    }

    static gp_result read_pack([[maybe_unused]] gp_text text, [[maybe_unused]] const gp_level_sink* out,
                               const gp_sink* why) {
        return guarded(why, [&] {
            if constexpr (HasReadPack<P>) send_levels(P::read_pack(tidy_text(from_abi(text))), out);
        });
    }
};

} // namespace gridplay::detail

#pragma once

#include <gridplay/export/boundary.hpp>

// Which optional members a puzzle has, and which of its names look like slips. C++ can't list a struct's
// members, but a name that two bases share is ambiguous, even if it is private or overloaded in one of them.
namespace gridplay::detail {

// Each member with its concept, and then the names that are likely to be meant as it.
// clang-format off
#define GRIDPLAY_EACH_NAME(MEMBER, SLIP) \
    MEMBER(read_move, HasReadMove) SLIP(read_moves) SLIP(readMove) SLIP(parse_move) \
    MEMBER(write_move, HasWriteMove) SLIP(write_moves) SLIP(writeMove) SLIP(format_move) \
    MEMBER(cost, HasCost) SLIP(costs) SLIP(move_cost) \
    MEMBER(status, HasStatus) SLIP(statuses) SLIP(get_status) \
    MEMBER(bounds, HasBounds) SLIP(bound) SLIP(get_bounds) SLIP(extent) \
    MEMBER(effect, HasEffect) SLIP(effects) \
    MEMBER(input, HasInput) SLIP(inputs) SLIP(on_input) SLIP(handle_input) \
    MEMBER(click, HasClick) SLIP(clicks) SLIP(clicked) SLIP(on_click) \
    MEMBER(buttons, HasButtons) SLIP(button) SLIP(get_buttons) \
    MEMBER(legal_moves, HasLegalMoves) SLIP(legal_move) SLIP(legalMoves) SLIP(legalmoves) SLIP(moves) \
        SLIP(valid_moves) SLIP(possible_moves) \
    MEMBER(estimate, HasEstimate) SLIP(estimates) SLIP(estimated) SLIP(heuristic) SLIP(lower_bound) \
    MEMBER(solve, HasSolve) SLIP(solver) SLIP(solves) SLIP(solution) \
    MEMBER(prepare, HasPrepare) SLIP(prepares) SLIP(prepare_tables) \
    MEMBER(all_solutions, HasAllSolutions) SLIP(all_solution) SLIP(allSolutions) SLIP(solutions) \
    MEMBER(hint, HasHint) SLIP(hints) SLIP(get_hint) \
    MEMBER(explain, HasExplain) SLIP(explains) SLIP(explanation) SLIP(explain_move) \
    MEMBER(goal, HasGoal) SLIP(goals) SLIP(goal_board) \
    MEMBER(edit, HasEdit) SLIP(edits) SLIP(editor) \
    MEMBER(finish_edit, HasFinishEdit) \
    MEMBER(levels, HasLevels) SLIP(level) SLIP(get_levels) \
    MEMBER(read_pack, HasReadPack) SLIP(read_packs) SLIP(readPack) \
    MEMBER(read_typed_moves, HasReadTypedMoves) SLIP(read_typed_move) \
    MEMBER(write_typed_moves, HasWriteTypedMoves) SLIP(write_typed_move) \
    MEMBER(write_for_people, HasWriteForPeople) \
    MEMBER(hint_from_solution, HasHintFromSolution) \
    MEMBER(course, HasCourse) SLIP(lessons) \
    MEMBER(rule_pictures, HasRulePictures) SLIP(rule_picture) \
    MEMBER(varied_example, HasVariedExample) SLIP(varied_examples) \
    MEMBER(with_notes_for_practice, HasNotesForPractice) \
    MEMBER(wrong_entries, HasWrongEntries) SLIP(wrong_entry) \
    MEMBER(reason_for, HasReasonFor) \
    MEMBER(search_key, HasSearchKey) SLIP(key) SLIP(compact_key) SLIP(searchKey) \
    MEMBER(solves_by_search, AsksForSearch) SLIP(solve_by_search) SLIP(solved_by_search)
// clang-format on

// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming): the arguments are names
struct EveryName {
#define GRIDPLAY_MEMBER(name, Concept) int name;
#define GRIDPLAY_SLIP(name) int name;
    GRIDPLAY_EACH_NAME(GRIDPLAY_MEMBER, GRIDPLAY_SLIP)
#undef GRIDPLAY_MEMBER
#undef GRIDPLAY_SLIP
};

struct NameInUse {
    std::string_view name;
    bool is_member; ///< Or else a slip for the member before it.
    bool is_declared;
    bool works;
};

template <typename P>
struct BesideEveryName : std::conditional_t<std::is_final_v<P>, NoTables, P>, EveryName {};

template <typename P>
void send_members(const gp_member_sink* out) {
    using Both = BesideEveryName<P>;
    // clang-format off
#define GRIDPLAY_MEMBER(name, Concept) {#name, true, !requires { &Both::name; }, Concept<P>},
#define GRIDPLAY_SLIP(name) {#name, false, !requires { &Both::name; }, false},
    // clang-format on
    static constexpr NameInUse names[] = {GRIDPLAY_EACH_NAME(GRIDPLAY_MEMBER, GRIDPLAY_SLIP)};
#undef GRIDPLAY_MEMBER
#undef GRIDPLAY_SLIP
    const NameInUse* member = names;
    for (const NameInUse& entry : names) {
        if (entry.is_member) member = &entry;
        if (entry.works) out->found(out->self, to_abi(entry.name));
        if (entry.is_declared && !member->works)
            out->ignored(out->self, to_abi(entry.name), to_abi(member->name));
    }
}
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

#undef GRIDPLAY_EACH_NAME

} // namespace gridplay::detail

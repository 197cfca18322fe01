#pragma once

#include <gridplay/abi_extensions.h>

#include <string>
#include <vector>

namespace gridplay::core {

/// The optional tables. An ability that the plugin lacks is all zero.
struct Abilities {
    gp_solve solve;
    gp_all_solutions all_solutions;
    gp_hint hint;
    gp_explain explain;
    gp_legal_moves legal_moves;
    gp_goal goal;
    gp_edit edit;
    gp_buttons buttons;
    gp_levels levels;
    gp_typed typed;
    gp_teach teach;
    gp_members members;

    bool solves() const { return solve.solve != nullptr; }
    bool lists_solutions() const { return solves() && all_solutions.list != nullptr; }
    bool has_own_hints() const { return hint.hint != nullptr; }
    bool lists_moves() const { return legal_moves.list != nullptr; }
    bool has_goal() const { return goal.goal != nullptr; }
    bool edits() const { return edit.input != nullptr; }
    bool has_levels() const { return levels.built_in != nullptr; }
    bool reads_packs() const { return levels.read_pack != nullptr; }
    bool finds_wrong_entries() const { return has_own_hints() && teach.wrong_entries != nullptr; }
    std::vector<std::string> names() const;
};

Abilities abilities_of(const gp_plugin& table);

} // namespace gridplay::core

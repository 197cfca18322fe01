#include "core/plugin/abilities.hpp"

#include "core/plugin/call.hpp"

namespace gridplay::core {

Abilities abilities_of(const gp_plugin& table) {
    Abilities abilities{};
    if (table.extension == nullptr) return abilities;
    const auto fetch = [&]<typename Table>(Table& ours, const char* name) {
        ours = widened(static_cast<const Table*>(table.extension(name)));
    };
    fetch(abilities.solve, GP_EXT_SOLVE);
    fetch(abilities.all_solutions, GP_EXT_ALL_SOLUTIONS);
    fetch(abilities.hint, GP_EXT_HINT);
    fetch(abilities.explain, GP_EXT_EXPLAIN);
    fetch(abilities.legal_moves, GP_EXT_LEGAL_MOVES);
    fetch(abilities.goal, GP_EXT_GOAL);
    fetch(abilities.edit, GP_EXT_EDIT);
    fetch(abilities.buttons, GP_EXT_BUTTONS);
    fetch(abilities.levels, GP_EXT_LEVELS);
    fetch(abilities.typed, GP_EXT_TYPED);
    fetch(abilities.teach, GP_EXT_TEACH);
    fetch(abilities.members, GP_EXT_MEMBERS);
    return abilities;
}

std::vector<std::string> Abilities::names() const {
    std::vector<std::string> present;
    const auto add = [&](bool has, const char* name) {
        if (has) present.emplace_back(name);
    };
    add(solves(), "solve");
    add(lists_solutions(), "all-solutions");
    add(solves() || has_own_hints(), "hint");
    add(lists_moves(), "legal-moves");
    add(has_goal(), "goal");
    add(edits(), "edit");
    add(has_levels(), "levels");
    add(reads_packs(), "packs");
    return present;
}

} // namespace gridplay::core

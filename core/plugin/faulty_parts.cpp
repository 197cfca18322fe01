// What a puzzle's earlier crashes and hangs mean for it now.

#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

bool Puzzle::is_set_aside() const {
    const std::vector<PluginFault> known = faults();
    return std::any_of(known.begin(), known.end(), [](const PluginFault& fault) {
        return fault.part() == PluginFault::Part::everything;
    });
}

std::string Puzzle::words_for(const PluginFault& fault) const {
    constexpr std::array outcomes{"and is set aside", "so its solver is switched off",
                                  "so its own hints are switched off"};
    return concat(info_.name, ' ', fault.description(), ", ",
                  outcomes[static_cast<std::size_t>(fault.part())],
                  " until it is rebuilt or you try again: ", path_.string());
}

PuzzlePtr Puzzle::without_faulty_parts() const {
    const auto sound = std::make_shared<Puzzle>(&table_, path_);
    for (const PluginFault& fault : faults()) {
        if (fault.part() == PluginFault::Part::solver) sound->abilities_.solve = {};
        if (fault.part() != PluginFault::Part::hints) continue;
        sound->abilities_.hint = {};
        sound->abilities_.explain = {};
        sound->abilities_.teach = {};
    }
    return sound;
}

} // namespace gridplay::core

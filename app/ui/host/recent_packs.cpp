#include "app/ui/host/recent_packs.hpp"

#include "core/game/levels.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

std::string recent_packs_key(const core::Puzzle& puzzle) {
    return puzzle.info().id + "/recent-packs";
}

} // namespace

std::vector<core::Path> recent_packs(const core::Store& store, const core::Puzzle& puzzle) {
    const std::string lines = store.setting(recent_packs_key(puzzle));
    std::vector<core::Path> packs;
    for (const std::string_view line : split(lines, '\n')) {
        if (!line.empty()) packs.emplace_back(line);
    }
    return packs;
}

void note_recent_pack(core::Store& store, const core::Puzzle& puzzle, const core::Path& file) {
    constexpr std::size_t most_remembered = 5;
    std::vector<std::string> packs{core::remembered_path(file)};
    for (const core::Path& earlier : recent_packs(store, puzzle)) {
        if (earlier != packs.front() && packs.size() < most_remembered) packs.push_back(earlier);
    }
    store.set(recent_packs_key(puzzle), core::join(packs, "\n"));
}

} // namespace gridplay::ui

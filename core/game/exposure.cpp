#include "core/game/exposure.hpp"

namespace gridplay::core {

void count_against(Game& game, const Exposures& exposures) {
    const bool is_fresh_attempt = game.origin().is_repeatable() && !game.has_history();
    if (!game.has_rank_to_lose() || is_fresh_attempt) return;
    // Replaying a long game takes time, and is seldom needed.
    const bool any_is_recent = std::any_of(exposures.begin(), exposures.end(), [&](const auto& entry) {
        return std::max(entry.second.helped_at, entry.second.practised_at) > game.begun_at();
    });
    if (!any_is_recent) return;

    const std::string start = game.puzzle()->format(game.start());
    game.for_each_board([&](const std::string& board) {
        const auto found = exposures.find(board);
        if (found == exposures.end()) return;
        const bool helped = found->second.helped_at > game.begun_at();
        const bool practised = found->second.practised_at > game.begun_at();
        // A copy of a later position shows its par, and shows it while this game's clock is stopped.
        if (helped || (practised && board != start)) game.note_help();
        if (practised) game.note_seen_before();
    });
}

} // namespace gridplay::core

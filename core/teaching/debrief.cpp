#include "core/teaching/debrief.hpp"

#include "core/errors.hpp"

namespace gridplay::core {

namespace {

/// Four times the player's usual wait between steps, and at least ten seconds.
double shortest_long_pause(const Timeline& game) {
    std::vector<double> waits;
    waits.reserve(game.size());
    for (std::size_t moment = 0; moment < game.size(); ++moment) waits.push_back(game.wait_after(moment));
    const auto middle = waits.begin() + (std::ssize(waits) - 1) / 2;
    std::nth_element(waits.begin(), middle, waits.end());
    return std::max(10.0, 4 * *middle);
}

void note_wrong_entries(std::vector<MarkedEntry> now, std::size_t moment, const Timeline& game,
                        std::vector<Debrief::WrongEntry>& all) {
    for (Debrief::WrongEntry& earlier : all) {
        if (earlier.mended) continue;
        earlier.seconds = game.seconds_at(moment) - game.seconds_at(earlier.made);
        const auto is_same = [&](const MarkedEntry& entry) { return entry.name == earlier.entry.name; };
        if (std::erase_if(now, is_same) == 0) earlier.mended = moment;
    }
    for (MarkedEntry& entry : now) all.push_back({std::move(entry), moment});
}

void add_share(const std::string& technique, double seconds, std::vector<Debrief::Share>& shares) {
    for (Debrief::Share& share : shares) {
        if (share.technique != technique) continue;
        share.seconds += seconds;
        return;
    }
    if (seconds > 0) shares.push_back({technique, seconds});
}

} // namespace

Debrief debrief(const Puzzle& puzzle, const Timeline& game, const OptionValues& options, Job& job) {
    constexpr double longest_quick_step = 2;
    const double long_pause = shortest_long_pause(game);
    Debrief found;
    State board = game.start();
    for (std::size_t moment = 0; moment < game.size(); ++moment) {
        if (job.stopped()) throw Stopped{};
        job.set_progress({static_cast<double>(moment) / static_cast<double>(game.size())});
        board = game.board_at(moment, board);
        note_wrong_entries(puzzle.wrong_entries({board, options, job}), moment, game, found.wrong_entries);

        const double wait = game.wait_after(moment);
        const HintText step = wait > longest_quick_step ? puzzle.hint({board, options, job}) : HintText{};
        add_share(step.technique, wait, found.shares);
        if (wait >= long_pause) found.pauses.push_back({moment, wait, step});
    }
    std::stable_sort(found.shares.begin(), found.shares.end(),
                     [](const Debrief::Share& a, const Debrief::Share& b) { return a.seconds > b.seconds; });
    return found;
}

} // namespace gridplay::core

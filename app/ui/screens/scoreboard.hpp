#pragma once

#include "app/ui/kit/frame.hpp"
#include "core/session/session.hpp"

// The card beside the board with the clock, the counts and the records.
namespace gridplay::ui {

struct Figure {
    std::string label;
    std::string value;
};

struct Scoreboard {
    enum class Clock : std::uint8_t { still, running, paused };

    double seconds = 0;
    Clock clock = Clock::still;
    bool unranked = false;
    std::vector<Figure> counts{};
};

/// The puzzle's main count, and then its own counters.
std::vector<Figure> counts_of(const core::Puzzle& puzzle, std::int64_t length, const Status& status);
/// Adds nothing if the puzzle has no par.
void add_par(std::vector<Figure>& counts, const core::Session& session);
/// The bests for that kind of game.
std::vector<Figure> records_of(const core::Game& game, const core::Store& store);

/// The clock and the main count alone, for when the panel is folded away.
void draw_score_line(Frame& frame, Rect box, const Scoreboard& board);

/// Takes what it needs from the top of `area`, with as many of the records as fit in `room`.
void draw_scoreboard(Frame& frame, Rect& area, const Scoreboard& board, std::vector<Figure> records,
                     float room);

} // namespace gridplay::ui

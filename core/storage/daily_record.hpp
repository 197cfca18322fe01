#pragma once

#include "core/storage/contents.hpp"

namespace gridplay::core {

/// How the player has done in one puzzle's dailies.
class DailyRecord {
public:
    struct Win {
        double seconds;
        bool ranked;
        bool on_the_day;
    };

    DailyRecord(const Contents& contents, std::string_view puzzle);

    /// The first win of that day's board, or null.
    const Win* win_of(Day day) const;
    /// The days in a row that were won on the day. Today doesn't break it until it is over.
    int streak(Day today) const;

private:
    std::map<Day, Win> wins_;
};

} // namespace gridplay::core

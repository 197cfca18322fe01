#include "core/storage/daily_record.hpp"

namespace gridplay::core {

DailyRecord::DailyRecord(const Contents& contents, std::string_view puzzle) {
    for (const Result& result : contents.results) {
        const std::string_view contest = contest_of(result.kind);
        if (result.puzzle != puzzle || contest == result.kind) continue;
        const std::optional<Day> day = to_day(trim(std::string_view{result.kind}.substr(contest.size())));
        if (!day) continue;
        Win& win = wins_.try_emplace(*day, Win{result.seconds, result.ranked, false}).first->second;
        win.on_the_day = win.on_the_day || day_at(result.finished_at) == *day;
    }
}

const DailyRecord::Win* DailyRecord::win_of(Day day) const {
    const auto found = wins_.find(day);
    return found != wins_.end() ? &found->second : nullptr;
}

int DailyRecord::streak(Day today) const {
    const auto counts = [this](Day day) { return win_of(day) != nullptr && win_of(day)->on_the_day; };
    int days = counts(today) ? 1 : 0;
    for (Day day = today; counts(--day);) ++days;
    return days;
}

} // namespace gridplay::core

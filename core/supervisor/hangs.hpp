#pragma once

#include "core/activity/page.hpp"

#include <map>

namespace gridplay::core {

/// Tells from the page when a call into a plugin has hung.
class HangWatch {
public:
    explicit HangWatch(const ActivityPage& page);

    /// The thread that has hung, or null. Call it over and over. It counts `seconds_passed` and not the
    /// clock, so that a process that was suspended isn't taken to have hung.
    const ThreadRecord* look(double seconds_passed);

private:
    struct Seen {
        std::uint64_t signs_of_life = 0;
        std::uint32_t calls_with_a_job = 0;
        double silent_seconds = 0;
        double seconds_since_stop = 0;
    };

    bool is_stopped(int job) const;
    double share_of_a_core() const;
    void update(Seen& seen, const ThreadRecord& thread, double seconds_passed) const;
    bool has_hung(const Seen& seen, const ThreadRecord& thread) const;

    const ActivityPage& page_;
    double limit_seconds_;
    std::map<int, Seen> seen_; ///< By the threads' numbers.
};

} // namespace gridplay::core

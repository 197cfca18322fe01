#include "core/supervisor/hangs.hpp"

#include "core/jobs/job.hpp"

#include <gridplay/text/text.hpp>

namespace gridplay::core {

namespace {

double hang_limit_seconds() {
    constexpr double usual_seconds = 1.8;
    const char* chosen = std::getenv("GRIDPLAY_HANG_SECONDS");
    return to_number<double>(chosen != nullptr ? chosen : "").value_or(usual_seconds);
}

} // namespace

HangWatch::HangWatch(const ActivityPage& page) : page_(page), limit_seconds_(hang_limit_seconds()) {}

const ThreadRecord* HangWatch::look(double seconds_passed) {
    const double seconds_run = seconds_passed * share_of_a_core();
    for (int number = 1; number <= page_.threads.highest(); ++number) {
        const ThreadRecord& thread = page_.threads[number];
        if (thread.plugin == 0) continue;
        update(seen_[number], thread, seconds_run);
        if (has_hung(seen_[number], thread)) return &thread;
    }
    return nullptr;
}

bool HangWatch::is_stopped(int job) const {
    const JobRecord& record = page_.jobs[job];
    return job != 0 && (page_.interrupted || record.cancelled || record.deadline <= steady_seconds());
}

/// With more searches than cores, each gets only its share of the time.
double HangWatch::share_of_a_core() const {
    int working = 0;
    for (int number = 1; number <= page_.threads.highest(); ++number) {
        const int job = page_.threads[number].job_of_call;
        if (job != 0 && !page_.jobs[job].cancelled && !page_.interrupted) ++working;
    }
    return std::min(1.0, 2.0 * usable_cores() / std::max(working, 1));
}

void HangWatch::update(Seen& seen, const ThreadRecord& thread, double seconds_passed) const {
    const std::uint64_t signs = thread.headway + page_.jobs[thread.job_of_call].times_asked;
    const bool is_silent = std::exchange(seen.signs_of_life, signs) == signs;
    seen.silent_seconds = is_silent ? seen.silent_seconds + seconds_passed : 0;

    const std::uint32_t calls = thread.calls_with_a_job;
    if (std::exchange(seen.calls_with_a_job, calls) != calls) seen.seconds_since_stop = 0;
    if (is_stopped(thread.job_of_call)) seen.seconds_since_stop += seconds_passed;
}

bool HangWatch::has_hung(const Seen& seen, const ThreadRecord& thread) const {
    constexpr double times_longer_to_load = 3;
    // For building tables and reading files, which wait on the disk.
    constexpr double times_longer_in_the_background = 10;
    const bool has_job = thread.job_of_call != 0;
    if (has_job && seen.seconds_since_stop > limit_seconds_) return true;
    if (seen.silent_seconds <= limit_seconds_) return false;

    const std::string function = thread.function.get();
    if (function == "loading") return seen.silent_seconds > limit_seconds_ * times_longer_to_load;
    if (!has_job && is_stopped(thread.job_of_thread)) return true;
    // A command waits for as long as its user does.
    if (page_.window_thread == 0) return false;
    const bool must_be_prompt = thread.id == page_.window_thread || (has_job && function != "prepare");
    return must_be_prompt || seen.silent_seconds > limit_seconds_ * times_longer_in_the_background;
}

} // namespace gridplay::core

#include "core/jobs/job.hpp"

#include <gridplay/text/text.hpp>

#include <sched.h>

#include <chrono>

namespace gridplay::core {

double steady_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

int usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Job::Job(Budget budget)
    : budget_(std::move(budget)), abi_{sizeof(gp_job),
                                       static_cast<std::uint32_t>(budget_.threads),
                                       budget_.memory_bytes,
                                       budget_.cache_folder.c_str(),
                                       this,
                                       [](void* self) -> std::int32_t {
                                           return asked(self).stopped() ? 1 : 0;
                                       },
                                       [](void* self) { return std::max(0.0, asked(self).seconds_left()); },
                                       [](void* self, double fraction, gp_text what) {
                                           asked(self).set_progress(
                                               {fraction >= 0 ? std::min(fraction, 1.0) : -1,
                                                std::string{from_abi(what).substr(0, 200)}});
                                       }} {
    record_.cancelled = false;
    record_.deadline = no_limit;
}

Job::~Job() {
    activity_page().jobs.give_back(number_);
}

Job& Job::asked(void* self) {
    Job& job = *static_cast<Job*>(self);
    job.record_.times_asked.fetch_add(1, std::memory_order_relaxed);
    return job;
}

Progress Job::progress() const {
    const std::scoped_lock lock{mutex_};
    return progress_;
}

void Job::set_progress(Progress progress) {
    const std::scoped_lock lock{mutex_};
    progress_ = std::move(progress);
}

} // namespace gridplay::core

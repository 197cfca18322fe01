#include "core/jobs/workers.hpp"

namespace gridplay::core {

Workers::~Workers() {
    for (const Running& running : running_) running.job->cancel();
    // A plugin that ignores the stop must not keep the window from closing.
    constexpr std::chrono::seconds longest_wait{2};
    const auto deadline = std::chrono::steady_clock::now() + longest_wait;
    for (Running& running : running_) {
        if (running.done.wait_until(deadline) == std::future_status::ready) {
            running.thread.join();
        } else {
            running.thread.detach();
        }
    }
}

void Workers::launch(std::shared_ptr<Job> job, std::packaged_task<void()> task) {
    running_.remove_if([](Running& running) {
        const bool done = running.done.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        if (done) running.thread.join();
        return done;
    });
    std::future<void> done = task.get_future();
    running_.push_back({std::move(job), std::move(done), std::thread{std::move(task)}});
}

} // namespace gridplay::core

#pragma once

#include "core/jobs/job.hpp"

#include <cassert>
#include <future>
#include <list>
#include <memory>
#include <thread>

namespace gridplay::core {

/// A result that is being worked out. Dropping it cancels the work and never waits for it.
template <typename Value>
class Pending {
public:
    Pending() = default;
    Pending(std::shared_ptr<Job> job, std::future<Value> result)
        : job_(std::move(job)), result_(std::move(result)) {}
    Pending(Pending&&) noexcept = default;
    Pending& operator=(Pending&& other) noexcept {
        std::swap(job_, other.job_);
        std::swap(result_, other.result_);
        return *this;
    }
    ~Pending() { stop(); }

    bool active() const { return result_.valid(); }
    bool ready(std::chrono::milliseconds longest_wait = {}) const {
        return active() && result_.wait_for(longest_wait) == std::future_status::ready;
    }
    Progress progress() const { return job_ ? job_->progress() : Progress{}; }

    /// Asks the work to end early. Its result still comes.
    void stop() {
        if (job_) job_->cancel();
    }

    /// Returns the result or throws what the work threw, and leaves this inactive.
    Value take() {
        assert(active());
        return result_.get();
    }

private:
    std::shared_ptr<Job> job_;
    std::future<Value> result_;
};

/// Owns the threads of background work, so that abandoned work can wind down while the window goes on.
class Workers {
public:
    Workers() = default;
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// `work` takes the `Job`, and must own everything else that it uses.
    template <typename Work>
    auto start(Budget budget, Work work) {
        using Value = std::invoke_result_t<Work, Job&>;
        auto job = std::make_shared<Job>(std::move(budget));
        std::packaged_task<Value()> task{[job, work = std::move(work)] { return work(*job); }};
        Pending<Value> pending{job, task.get_future()};
        launch(job, std::packaged_task<void()>{std::move(task)});
        return pending;
    }

private:
    struct Running {
        std::shared_ptr<Job> job;
        std::future<void> done;
        std::thread thread;
    };

    void launch(std::shared_ptr<Job> job, std::packaged_task<void()> task);

    std::list<Running> running_;
};

} // namespace gridplay::core

#pragma once

#include "app/cli/command.hpp"
#include "core/jobs/job.hpp"

#include <condition_variable>
#include <list>
#include <thread>

namespace gridplay::cli {

/// Shows the oldest running job's progress on one line of a terminal, once it has taken long enough to
/// matter.
class ProgressLine {
public:
    /// Keeps a job on the line for as long as it lives.
    class Watch {
    public:
        Watch(ProgressLine& line, const core::Job& job);
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;
        ~Watch();

    private:
        ProgressLine* line_;
        std::list<std::pair<const core::Job*, double>>::iterator entry_;
    };

    explicit ProgressLine(const Console& console);

    /// Wipes the line, and keeps it clear while `print` runs.
    void interrupt(const std::function<void()>& print);

private:
    void draw();
    void wipe();

    const Console* console_;
    std::mutex mutex_;
    std::list<std::pair<const core::Job*, double>> running_; ///< With their start times.
    bool drawn_ = false;
    std::jthread thread_;
};

} // namespace gridplay::cli

#pragma once

#include <gridplay/puzzle/options.hpp>
#include <gridplay/text/error.hpp>

namespace gridplay {

/// The limits on a piece of long work, and its way to show progress. Any thread may use it.
class Job {
public:
    explicit Job(const gp_job& job) : job_(&job) {}

    /// Cancelled or out of time. Ask at least every 20 ms.
    bool stopped() const { return job_->stopped(job_->self) != 0; }

    void throw_if_stopped() const {
        if (stopped()) throw Stopped{};
    }

    /// Infinite with no limit. It may shrink once an answer is in.
    double seconds_left() const { return job_->seconds_left(job_->self); }

    /// A negative fraction is unknown.
    void progress(double fraction, std::string_view what) const {
        job_->progress(job_->self, fraction, to_abi(what));
    }

    std::size_t memory_bytes() const { return job_->memory_bytes; }
    int threads() const { return static_cast<int>(job_->threads); }

    /// This plugin's own. It may not exist yet, or be unwritable.
    std::string_view cache_folder() const { return job_->cache_folder != nullptr ? job_->cache_folder : ""; }

private:
    const gp_job* job_;
};

/// What `shuffle` is asked for. The board may depend on the size, the deal options and the `Rng` alone.
struct Deal {
    Size size;
    Options options;
    Job job;
    const gp_sink* report = nullptr;

    /// Adds a line to what `gridplay new --explain` prints.
    void explain(std::string_view line) const {
        if (report != nullptr) report->write(report->self, to_abi(concat(line, '\n')));
    }
};

/// What a solver, a hint or a table build works under.
struct Task {
    Options options;
    Job job;
    bool needs_proof = false; ///< Only a proven shortest answer is of use.
    /// Unless zero, the host has a solution of this length. The solver may then offer only shorter ones, and
    /// return `Verdict::shortest()` if there is none.
    std::uint64_t known_length = 0;
};

} // namespace gridplay

#pragma once

#include <gridplay/abi_extensions.h>
#include <gridplay/drawing/marked_area.hpp>
#include <gridplay/puzzle/job.hpp>

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <span>
#include <thread>

namespace gridplay {

/// What a solver has proven when it returns.
struct Verdict {
    std::uint32_t proof = GP_UNPROVEN;
    std::string message{};

    /// Nothing is shorter than the answer given.
    static Verdict shortest() { return {GP_SHORTEST}; }
    static Verdict unsolvable(std::string why) { return {GP_UNSOLVABLE, std::move(why)}; }
    /// Any answer given stands, with no promise. With none, the solver gave up.
    static Verdict unproven(std::string why = "") { return {GP_UNPROVEN, std::move(why)}; }
};

/// Where a solver reports as it goes. What it has reported stands even if it is then stopped.
template <typename Move>
class Answers {
public:
    using Writer = std::string (*)(std::span<const Move>);

    Answers(const gp_answer_sink& sink, Writer write) : sink_(&sink), write_(write) {}

    /// Moves that win. From `solve`, each is better than the last; from `all_solutions`, no shorter.
    void offer(std::span<const Move> moves) { sink_->solution(sink_->self, to_abi(write_(moves))); }
    void add_nodes(std::uint64_t expanded) { sink_->add_nodes(sink_->self, expanded); }
    void set_solution_count(std::string_view decimal) { sink_->solution_count(sink_->self, to_abi(decimal)); }

private:
    const gp_answer_sink* sink_;
    Writer write_;
};

template <typename Move>
struct Hint {
    std::vector<Move> moves{};
    std::string sentence{};
    std::vector<Cell> marks{};       ///< `draw` finds these in `View::marks`.
    std::vector<MarkedArea> areas{}; ///< And these in `View::areas`.
    std::string difficulty{};        ///< How hard the step is to see, such as "easy".
    std::string technique{};         ///< What players call that kind of step.
    double score = 0;                ///< It grows with the difficulty, and tells steps of one apart.
    /// Where to look, which gives nothing else away. With it, the window gives the hint in stages.
    std::string where{};
    std::vector<MarkedArea> where_areas{};
};

/// A table that the first thread to need it builds, and all then share.
template <typename Table>
class Lazy {
public:
    bool is_built() const { return ready_ != nullptr; }

    /// If `build` throws, as it does when stopped, the next caller starts again.
    template <typename Build>
    const Table& get(const Job& job, Build build) {
        // Not a plain lock: a thread that waits for another's build must stay stoppable.
        std::unique_lock lock{mutex_, std::defer_lock};
        while (ready_ == nullptr && !lock.try_lock()) {
            job.throw_if_stopped();
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        if (ready_ == nullptr) {
            table_ = std::make_unique<const Table>(build());
            ready_ = table_.get();
        }
        return *ready_;
    }

private:
    std::mutex mutex_;
    std::unique_ptr<const Table> table_;
    std::atomic<const Table*> ready_ = nullptr;
};

} // namespace gridplay

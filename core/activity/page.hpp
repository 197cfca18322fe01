#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

// Memory that the working process shares with its supervisor, and in which it says what it is doing. It all
// starts as zeros. A plugin could overwrite any of it, so it holds no pointers, and every length and number
// is checked where it is read.
namespace gridplay::core {

template <std::size_t Capacity>
class SharedText {
public:
    /// What doesn't fit is cut off. It is empty while it is being written.
    void set(std::string_view text) {
        size_.store(0, std::memory_order_relaxed);
        size_.store(text.copy(bytes_.data(), Capacity), std::memory_order_release);
    }
    std::string get() const { return {bytes_.data(), std::min(size_.load(), Capacity)}; }

private:
    std::atomic<std::size_t> size_;
    std::array<char, Capacity> bytes_;
};

/// Records are numbered from 1, so that 0 can mean none.
template <typename Record, int Capacity>
class SharedTable {
public:
    /// 0 if the table is full.
    int take() {
        for (int number = 1; number <= Capacity; ++number) {
            std::atomic<bool>& is_taken = taken_[static_cast<std::size_t>(number)];
            if (is_taken || is_taken.exchange(true)) continue;
            for (int seen = highest_; seen < number && !highest_.compare_exchange_weak(seen, number);) {
            }
            return number;
        }
        return 0;
    }
    void give_back(int number) { taken_[index_of(number)] = false; }

    int highest() const { return std::min(highest_.load(), Capacity); }
    /// Any number that isn't a record's gives a spare one.
    Record& operator[](int number) { return records_[index_of(number)]; }
    const Record& operator[](int number) const { return records_[index_of(number)]; }

private:
    static std::size_t index_of(int number) {
        return number >= 1 && number <= Capacity ? static_cast<std::size_t>(number) : 0;
    }

    std::atomic<int> highest_;
    std::array<std::atomic<bool>, Capacity + 1> taken_;
    std::array<Record, Capacity + 1> records_;
};

struct PluginRecord {
    SharedText<64> id; ///< Empty while the plugin is being loaded.
    SharedText<64> build;
    std::uintptr_t start; ///< Where the library is in memory.
    std::uintptr_t end;
    SharedText<1024> path;

    bool holds(std::uintptr_t address) const { return address >= start && address < end; }
};

struct JobRecord {
    std::atomic<bool> cancelled;
    std::atomic<double> deadline;
    /// How often the plugin has called on the job, which shows that it is alive.
    std::atomic<std::uint64_t> times_asked;
    std::array<char, 64> gap; ///< Keeps the next record off this one's cache line.
};

/// Aligned to cache lines, as each thread keeps writing to its own.
struct alignas(64) ThreadRecord {
    std::atomic<int> id;
    std::atomic<int> plugin;       ///< The one that it is in a call to, or 0.
    std::atomic<bool> in_callback; ///< That call has come back into the host.
    std::atomic<int> job_of_call;
    std::atomic<int> job_of_thread;
    std::atomic<std::uint32_t> headway; ///< Goes up with each call, and with each sign of life in one.
    std::atomic<std::uint32_t> calls_with_a_job;
    SharedText<24> function;
};

/// What a thread leaves as it brings the process down, or when the supervisor asks where it has hung.
struct LastWords {
    enum class Stage : std::uint8_t { none, begun, facts_written, whole };

    std::atomic<Stage> stage;
    int signal; ///< 0 for a call to `exit`.
    bool was_sent_from_outside;
    int thread; ///< 0 for one that has never called a plugin.
    int frame_count;
    std::array<void*, 64> frames; ///< Only compared, never followed.
    SharedText<4096> given;       ///< The text that the plugin was called with.
};

/// What the next window needs in order to carry on.
struct ScreenRecord {
    SharedText<64> puzzle; ///< Empty for the picker.
    SharedText<32> replaced_revision;
    SharedText<std::size_t{1} << 16U> reproduction; ///< For the plugin's author.
    SharedText<std::size_t{1} << 22U> game;         ///< As it was last handed to the store.
};

struct ActivityPage {
    std::atomic<int> window_thread; ///< Its id, or 0 for a command.
    std::atomic<bool> shows_backtraces;
    std::atomic<bool> catches_interrupt;
    std::atomic<bool> interrupted;
    std::atomic<bool> is_quitting; ///< The window mustn't be started again.
    std::atomic<bool> has_finished;
    std::atomic<int> last_plugin_called;

    SharedTable<ThreadRecord, 2048> threads;
    SharedTable<JobRecord, 2048> jobs;
    SharedTable<PluginRecord, 1024> plugins;
    LastWords last_words;
    ScreenRecord screen;
};

/// Made on first use. A child that is forked after that shares it.
ActivityPage& activity_page();

/// For the supervisor, before it starts another child.
void start_new_activity_page();

/// Ends the process at once, in a way that isn't taken for a plugin's doing.
[[noreturn]] void end_process(int exit_code);

} // namespace gridplay::core

#pragma once

#include "core/storage/unsaved_work.hpp"

#include <condition_variable>
#include <future>
#include <thread>

namespace gridplay::core {

/// The only thread of a window that touches SQLite. It works in rounds, each of which opens the file afresh,
/// so it makes no difference what has happened to the file meanwhile. What fails is tried again until it
/// works.
class StoreThread {
public:
    enum class Source : std::uint8_t { shelf, results };

    /// What has happened since it was last asked.
    struct News {
        /// From the disk, with every change that has been pushed, whether or not it is written yet.
        std::optional<Contents> contents;
        /// The database was damaged, and has been rebuilt. These words tell the player what was lost.
        std::optional<std::string> repair;
    };

    /// Waits for the first reading to work or fail, which a lock on the file holds up for half a second.
    explicit StoreThread(Path folder);
    StoreThread(const StoreThread&) = delete;
    StoreThread& operator=(const StoreThread&) = delete;
    /// Gives what is waiting one more try.
    ~StoreThread();

    /// They are written together or not at all.
    void push(std::vector<Change> changes);
    void read_again();
    std::shared_future<SavedGame> load(Source source, std::string id);

    News take_news();
    /// Why the file can't be read or written. Empty while all is well.
    std::string trouble() const;
    /// The changes that could be written neither to the database nor beside it.
    std::vector<Change> work_at_risk() const;
    /// Whether anything that was asked has yet to be tried, or to be taken as news.
    bool is_busy() const;

private:
    struct Load {
        Source source;
        std::string id;
        std::promise<SavedGame> game;
    };

    struct Requests {
        std::vector<Change> changes;
        std::vector<Load> loads;
        bool read = false;
    };

    void work();
    void wake();
    void take_requests();
    void do_round();
    void read_contents();
    void serve_loads();
    SavedGame fetch(const Load& load) const;
    void write_changes();
    void repair();
    void leave_unsaved_work();

    Path folder_;
    Path file_;

    // Only the thread itself uses these.
    Requests owed_{.changes = {}, .loads = {}, .read = true};
    bool has_written_ = false;
    UnsavedWork unsaved_work_{folder_};
    bool has_left_all_work_ = true;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Requests asked_;
    News news_;
    std::string trouble_;
    std::vector<Change> at_risk_;
    bool woken_ = true;
    bool in_round_ = false;
    bool has_tried_to_read_ = false;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace gridplay::core

#include "core/storage/store_thread.hpp"

#include "core/storage/salvage.hpp"

namespace gridplay::core {

namespace {

/// Long enough for another window to finish a write.
constexpr double seconds_to_wait_for_lock = 0.5;
constexpr std::chrono::seconds time_between_tries{1};
/// A program that holds the file for just a moment isn't worth a warning.
constexpr int busy_rounds_to_ignore = 1;

} // namespace

StoreThread::StoreThread(Path folder)
    : folder_(std::move(folder)), file_(folder_ / database_name), thread_([this] { work(); }) {
    constexpr std::chrono::seconds longest_wait_for_a_slow_disk{5};
    std::unique_lock lock{mutex_};
    changed_.wait_for(lock, longest_wait_for_a_slow_disk, [this] { return has_tried_to_read_; });
}

StoreThread::~StoreThread() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
        wake();
    }
    thread_.join();
}

void StoreThread::wake() {
    woken_ = true;
    changed_.notify_all();
}

void StoreThread::push(std::vector<Change> changes) {
    const std::scoped_lock lock{mutex_};
    for (Change& change : changes) {
        if (news_.contents) news_.contents->apply(change);
        asked_.changes.push_back(std::move(change));
    }
    wake();
}

void StoreThread::read_again() {
    const std::scoped_lock lock{mutex_};
    asked_.read = true;
    wake();
}

std::shared_future<SavedGame> StoreThread::load(Source source, std::string id) {
    const std::scoped_lock lock{mutex_};
    asked_.loads.push_back({source, std::move(id), {}});
    wake();
    return asked_.loads.back().game.get_future();
}

StoreThread::News StoreThread::take_news() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(news_, {});
}

std::string StoreThread::trouble() const {
    const std::scoped_lock lock{mutex_};
    return trouble_;
}

std::vector<Change> StoreThread::work_at_risk() const {
    const std::scoped_lock lock{mutex_};
    return at_risk_;
}

bool StoreThread::is_busy() const {
    const std::scoped_lock lock{mutex_};
    return woken_ || in_round_ || news_.contents || news_.repair;
}

void StoreThread::work() {
    int busy_rounds = 0;
    bool failed = false;
    std::unique_lock lock{mutex_};
    for (bool is_last_round = false; !is_last_round;) {
        if (failed) {
            changed_.wait_for(lock, time_between_tries, [this] { return woken_; });
        } else {
            changed_.wait(lock, [this] { return woken_; });
        }
        is_last_round = closing_;
        woken_ = false;
        in_round_ = true;
        take_requests();
        if (is_last_round) {
            owed_.read = false;
            owed_.loads.clear();
        }
        lock.unlock();

        std::string cause;
        bool busy = false;
        try {
            do_round();
        } catch (const BusyDatabase& error) {
            cause = error.what();
            busy = true;
        } catch (const std::exception& error) {
            cause = error.what();
        }
        failed = !cause.empty();
        busy_rounds = busy ? busy_rounds + 1 : 0;
        if (!has_left_all_work_) leave_unsaved_work();

        lock.lock();
        if (!busy || busy_rounds > busy_rounds_to_ignore) trouble_ = cause;
        in_round_ = false;
        has_tried_to_read_ = true;
        changed_.notify_all();
    }
}

void StoreThread::take_requests() {
    Requests asked = std::exchange(asked_, {});
    has_left_all_work_ = has_left_all_work_ && asked.changes.empty();
    for (Change& change : asked.changes) append_change(owed_.changes, std::move(change));
    std::move(asked.loads.begin(), asked.loads.end(), std::back_inserter(owed_.loads));
    owed_.read = owed_.read || asked.read;
}

void StoreThread::do_round() {
    const auto attempt = [this] {
        serve_loads();
        read_contents();
        write_changes();
        // Writing may have taken in another window's unsaved work.
        read_contents();
    };
    try {
        attempt();
    } catch (const DamagedDatabase&) {
        repair();
        attempt();
    }
}

void StoreThread::read_contents() {
    if (!owed_.read) return;
    Contents contents = Database{file_, Database::Access::read, seconds_to_wait_for_lock}.contents();
    owed_.read = false;
    for (const Change& change : owed_.changes) contents.apply(change);

    const std::scoped_lock lock{mutex_};
    for (const Change& change : asked_.changes) contents.apply(change);
    news_.contents = std::move(contents);
    has_tried_to_read_ = true;
    changed_.notify_all();
}

void StoreThread::serve_loads() {
    while (!owed_.loads.empty()) {
        Load& load = owed_.loads.back();
        try {
            load.game.set_value(fetch(load));
        } catch (const BusyDatabase&) {
            throw;
        } catch (const std::exception& error) {
            load.game.set_exception(std::make_exception_ptr(Error{error.what()}));
        }
        owed_.loads.pop_back();
    }
}

SavedGame StoreThread::fetch(const Load& load) const {
    for (const Change& change : owed_.changes) {
        const auto* added = std::get_if<change::AddResult>(&change);
        if (load.source == Source::results && added != nullptr && added->result.id == load.id && added->moves)
            return *added->moves;
    }
    Database database{file_, Database::Access::read, seconds_to_wait_for_lock};
    return load.source == Source::shelf ? database.stored_game(load.id) : database.finished_game(load.id);
}

void StoreThread::write_changes() {
    if (has_written_ && owed_.changes.empty()) return;
    // The whole file is checked once: after the first reading, which the window waits for, and before any
    // write.
    if (!has_written_) Database{file_, Database::Access::read, seconds_to_wait_for_lock}.check_integrity();
    Database database{file_, Database::Access::write, seconds_to_wait_for_lock};
    if (!has_written_ && unsaved_work_.take_in_others(database)) owed_.read = true;
    has_written_ = true;
    if (!owed_.changes.empty()) database.apply(owed_.changes);
    owed_.changes.clear();
    has_left_all_work_ = false;
}

/// With nothing owed, this takes away what was left before.
void StoreThread::leave_unsaved_work() {
    has_left_all_work_ = unsaved_work_.leave(owed_.changes);
    const std::scoped_lock lock{mutex_};
    at_risk_ = has_left_all_work_ ? std::vector<Change>{} : owed_.changes;
}

void StoreThread::repair() {
    std::optional<std::string> words = repair_database(file_);
    owed_.read = true;
    const std::scoped_lock lock{mutex_};
    if (words) news_.repair = std::move(words);
}

} // namespace gridplay::core

#include "core/storage/write_queue.hpp"

#include <algorithm>

namespace gridplay::core {

WriteQueue::WriteQueue(std::function<void(const std::string&)> on_failure)
    : on_failure_(std::move(on_failure)), thread_([this] { work(); }) {}

WriteQueue::~WriteQueue() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = due_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void WriteQueue::push(std::string key, Write write) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(waiting_, [&](const auto& entry) { return entry.first == key; });
    waiting_.emplace_back(std::move(key), std::move(write));
    due_ = true;
    changed_.notify_all();
}

bool WriteQueue::drain() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return !due_; });
    return waiting_.empty();
}

void WriteQueue::work() {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [this] { return due_; });
        for (bool failed = false; !failed && !waiting_.empty();) {
            auto entry = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            try {
                entry.second();
            } catch (const std::exception& error) {
                on_failure_(error.what());
                failed = true;
            }
            lock.lock();
            const bool replaced = std::any_of(waiting_.begin(), waiting_.end(),
                                              [&](const auto& later) { return later.first == entry.first; });
            if (failed && !replaced) waiting_.push_front(std::move(entry));
        }
        due_ = false;
        changed_.notify_all();
        if (closing_) return;
    }
}

} // namespace gridplay::core

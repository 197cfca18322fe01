#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace gridplay::core {

/// Does writes in order on a thread of its own. One that fails is kept and tried again with the next.
class WriteQueue {
public:
    using Write = std::function<void()>;

    /// `on_failure` is called on the queue's thread.
    explicit WriteQueue(std::function<void(const std::string& cause)> on_failure);
    WriteQueue(const WriteQueue&) = delete;
    WriteQueue& operator=(const WriteQueue&) = delete;
    /// Gives what is waiting one more try.
    ~WriteQueue();

    /// It replaces any waiting write with the same key.
    void push(std::string key, Write write);

    /// Waits until everything has been tried. Returns whether all of it is written.
    bool drain();

private:
    void work();

    std::function<void(const std::string&)> on_failure_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::pair<std::string, Write>> waiting_;
    bool due_ = false;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace gridplay::core

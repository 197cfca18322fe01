#include "app/cli/batch.hpp"

#include "core/system/files.hpp"
#include "core/text/decode.hpp"

#include <gridplay/text.hpp>

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace gridplay::cli {

namespace {

class Batch {
public:
    Batch(LineReader& lines, const LineWork& work, const std::function<bool()>& go_on)
        : lines_(lines), work_(work), go_on_(go_on) {}

    void work_until_done() {
        try {
            while (const auto taken = take()) finish(taken->first, work_(taken->second));
        } catch (...) {
            const std::scoped_lock lock{print_mutex_};
            failure_ = std::current_exception();
            room_.notify_all();
        }
    }

    void rethrow() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    /// One slow board must not let the answers after it pile up without end.
    static constexpr std::size_t most_waiting = 1024;

    std::optional<std::pair<std::size_t, BatchLine>> take() {
        const std::scoped_lock reading{read_mutex_};
        {
            std::unique_lock lock{print_mutex_};
            room_.wait(lock, [this] { return failure_ || waiting_.size() < most_waiting; });
            if (failure_ || !go_on_()) return std::nullopt;
        }
        std::optional<BatchLine> line = lines_.next();
        if (!line) return std::nullopt;
        return std::pair{taken_++, std::move(*line)};
    }

    void finish(std::size_t place, std::function<void()> print) {
        const std::scoped_lock lock{print_mutex_};
        waiting_[place] = std::move(print);
        for (; waiting_.contains(printed_); ++printed_) waiting_.extract(printed_).mapped()();
        room_.notify_all();
    }

    LineReader& lines_;
    const LineWork& work_;
    const std::function<bool()>& go_on_;

    std::mutex read_mutex_;
    std::size_t taken_ = 0;

    std::mutex print_mutex_;
    std::condition_variable room_;
    std::map<std::size_t, std::function<void()>> waiting_;
    std::size_t printed_ = 0;
    std::exception_ptr failure_;
};

} // namespace

bool LineReader::fill() {
    buffer_.erase(0, std::exchange(start_, 0));
    ended_ = ended_ || !core::read_some(descriptor_, buffer_);
    if (!std::exchange(began_, true) && core::is_wide_encoding(buffer_)) {
        buffer_ = core::decode_text(buffer_ + core::read_all(descriptor_, "the batch"));
    }
    return !ended_;
}

std::optional<BatchLine> LineReader::next() {
    while (start_ < buffer_.size() || fill()) {
        BatchLine line{++number_};
        char ending = '\0';
        while (ending == '\0' && (start_ < buffer_.size() || fill())) {
            const auto is_ending = [](char c) { return c == '\n' || c == '\r'; };
            const auto end =
                static_cast<std::size_t>(std::find_if(buffer_.begin() + static_cast<std::ptrdiff_t>(start_),
                                                      buffer_.end(), is_ending) -
                                         buffer_.begin());
            line.too_long = line.too_long || line.bytes.size() + (end - start_) > core::largest_file;
            if (!line.too_long) line.bytes.append(buffer_, start_, end - start_);
            ending = buffer_[end];
            start_ = std::min(end + 1, buffer_.size());
        }
        if (ending == '\r' && buffer_[start_] == '\n') ++start_;
        if (line.too_long || !trim(line.bytes).empty()) return line;
    }
    return std::nullopt;
}

void run_batch(LineReader& lines, int threads, const LineWork& work, const std::function<bool()>& go_on) {
    Batch batch{lines, work, go_on};
    {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < threads; ++thread)
            others.emplace_back([&] { batch.work_until_done(); });
        batch.work_until_done();
    }
    batch.rethrow();
}

} // namespace gridplay::cli

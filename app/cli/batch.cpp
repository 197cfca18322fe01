#include "app/cli/batch.hpp"

#include "core/system/files.hpp"
#include "core/text/decode.hpp"

#include <gridplay/text/text.hpp>

#include <poll.h>

#include <algorithm>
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
            while (work_on_next_line()) {
            }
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
    /// A board longer than this takes a good part of the memory, so no other is read until it is done.
    static constexpr std::size_t longest_shared_line = std::size_t{1} << 20;

    bool has_room() {
        std::unique_lock lock{print_mutex_};
        room_.wait(lock, [this] { return failure_ || waiting_.size() < most_waiting; });
        return !failure_ && go_on_();
    }

    bool work_on_next_line() {
        std::unique_lock reading{read_mutex_};
        const std::optional<BatchLine> line = has_room() ? lines_.next() : std::nullopt;
        // An interrupt may have cut the line short.
        if (!line || !has_room()) return false;
        const std::size_t place = taken_++;
        if (line->bytes.size() <= longest_shared_line) reading.unlock();
        finish(place, work_(*line));
        return true;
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

bool LineReader::wait_for_input() const {
    constexpr int milliseconds_between_looks = 50;
    pollfd input{descriptor_, POLLIN, 0};
    while (interrupt_ == nullptr || !*interrupt_) {
        if (poll(&input, 1, milliseconds_between_looks) > 0) return true;
    }
    return false;
}

bool LineReader::has_input() {
    if (start_ < buffer_.size()) return true;
    buffer_.clear();
    start_ = 0;
    ended_ = ended_ || !wait_for_input() || !core::read_some(descriptor_, buffer_);
    if (!std::exchange(began_, true)) {
        core::require_plain_text(buffer_);
        if (core::is_wide_encoding(buffer_))
            buffer_ =
                core::decode_text(core::read_all(descriptor_, "the batch", core::largest_file, buffer_));
    }
    return !buffer_.empty();
}

std::string_view LineReader::take_piece() {
    const std::string_view rest = std::string_view{buffer_}.substr(start_);
    const std::string_view piece{rest.begin(),
                                 std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; })};
    within_line_ = piece.size() == rest.size();
    after_return_ = !within_line_ && rest[piece.size()] == '\r';
    start_ += piece.size() + (within_line_ ? 0 : 1);
    return piece;
}

std::string BatchLine::text() const {
    if (too_long)
        throw Error(concat("the line is too long: the limit is ", core::largest_file >> 20U, " MiB"));
    return core::decode_text(bytes);
}

std::optional<BatchLine> LineReader::next() {
    // A line that is too long is handed out at once, as it may never end. This drops the rest of it.
    while (within_line_ && has_input()) take_piece();
    while (has_input()) {
        if (std::exchange(after_return_, false) && buffer_[start_] == '\n') {
            ++start_;
            continue;
        }
        BatchLine line{++number_};
        for (within_line_ = true; within_line_ && has_input();) {
            const std::string_view piece = take_piece();
            if (line.bytes.size() + piece.size() > core::largest_file)
                return BatchLine{.number = number_, .too_long = true};
            line.bytes += piece;
        }
        if (!trim(line.bytes).empty()) return line;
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

#include "app/cli/progress_line.hpp"

#include "core/text/escape.hpp"

#include <gridplay/text/text.hpp>

namespace gridplay::cli {

ProgressLine::Watch::Watch(ProgressLine& line, const core::Job& job) : line_(&line) {
    const std::scoped_lock lock{line.mutex_};
    entry_ = line.running_.emplace(line.running_.end(), &job, core::steady_seconds());
}

ProgressLine::Watch::~Watch() {
    const std::scoped_lock lock{line_->mutex_};
    line_->running_.erase(entry_);
    line_->wipe();
}

ProgressLine::ProgressLine(const Console& console) : console_(&console) {
    if (!console.shows_progress) return;
    thread_ = std::jthread{[this](const std::stop_token& stop) {
        std::condition_variable_any tick;
        std::unique_lock lock{mutex_};
        while (
            !tick.wait_for(lock, stop, std::chrono::milliseconds{100}, [&] { return stop.stop_requested(); }))
            draw();
    }};
}

void ProgressLine::interrupt(const std::function<void()>& print) {
    const std::scoped_lock lock{mutex_};
    wipe();
    print();
}

void ProgressLine::draw() {
    constexpr double quiet_seconds = 0.5;
    constexpr std::size_t bar_width = 24;
    if (running_.empty()) return;
    const double elapsed = core::steady_seconds() - running_.front().second;
    if (elapsed < quiet_seconds) return;

    const core::Progress progress = running_.front().first->progress();
    std::string line = progress.what.empty() ? "Searching" : core::printable(progress.what.substr(0, 40));
    if (progress.fraction >= 0) {
        const auto filled = static_cast<std::size_t>(progress.fraction * bar_width);
        line += concat(" [", std::string(filled, '#'), std::string(bar_width - filled, '.'), "] ",
                       static_cast<int>(progress.fraction * 100), '%');
    }
    console_->err << concat('\r', line, " (", static_cast<int>(elapsed), " s)\x1B[K") << std::flush;
    drawn_ = true;
}

void ProgressLine::wipe() {
    if (std::exchange(drawn_, false)) console_->err << "\r\x1B[K" << std::flush;
}

} // namespace gridplay::cli

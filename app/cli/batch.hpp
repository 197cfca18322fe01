#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace gridplay::cli {

struct BatchLine {
    std::size_t number = 0;
    std::string bytes{};
    bool too_long = false;

    /// Throws an `Error` if it is too long, or isn't text.
    std::string text() const;
};

/// Hands out an input's lines as they arrive, leaving out the blank ones.
class LineReader {
public:
    /// Once `interrupt` is set, the input is taken to have ended.
    LineReader(int descriptor, const std::atomic<bool>* interrupt)
        : descriptor_(descriptor), interrupt_(interrupt) {}

    std::optional<BatchLine> next();

private:
    bool has_input();
    bool wait_for_input() const;
    /// As much of the current line as has been read.
    std::string_view take_piece();

    int descriptor_;
    const std::atomic<bool>* interrupt_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::size_t number_ = 0;
    bool began_ = false;
    bool ended_ = false;
    bool within_line_ = false;
    bool after_return_ = false;
};

/// Works on a line, and returns what prints its result.
using LineWork = std::function<std::function<void()>(const BatchLine&)>;

/// Works on lines with several threads, and prints in the order of the input. It reads on while `go_on` is
/// true.
void run_batch(LineReader& lines, int threads, const LineWork& work, const std::function<bool()>& go_on);

} // namespace gridplay::cli

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace gridplay::cli {

struct BatchLine {
    std::size_t number = 0;
    std::string bytes{};
    bool too_long = false;
};

/// Hands out an input's lines as they arrive, leaving out the blank ones.
class LineReader {
public:
    explicit LineReader(int descriptor) : descriptor_(descriptor) {}

    std::optional<BatchLine> next();

private:
    bool has_input();
    /// As much of the current line as has been read.
    std::string_view take_piece();

    int descriptor_;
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

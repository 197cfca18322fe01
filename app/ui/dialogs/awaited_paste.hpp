#pragma once

#include "app/ui/host/host.hpp"

namespace gridplay::ui {

/// The clipboard's text on its way into a text field.
class AwaitedPaste {
public:
    void ask(Platform& platform) { bytes_ = platform.clipboard(); }
    bool is_waiting() const { return bytes_.valid(); }

    /// Once it has come: up to `most` bytes of it, trimmed, or "" if it is no text.
    std::optional<std::string> take(std::size_t most);

private:
    std::shared_future<std::string> bytes_;
};

} // namespace gridplay::ui

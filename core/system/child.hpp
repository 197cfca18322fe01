#pragma once

#include "core/system/files.hpp"

#include <functional>
#include <optional>

namespace gridplay::core {

/// Runs code that may crash or hang in a copy of this process, and hears from it a line at a time.
class Child {
public:
    using Report = std::function<void(std::string_view line)>;

    /// The child's own output is thrown away.
    explicit Child(const std::function<void(const Report&)>& body);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// The next line, or nothing if the child ended or stayed silent that long; `fate` then says which.
    std::optional<std::string> next_line(double seconds);

    /// "crashed (Segmentation fault)", "hung for 5 s" or "exited with code 1".
    const std::string& fate() const { return fate_; }

private:
    int finish();

    int id_ = -1;
    Descriptor pipe_;
    std::string unread_;
    std::string fate_;
};

} // namespace gridplay::core

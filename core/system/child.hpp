#pragma once

#include "core/system/files.hpp"

#include <optional>
#include <vector>

namespace gridplay::core {

/// Runs a program that may crash or hang, and hears from it a line at a time.
class Child {
public:
    /// The first word is the program's path. Its standard streams are /dev/null.
    explicit Child(std::vector<std::string> words);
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

/// A `Child`'s program calls this first. It then ends with its parent, and a crash leaves no core file.
void begin_as_child();
void report_to_parent(std::string_view line);

/// The program that does what could take the host down, with these words after it.
std::vector<std::string> helper_command(std::vector<std::string> words);

} // namespace gridplay::core

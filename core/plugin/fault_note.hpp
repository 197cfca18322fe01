#pragma once

#include "core/system/files.hpp"

#include <vector>

namespace gridplay::core {

/// A crash, a hang or a call to `exit` inside a plugin.
struct PluginFault {
    /// What can be switched off to be rid of it.
    enum class Part : std::uint8_t { everything, solver, hints };

    static constexpr int hung = 0;
    static constexpr int exited = -1;

    int cause = hung;       ///< One of those two, or the signal of a crash.
    std::string function{}; ///< Empty for a thread of the plugin's that ran outside any call.

    Part part() const;
    /// "crashed in draw (Segmentation fault)"
    std::string description() const;
};

/// A name that changes whenever the file does.
std::string build_of(const Path& library);

/// The file in which a plugin's faults are noted for later starts. It is about one build of the plugin.
class FaultNote {
public:
    FaultNote(std::string_view id, std::string build);

    /// A quick test, which may be about another build.
    static bool may_exist_for(std::string_view id);

    /// Those of this build that haven't been forgiven.
    std::vector<PluginFault> read() const;
    /// If the file can't be written, the fault is still known to this process and to those that it forks.
    void add(const PluginFault& fault) const;
    void erase() const;

private:
    Path file_;
    std::string build_;
};

} // namespace gridplay::core

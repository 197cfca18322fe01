#pragma once

#include "core/system/files.hpp"

#include <span>
#include <vector>

namespace gridplay::core {

/// A crash or a hang inside a plugin.
struct PluginFault {
    /// What can be switched off to be rid of it.
    enum class Part : std::uint8_t { everything, solver, hints };

    int signal = 0; ///< 0 for a hang.
    std::string function{};
    std::vector<std::string> backtrace{}; ///< Offsets in the plugin's file, in hexadecimal.

    Part part() const;
    /// "crashed in draw (Segmentation fault)"
    std::string description() const;
};

/// The file in which a plugin's faults are noted for the next start. It is about one build of the plugin.
class FaultNote {
public:
    /// It lasts as long as the process, like the library itself.
    static const FaultNote& about(std::string_view id, const Path& library, const void* address_inside);

    /// Those of this build that haven't been forgiven.
    std::vector<PluginFault> read() const;
    void erase() const;

    // These take no lock and no memory, as the plugin may have stopped while it held the allocator's.

    bool add(int signal, const char* function, std::span<void* const> frames) const;
    void tell_standard_error(int signal, const char* function) const;

private:
    FaultNote(std::string_view id, const Path& library, const void* address_inside);

    std::string file_;
    std::vector<std::string> folders_; ///< Those above the file, from the root down.
    std::string build_;
    std::string library_;
    const void* library_start_;
};

} // namespace gridplay::core

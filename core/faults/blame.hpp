#pragma once

#include "core/faults/fault_note.hpp"

// Whose code each thread is running, so that a crash is put down to the right one.
namespace gridplay::core {

struct PluginCall {
    const FaultNote* note = nullptr; ///< Null in the host's own code.
    const char* function = "";       ///< As the C++ SDK names it.
    std::string_view given{};        ///< The text that it was called with, if any.
};

/// Safe in a signal handler.
PluginCall call_to_blame();

/// While this lives, a fatal signal that this thread brings on itself is put down to that call.
class Blame {
public:
    /// With no call, it is the host's, as in a callback.
    explicit Blame(const PluginCall& call = {});
    Blame(const Blame&) = delete;
    Blame& operator=(const Blame&) = delete;
    ~Blame();

private:
    PluginCall outer_;
};

} // namespace gridplay::core

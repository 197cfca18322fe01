#pragma once

#include <gridplay/error.hpp>

// Bad input is the SDK's `Error`. These are the faults that aren't the user's.
namespace gridplay::core {

/// No display, a full disk, a file that can't be written.
class MachineError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A plugin threw, or broke its contract.
class PluginError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace gridplay::core

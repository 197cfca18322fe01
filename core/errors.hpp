#pragma once

#include <gridplay/text/error.hpp>
#include <gridplay/text/text.hpp>

// Bad input is the SDK's `Error`. These are the errors that a caller tells apart from it.
namespace gridplay::core {

/// The first illegal move of a list.
class MoveError : public Error {
public:
    MoveError(std::int64_t place, std::string text, std::string why)
        : Error(concat("move ", place + 1, text.empty() ? "" : ", '" + text + '\'', ": ", why)), index(place),
          move(std::move(text)), cause(std::move(why)) {}

    std::int64_t index; ///< From 0.
    std::string move;   ///< Empty if the plugin doesn't say.
    std::string cause;
};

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

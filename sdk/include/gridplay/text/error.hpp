#pragma once

#include <stdexcept>

namespace gridplay {

/// Throw this when the user's board, move or option is wrong. They see the message, so name the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unwinds long work that was cancelled or ran out of time.
class Stopped : public std::runtime_error {
public:
    Stopped() : std::runtime_error("stopped") {}
};

} // namespace gridplay

#pragma once

#include "tests/support/sandbox.hpp"

#include <cstdlib>

namespace gridplay::test {

/// Puts the `faulty` plugin among the user's own, with one fault switched on for as long as this lives.
class Fault {
public:
    Fault(const Sandbox& sandbox, const char* name) : file_(sandbox.data() / "plugins/faulty.so") {
        setenv("GRIDPLAY_TEST_FAULT", name, 1);
        if (!std::filesystem::exists(file_)) sandbox.copy(fixture("faulty"), file_);
    }
    Fault(const Fault&) = delete;
    Fault& operator=(const Fault&) = delete;
    ~Fault() { unsetenv("GRIDPLAY_TEST_FAULT"); }

    const Path& file() const { return file_; }

private:
    Path file_;
};

} // namespace gridplay::test

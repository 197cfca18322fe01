#pragma once

#include "core/system/files.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace gridplay::test {

struct Finished {
    int code = 0; ///< 128 plus the signal, if one ended it.
    std::string out;
    std::string err;
};

/// A running program. It is killed with this object.
class Process {
public:
    /// Words such as "KEY=VALUE" before the program's name go into its environment.
    explicit Process(std::vector<std::string> words, std::string_view input = "");
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int id() const { return id_; }
    /// The process that gridplay's supervisor has started, or 0 if it has none.
    int worker() const;
    void signal(int number) const;
    bool is_running();
    double processor_seconds() const;
    std::string output_so_far() const;
    std::string errors_so_far() const;
    Finished wait();

private:
    core::Descriptor out_;
    core::Descriptor err_;
    int id_ = 0;
    std::optional<int> status_;
};

inline Finished run(std::vector<std::string> words, std::string_view input = "") {
    return Process{std::move(words), input}.wait();
}

/// Asks until the answer is yes. The limit only ends a test that has failed.
bool eventually(const std::function<bool()>& holds, double seconds = 30);

} // namespace gridplay::test

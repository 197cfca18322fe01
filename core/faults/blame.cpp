#include "core/faults/blame.hpp"

#include <csignal>
#include <memory>

namespace gridplay::core {

namespace {

thread_local PluginCall blamed_call;

/// Somewhere for the handler to run when the crash is that the stack ran out.
class SpareStack {
public:
    SpareStack() {
        stack_t current{};
        if (sigaltstack(nullptr, &current) != 0 || (current.ss_flags & SS_DISABLE) == 0) return;
        bytes_.resize(std::size_t{64} << 10U);
        const stack_t spare{bytes_.data(), 0, bytes_.size()};
        sigaltstack(&spare, nullptr);
    }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;
    ~SpareStack() {
        const stack_t none{nullptr, SS_DISABLE, 0};
        if (!bytes_.empty()) sigaltstack(&none, nullptr);
    }

private:
    std::vector<char> bytes_;
};

} // namespace

PluginCall call_to_blame() {
    return blamed_call;
}

Blame::Blame(const PluginCall& call) : outer_(std::exchange(blamed_call, call)) {
    thread_local const SpareStack spare_stack;
}

Blame::~Blame() {
    blamed_call = outer_;
}

} // namespace gridplay::core

// The program's own pthread_create comes before the C library's. A thread that a plugin starts thus gets the
// blame of the call that started it, and a spare stack to be caught on if it overflows its own.

#include "core/faults/blame.hpp"

#include <dlfcn.h>
#include <pthread.h>

#include <memory>

namespace {

struct ThreadStart {
    void* (*routine)(void*);
    void* argument;
    gridplay::core::PluginCall call;
};

void* run_with_blame(void* owned) {
    const ThreadStart start = *std::unique_ptr<ThreadStart>{static_cast<ThreadStart*>(owned)};
    const gridplay::core::Blame blame{start.call};
    return start.routine(start.argument);
}

} // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*routine)(void*),
                              void* argument) noexcept {
    static const auto create =
        reinterpret_cast<decltype(&pthread_create)>(dlsym(RTLD_NEXT, "pthread_create"));
    const gridplay::core::PluginCall call = gridplay::core::call_to_blame();
    if (call.note == nullptr) return create(thread, attributes, routine, argument);
    auto* start = new (std::nothrow) ThreadStart{routine, argument, {call.note, call.function}};
    const int failure = start != nullptr ? create(thread, attributes, run_with_blame, start) : EAGAIN;
    if (failure != 0) delete start;
    return failure;
}

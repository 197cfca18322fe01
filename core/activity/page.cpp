#include "core/activity/page.hpp"

#include <sys/mman.h>

#include <cstdlib>

namespace gridplay::core {

namespace {

/// No constructor runs, so only the parts that come to be used take any memory.
ActivityPage* map_page() {
    void* zeros =
        mmap(nullptr, sizeof(ActivityPage), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (zeros == MAP_FAILED) throw std::bad_alloc{};
    return static_cast<ActivityPage*>(zeros);
}

ActivityPage*& current_page() {
    static ActivityPage* page = map_page();
    return page;
}

} // namespace

ActivityPage& activity_page() {
    return *current_page();
}

void start_new_activity_page() {
    munmap(current_page(), sizeof(ActivityPage));
    current_page() = map_page();
}

void end_process(int exit_code) {
    activity_page().has_finished = true;
    std::_Exit(exit_code);
}

} // namespace gridplay::core

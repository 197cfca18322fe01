#include "core/jobs/memory.hpp"

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>

namespace gridplay::core {

namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

rlim_t address_limit() {
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    return limit.rlim_cur;
}

} // namespace

std::size_t search_memory() {
    // Libraries, stacks, tables and growing arrays take the rest.
    constexpr rlim_t parts_of_a_limit = 3;
    return std::min<std::size_t>(832 * mebibyte, address_limit() / parts_of_a_limit);
}

int affordable_threads(int wanted) {
    constexpr std::size_t least_for_a_thread = 16 * mebibyte;
    return std::clamp(static_cast<int>(search_memory() / least_for_a_thread), 1, wanted);
}

void fit_allocator_to_memory_limit() {
    if (address_limit() != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
}

} // namespace gridplay::core

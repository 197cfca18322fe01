#pragma once

#include <cstddef>

namespace gridplay::core {

/// What all the searches of this process may use between them. It keeps the process under 1 GiB, or well
/// inside a lower limit on its address space.
std::size_t search_memory();

/// As many of the wanted threads as that memory has room for.
int affordable_threads(int wanted);

/// Call it before any thread starts. Each would otherwise reserve 64 MiB of a limited address space.
void fit_allocator_to_memory_limit();

} // namespace gridplay::core

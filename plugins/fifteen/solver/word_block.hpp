#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <memory>
#include <new>
#include <span>

namespace fifteen {

/// A large array of words, straight from the kernel.
class WordBlock {
public:
    /// Zeroed. Tables are read at random, so huge pages spare most of the address-cache misses.
    explicit WordBlock(std::size_t count) : words_(nullptr, Unmap{count * sizeof(std::uint64_t)}) {
        void* memory = mmap(nullptr, bytes(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED) throw std::bad_alloc{};
        madvise(memory, bytes(), MADV_HUGEPAGE);
        words_.reset(static_cast<std::uint64_t*>(memory));
    }

    std::uint64_t* data() const { return words_.get(); }
    std::size_t bytes() const { return words_.get_deleter().bytes; }

private:
    struct Unmap {
        std::size_t bytes;
        void operator()(std::uint64_t* words) const { munmap(words, bytes); }
    };

    std::unique_ptr<std::uint64_t, Unmap> words_;
};

} // namespace fifteen

#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <memory>
#include <new>
#include <span>

namespace fifteen {

/// A large array of words, straight from the kernel.
template <typename Word>
class BlockOf {
public:
    /// Zeroed, or else the start of a file, read-only.
    explicit BlockOf(std::size_t count, int file = -1) : bytes_(count * sizeof(Word)) {
        // Tables are read at random, so huge pages, which must be aligned, spare most of the address-cache
        // misses.
        constexpr std::size_t huge_page = std::size_t{2} << 20;
        const bool worth_it = file < 0 && bytes_ >= huge_page / 4;
        const std::size_t wanted = worth_it ? (bytes_ + huge_page - 1) / huge_page * huge_page : bytes_;
        std::size_t room = wanted + (worth_it ? huge_page : 0);
        void* memory = file < 0
                           ? mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                           : mmap(nullptr, room, PROT_READ, MAP_SHARED, file, 0);
        if (memory == MAP_FAILED) throw std::bad_alloc{};
        mapping_ = {memory, Unmap{room}};
        words_ = static_cast<Word*>(worth_it ? std::align(huge_page, wanted, memory, room) : memory);
        madvise(words_, wanted, MADV_HUGEPAGE);
    }

    Word* data() const { return words_; }
    std::size_t bytes() const { return bytes_; }

private:
    struct Unmap {
        std::size_t bytes;
        void operator()(void* memory) const { munmap(memory, bytes); }
    };

    std::size_t bytes_;
    std::unique_ptr<void, Unmap> mapping_{nullptr, Unmap{0}};
    Word* words_ = nullptr;
};

using WordBlock = BlockOf<std::uint64_t>;

} // namespace fifteen

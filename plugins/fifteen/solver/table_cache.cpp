#include "table_cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <xxhash.h>

#include <cerrno>
#include <fstream>
#include <thread>

namespace fifteen {

namespace {

namespace fs = std::filesystem;

/// Raise it whenever the index or the entries change.
constexpr std::uint64_t format_version = 1;
/// Work on a file goes in pieces of this size, so that it can be stopped.
constexpr std::size_t chunk_bytes = std::size_t{4} << 20;

/// It follows the table, which must start on a page to be mapped.
struct Trailer {
    std::uint64_t version;
    std::uint64_t checksum;

    bool operator==(const Trailer&) const = default;
};

class File {
public:
    File(const fs::path& path, int flags) : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File() {
        if (descriptor_ >= 0) close(descriptor_);
    }

    int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

template <typename Visit>
void for_each_chunk(const WordBlock& bits, const Job& job, Visit visit) {
    const std::string_view bytes{reinterpret_cast<const char*>(bits.data()), bits.bytes()};
    for (std::size_t start = 0; start < bytes.size(); start += chunk_bytes) {
        job.throw_if_stopped();
        visit(bytes.substr(start, chunk_bytes));
    }
}

Trailer trailer_for(const WordBlock& bits, const fs::path& file, const Job& job) {
    // The name says which tiles, so a file that was renamed fails too.
    const std::string name = file.filename();
    std::uint64_t checksum = XXH3_64bits(name.data(), name.size());
    for_each_chunk(bits, job, [&](std::string_view chunk) {
        checksum = XXH3_64bits_withSeed(chunk.data(), chunk.size(), checksum);
    });
    return {format_version, checksum};
}

std::optional<WordBlock> load(const fs::path& file, std::size_t words, const Job& job) {
    const File opened{file, O_RDONLY};
    const auto bytes = static_cast<off_t>(words * sizeof(std::uint64_t));
    Trailer stored{};
    if (lseek(opened.descriptor(), 0, SEEK_END) != bytes + off_t{sizeof stored} ||
        pread(opened.descriptor(), &stored, sizeof stored, bytes) != sizeof stored)
        return std::nullopt;
    WordBlock bits{words, opened.descriptor()};
    if (stored != trailer_for(bits, file, job)) return std::nullopt;
    return bits;
}

/// The draft gets its real name only once it is whole, and a process that has the old file mapped keeps that.
void store(const fs::path& file, const WordBlock& bits, const Job& job) {
    const fs::path draft = file.string() + ".part";
    const Trailer trailer = trailer_for(bits, file, job);
    std::ofstream out{draft, std::ios::binary};
    for_each_chunk(bits, job, [&](std::string_view chunk) { out << chunk; });
    out.write(reinterpret_cast<const char*>(&trailer), sizeof trailer);
    out.close();
    std::error_code ignored;
    if (out) fs::rename(draft, file, ignored);
    fs::remove(draft, ignored);
}

} // namespace

PatternTable cached_table(Size size, const std::vector<Tile>& tiles, int gap_home, const Job& job,
                          const PatternTable::Progress& progress) {
    PatternIndex index{size, static_cast<int>(tiles.size())};
    if (job.cache_folder().empty()) return {std::move(index), tiles, gap_home, progress};
    std::string name = to_text(size);
    for (const Tile tile : tiles) name += concat('-', tile);
    const fs::path file = fs::path{job.cache_folder()} / (name + ".table");
    if (std::optional<WordBlock> bits = load(file, index.words(), job))
        return {std::move(index), tiles, gap_home, std::move(*bits)};

    // A second process waits for the first one's table. The lock goes with a process that dies.
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    const File lock{file.string() + ".lock", O_RDWR | O_CREAT};
    bool locked = false;
    while (!(locked = flock(lock.descriptor(), LOCK_EX | LOCK_NB) == 0) && errno == EWOULDBLOCK) {
        job.progress(-1, "Waiting for another gridplay's tables");
        job.throw_if_stopped();
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    if (std::optional<WordBlock> bits = load(file, index.words(), job))
        return {std::move(index), tiles, gap_home, std::move(*bits)};
    PatternTable table{std::move(index), tiles, gap_home, progress};
    if (locked) store(file, table.bits(), job);
    return table;
}

} // namespace fifteen

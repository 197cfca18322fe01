#include "core/system/files.hpp"

#include "core/errors.hpp"
#include "core/text/decode.hpp"

#include <gridplay/text/text.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <random>

namespace gridplay::core {

namespace {

/// Unlike `canonical`, it also follows a link to a file that isn't there yet.
Path end_of_links(Path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; links < most_links && std::filesystem::is_symlink(path, ignored); ++links)
        path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
    return path;
}

/// As far as the disk allows: FAT has neither owners nor modes.
void copy_permissions(const struct stat& from, const Descriptor& to) {
    constexpr auto same_owner = static_cast<uid_t>(-1);
    const bool has_same_group = fchown(to.number(), from.st_uid, from.st_gid) == 0 ||
                                fchown(to.number(), same_owner, from.st_gid) == 0;
    // Another group must not gain the rights of the old one.
    fchmod(to.number(), from.st_mode & (has_same_group ? 0777U : 0707U));
}

} // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

std::string last_system_error() {
    return std::generic_category().message(errno);
}

Descriptor open_for_reading(const Path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored))
        throw Error(concat("can't read ", path.string(), ": it is a folder"));
    Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    if (!file) throw Error(concat("can't read ", path.string(), ": ", last_system_error()));
    return file;
}

void refuse_special_file(const Path& path) {
    std::error_code missing;
    if (std::filesystem::is_other(path, missing))
        throw Error(concat(path.string(), " is a pipe or a device, not a file"));
}

bool read_some(int descriptor, std::string& bytes) {
    std::array<char, 1 << 16> chunk;
    ssize_t count = 0;
    do {
        count = read(descriptor, chunk.data(), chunk.size());
    } while (count < 0 && errno == EINTR);
    if (count < 0) throw Error("can't read the input: " + last_system_error());
    bytes.append(chunk.data(), static_cast<std::size_t>(count));
    return count > 0;
}

std::string read_all(int descriptor, std::string_view name, std::size_t most, std::string bytes) {
    struct stat facts {};
    const std::size_t known_size = fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode)
                                       ? static_cast<std::size_t>(facts.st_size)
                                       : 0;
    if (known_size <= most) bytes.reserve(known_size);
    do {
        if (std::max(known_size, bytes.size()) > most)
            throw Error(concat(name, " is too large: the limit is ", most >> 20U, " MiB"));
    } while (read_some(descriptor, bytes));
    return bytes;
}

std::string read_whole_file(const Path& path) {
    return read_all(open_for_reading(path).number(), path.string(), SIZE_MAX);
}

std::string read_text_file(const Path& path) {
    const std::string bytes = read_all(open_for_reading(path).number(), path.string());
    try {
        return decode_file(bytes);
    } catch (const Error& error) {
        throw Error(concat(path.string(), ": ", error.what()));
    }
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

void write_file(const Path& path, std::string_view bytes, Readers readers) {
    const auto failure = [&] {
        return MachineError(concat("can't write ", path.string(), ": ", last_system_error()));
    };
    const Path target = end_of_links(path);
    struct stat old {};
    const bool replaces = lstat(target.c_str(), &old) == 0;
    if (replaces && !S_ISREG(old.st_mode))
        throw MachineError(concat("can't write ", path.string(), ": it is not an ordinary file"));

    const Path draft = concat(target.string(), '.', std::random_device{}(), ".part");
    const auto mode = static_cast<mode_t>(replaces ? Readers::owner : readers);
    const Descriptor file{open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)};
    if (!file) throw failure();
    if (replaces) copy_permissions(old, file);
    if (!write_all(file.number(), bytes) || fsync(file.number()) != 0 ||
        rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        errno = cause;
        throw failure();
    }
}

FolderLock::FolderLock(const Path& folder)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    // A folder that can't be locked is still better written to than not.
    while (flock(folder_.number(), LOCK_EX) != 0 && errno == EINTR) {
    }
}

Path keep_copy(const Path& name, std::string_view bytes) {
    Path copy = name;
    for (int number = 2; std::filesystem::exists(copy); ++number) {
        if (read_whole_file(copy) == bytes) return copy;
        copy = concat(name.string(), '-', number);
    }
    write_file(copy, bytes, Readers::owner);
    return copy;
}

} // namespace gridplay::core

#include "core/system/files.hpp"

#include "core/errors.hpp"
#include "core/text/decode.hpp"

#include <gridplay/text.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

namespace gridplay::core {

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

std::string read_text_file(const Path& path) {
    std::string bytes = read_all(open_for_reading(path).number(), path.string());
    try {
        return decode_text(std::move(bytes));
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

void write_file(const Path& path, std::string_view bytes) {
    const auto failure = [&] {
        return MachineError(concat("can't write ", path.string(), ": ", last_system_error()));
    };
    std::error_code ignored;
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if (std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored)) {
        const Descriptor special{open(path.c_str(), O_WRONLY | O_CLOEXEC)};
        if (!special || !write_all(special.number(), bytes)) throw failure();
        return;
    }
    const Path target =
        std::filesystem::is_symlink(path, ignored) ? std::filesystem::weakly_canonical(path, ignored) : path;
    const Path draft = unused_name(concat(target.string(), ".", getpid(), ".part"));
    const Descriptor file{open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
    if (!file) throw failure();
    if (!write_all(file.number(), bytes) || fsync(file.number()) != 0 ||
        rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        errno = cause;
        throw failure();
    }
}

void create_file(const Path& path, std::string_view bytes) {
    const Path draft = concat(path.string(), '.', gettid(), ".new");
    write_file(draft, bytes);
    // Unlike a rename, a link never replaces anything.
    std::error_code error;
    std::filesystem::create_hard_link(draft, path, error);
    std::filesystem::remove(draft);
    if (error && error != std::errc::file_exists)
        throw MachineError(concat("can't write ", path.string(), ": ", error.message()));
}

Path unused_name(const Path& path) {
    Path name = path;
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(name, ignored); ++number)
        name = concat(path.string(), '-', number);
    return name;
}

} // namespace gridplay::core

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace gridplay::core {

using Path = std::filesystem::path;

inline constexpr std::size_t largest_file = std::size_t{64} << 20;

/// An open file descriptor, closed with this object.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_;
};

/// What the last failed system call ran into.
std::string last_system_error();

/// Throws `Error`, as the user named the file.
Descriptor open_for_reading(const Path& path);

/// Throws `Error` for a pipe or a device, which could keep its reader or writer waiting for ever.
void refuse_special_file(const Path& path);

/// Appends what is there to read, and returns false at the end.
bool read_some(int descriptor, std::string& bytes);

/// `bytes` and the rest of the input. `name` is for the message if it is over the limit.
std::string read_all(int descriptor, std::string_view name, std::size_t most = largest_file,
                     std::string bytes = "");

/// With no limit, so only for a file of our own.
std::string read_whole_file(const Path& path);

/// A file's text as UTF-8. Any `Error` names the file.
std::string read_text_file(const Path& path);

bool write_all(int descriptor, std::string_view bytes);

/// Permissions for a new file, less the umask.
enum class Readers : std::uint16_t { anyone = 0666, owner = 0600 };

/// Replaces the file whole or not at all, and keeps its permissions. A link is followed. Throws
/// `MachineError`.
void write_file(const Path& path, std::string_view bytes, Readers readers = Readers::anyone);

/// While this lives, no other process or thread gets one for the same folder.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);

private:
    Descriptor folder_;
};

/// Writes a private file under that name, or with a number after it if another file has it, and returns the
/// name. Work that fails is tried again, so a copy that is already there isn't made twice.
Path keep_copy(const Path& name, std::string_view bytes);

} // namespace gridplay::core

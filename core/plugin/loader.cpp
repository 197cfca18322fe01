#include "core/plugin/loader.hpp"

#include "core/activity/calls.hpp"
#include "core/errors.hpp"
#include "core/plugin/enrolment.hpp"
#include "core/system/child.hpp"

#include <boost/dll/shared_library.hpp>

#include <elf.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <list>

namespace gridplay::core {

namespace {

constexpr const char* entry_name = "gridplay_plugin";
constexpr double seconds_to_load = 5;

/// The dynamic loader maps a truncated file without complaint, and the process dies when it reads past the
/// end.
void require_whole_library(const Path& file) {
    std::ifstream stream{file, std::ios::binary};
    if (!stream) throw PluginError("it can't be read: " + last_system_error());
    ElfW(Ehdr) header{};
    stream.read(reinterpret_cast<char*>(&header), sizeof header);
    if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) throw PluginError("it is not a shared library");
    if (stream && header.e_ehsize != sizeof header)
        throw PluginError("it was built for another kind of machine");
    const std::uintmax_t size = std::filesystem::file_size(file);
    if (!stream || header.e_shoff + std::uintmax_t{header.e_shnum} * header.e_shentsize > size) {
        throw PluginError(concat("it is cut short, at ", size, " bytes"));
    }
}

boost::dll::shared_library& open_library(const Path& file) {
    static std::mutex mutex;
    static auto* const opened = new std::list<boost::dll::shared_library>;
    const std::scoped_lock lock{mutex};
    try {
        // Bound now, or a missing symbol would end the process at its first use.
        return opened->emplace_back(file,
                                    boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
    } catch (const std::system_error& error) {
        // The error's code is always "Bad file descriptor"; the cause is inside its message.
        std::string_view cause = error.what();
        if (const std::size_t start = cause.find(": ", cause.find("dlerror"));
            start != std::string_view::npos) {
            cause = cause.substr(0, cause.rfind("):")).substr(start + 2);
        }
        if (cause.starts_with(file.string() + ": ")) cause.remove_prefix(file.string().size() + 2);
        throw PluginError(concat("it can't be loaded: ", cause));
    }
}

} // namespace

PuzzlePtr load_plugin(const Path& file, const Path& shown_as) {
    const Path absolute = std::filesystem::absolute(file).lexically_normal();
    require_whole_library(absolute);
    const InsidePlugin inside{{number_for_loading(shown_as.empty() ? absolute : shown_as), "loading"}};
    const boost::dll::shared_library& library = open_library(absolute);
    if (!library.has(entry_name))
        throw PluginError(concat("it is not a gridplay plugin: it lacks the symbol ", entry_name));
    return std::make_shared<const Puzzle>(library.get<const gp_plugin*()>(entry_name)(),
                                          shown_as.empty() ? absolute : shown_as);
}

Path private_copy(const Path& file) {
    constexpr std::size_t largest_library = std::size_t{1} << 30;
    const std::string bytes = read_all(open_for_reading(file).number(), "it", largest_library);
    // Never closed: the loader tells libraries apart by name, so no later copy may get this number.
    const int copy = memfd_create(file.filename().c_str(), MFD_CLOEXEC);
    if (copy < 0 || !write_all(copy, bytes)) throw MachineError("it can't be copied: " + last_system_error());
    return concat("/proc/", getpid(), "/fd/", copy);
}

void report_on_loading(std::span<const std::string> files, void (*exercise)(const Puzzle&)) {
    for (const std::string& file : files) {
        try {
            const PuzzlePtr puzzle = load_plugin(file);
            if (exercise != nullptr) exercise(*puzzle);
            report_to_parent("");
        } catch (const std::exception& error) {
            report_to_parent(concat(' ', error.what()));
        }
    }
}

std::vector<std::optional<std::string>> probe(const std::vector<Path>& files, std::string_view job) {
    std::vector<std::optional<std::string>> faults;
    // One child tries them all. Only a file that takes it down costs another.
    while (faults.size() < files.size()) {
        std::vector<std::string> words{std::string{job}};
        words.insert(words.end(), files.begin() + std::ssize(faults), files.end());
        Child child{helper_command(std::move(words))};
        while (faults.size() < files.size() && child.fate().empty()) {
            const std::optional<std::string> line = child.next_line(seconds_to_load);
            if (!line) {
                faults.emplace_back(concat("it ", child.fate(), " while loading"));
            } else {
                faults.push_back(line->empty() ? std::nullopt : std::optional{line->substr(1)});
            }
        }
    }
    return faults;
}

} // namespace gridplay::core

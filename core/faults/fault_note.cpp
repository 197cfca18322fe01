// The note has a line for each fault: the build, the signal, the function, and then the backtrace.

#include "core/faults/fault_note.hpp"

#include "core/system/folders.hpp"
#include "core/text/escape.hpp"

#include <gridplay/text.hpp>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <fstream>
#include <list>
#include <mutex>
#include <sstream>

namespace gridplay::core {

namespace {

std::string build_of(const Path& library) {
    struct stat facts {};
    stat(library.c_str(), &facts);
    return concat(facts.st_size, '/', facts.st_mtim.tv_sec, '.', facts.st_mtim.tv_nsec);
}

const void* start_of_library(const void* address) {
    Dl_info library{};
    dladdr(address, &library);
    return library.dli_fbase;
}

void write_number(int descriptor, std::ptrdiff_t number, int base) {
    std::array<char, 24> digits{' '};
    const char* end = std::to_chars(digits.data() + 1, digits.data() + digits.size(), number, base).ptr;
    write_all(descriptor, {digits.data(), end});
}

} // namespace

PluginFault::Part PluginFault::part() const {
    if (function == "solve" || function == "prepare" || function == "all_solutions" || function == "Tables")
        return Part::solver;
    if (function == "hint" || function == "hint_from_solution" || function == "explain") return Part::hints;
    return Part::everything;
}

std::string PluginFault::description() const {
    const std::string place = function.empty() ? "" : " in " + function;
    return signal == 0 ? "hung" + place : concat("crashed", place, " (", strsignal(signal), ')');
}

FaultNote::FaultNote(std::string_view id, const Path& library, const void* address_inside)
    : file_(data_folder() / "set-aside" / id), build_(build_of(library)),
      library_(printable(library.string())), library_start_(start_of_library(address_inside)) {
    Path folder;
    for (const Path& part : Path{file_}.parent_path()) folders_.push_back(folder /= part);
}

const FaultNote& FaultNote::about(std::string_view id, const Path& library, const void* address_inside) {
    static std::mutex mutex;
    static auto* const notes = new std::list<FaultNote>;
    const std::scoped_lock lock{mutex};
    return notes->emplace_back(FaultNote{id, library, address_inside});
}

std::vector<PluginFault> FaultNote::read() const {
    std::vector<PluginFault> faults;
    std::ifstream stream{file_};
    for (std::string line; std::getline(stream, line);) {
        std::istringstream words{line};
        std::string build;
        PluginFault fault;
        if (!(words >> build >> fault.signal) || build != build_) continue;
        words >> fault.function;
        for (std::string offset; words >> offset;) fault.backtrace.push_back(offset);
        faults.push_back(std::move(fault));
    }
    return faults;
}

void FaultNote::erase() const {
    unlink(file_.c_str());
}

bool FaultNote::add(int signal, const char* function, std::span<void* const> frames) const {
    for (const std::string& folder : folders_) mkdir(folder.c_str(), 0777);
    const Descriptor note{open(file_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)};
    write_all(note.number(), build_);
    write_number(note.number(), signal, 10);
    write_all(note.number(), " ");
    write_all(note.number(), function);
    for (const void* frame : frames) {
        if (start_of_library(frame) == library_start_)
            write_number(note.number(),
                         static_cast<const char*>(frame) - static_cast<const char*>(library_start_), 16);
    }
    return write_all(note.number(), "\n");
}

void FaultNote::tell_standard_error(int signal, const char* function) const {
    const auto say = [](std::initializer_list<std::string_view> parts) {
        for (const std::string_view part : parts) write_all(STDERR_FILENO, part);
    };
    say({"gridplay: the plugin ", library_, signal == 0 ? " hung in " : " crashed in ", function});
    if (signal != 0) say({" (", sigdescr_np(signal), ")"});
    say({"\n"});
}

} // namespace gridplay::core

// The note has a line for each fault: the build, the cause and the function.

#include "core/plugin/fault_note.hpp"

#include "core/errors.hpp"
#include "core/system/folders.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <map>
#include <sstream>

namespace gridplay::core {

namespace {

/// The lines that a full or read-only disk wouldn't take. Only a window's own thread uses them.
std::map<Path, std::string> unwritten_notes;

Path note_file_for(std::string_view id) {
    return data_folder() / "set-aside" / id;
}

std::string text_of_note(const Path& file) {
    std::ostringstream text;
    text << std::ifstream{file}.rdbuf();
    const auto unwritten = unwritten_notes.find(file);
    return text.str() + (unwritten != unwritten_notes.end() ? unwritten->second : "");
}

} // namespace

PluginFault::Part PluginFault::part() const {
    if (function == "solve" || function == "prepare" || function == "all_solutions" || function == "Tables")
        return Part::solver;
    for (const char* advice : {"hint", "hint_from_solution", "explain", "course", "rule_pictures",
                               "varied_example", "with_notes_for_practice", "wrong_entries", "reason_for"}) {
        if (function == advice) return Part::hints;
    }
    return Part::everything;
}

std::string PluginFault::description() const {
    const std::string place = function.empty() ? " in a thread of its own" : " in " + function;
    if (cause == hung) return "hung" + place;
    if (cause == exited) return "called exit" + place;
    return concat("crashed", place, " (", strsignal(cause), ')');
}

std::string build_of(const Path& library) {
    struct stat facts {};
    stat(library.c_str(), &facts);
    return concat(facts.st_size, '/', facts.st_mtim.tv_sec, '.', facts.st_mtim.tv_nsec);
}

FaultNote::FaultNote(std::string_view id, std::string build)
    : file_(note_file_for(id)), build_(std::move(build)) {}

bool FaultNote::may_exist_for(std::string_view id) {
    const Path file = note_file_for(id);
    std::error_code unreadable;
    return unwritten_notes.contains(file) || std::filesystem::exists(file, unreadable);
}

std::vector<PluginFault> FaultNote::read() const {
    std::vector<PluginFault> faults;
    std::istringstream lines{text_of_note(file_)};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words{line};
        std::string build;
        PluginFault fault;
        if (!(words >> build >> fault.cause) || build != build_) continue;
        words >> fault.function;
        faults.push_back(std::move(fault));
    }
    return faults;
}

void FaultNote::add(const PluginFault& fault) const {
    const std::string line = concat(build_, ' ', fault.cause, ' ', fault.function, '\n');
    try {
        make_private_folder(data_folder());
        make_private_folder(file_.parent_path());
        write_file(file_, text_of_note(file_) + line);
        unwritten_notes.erase(file_);
    } catch (const MachineError&) {
        unwritten_notes[file_] += line;
    }
}

void FaultNote::erase() const {
    unlink(file_.c_str());
    unwritten_notes.erase(file_);
}

} // namespace gridplay::core

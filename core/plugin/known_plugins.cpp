#include "core/plugin/known_plugins.hpp"

#include "core/errors.hpp"
#include "core/system/folders.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <fstream>

namespace gridplay::core {

namespace {

bool doubts_known_plugins = false;

Path known_plugins_file() {
    return cache_folder() / "known-plugins.txt";
}

/// Unlike the time of modification, the time of the last change can't be copied or set back.
std::string line_about(const Path& file) {
    struct stat facts {};
    stat(file.c_str(), &facts);
    return concat('[', facts.st_ino, ' ', facts.st_size, ' ', facts.st_ctim.tv_sec, '.',
                  facts.st_ctim.tv_nsec, "]\n");
}

} // namespace

KnownPlugins::KnownPlugins() {
    if (doubts_known_plugins) return;
    std::ifstream stream{known_plugins_file()};
    std::getline(stream, lines_, '\0');
}

bool KnownPlugins::has(const Path& file) const {
    return lines_.find(line_about(file)) != std::string::npos;
}

void KnownPlugins::add(const std::vector<Path>& files) {
    // Each build of a plugin adds a line, so now and then the list starts afresh.
    constexpr std::size_t most_bytes = std::size_t{64} << 10U;
    if (files.empty()) return;
    if (lines_.size() > most_bytes) lines_.clear();
    for (const Path& file : files) lines_ += line_about(file);
    try {
        make_private_folder(cache_folder());
        std::ofstream{known_plugins_file()} << lines_;
    } catch (const MachineError&) {
        // They will be tried again next time.
    }
}

void doubt_known_plugins() {
    doubts_known_plugins = true;
    unlink(known_plugins_file().c_str());
}

} // namespace gridplay::core

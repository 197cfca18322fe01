#include "core/plugin/known_plugins.hpp"

#include "core/errors.hpp"
#include "core/plugin/description.hpp"
#include "core/system/folders.hpp"
#include "core/text/escape.hpp"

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
std::string stamp_of(const Path& file) {
    struct stat facts {};
    stat(file.c_str(), &facts);
    return concat(facts.st_ino, ' ', facts.st_size, ' ', facts.st_ctim.tv_sec, '.', facts.st_ctim.tv_nsec);
}

} // namespace

/// A line has the stamp, the id, the name, the family and a 0 or 1, with tabs between. Any other is passed
/// over.
KnownPlugins::KnownPlugins() {
    if (doubts_known_plugins) return;
    std::ifstream stream{known_plugins_file()};
    for (std::string line; std::getline(stream, line);) {
        const std::vector<std::string_view> fields = split(line, '\t');
        if (fields.size() != 5 || fields[4].size() != 1 || !is_plain_name(fields[1])) continue;
        listings_.emplace(fields[0], PuzzleListing{std::string{fields[1]}, printable(fields[2]),
                                                   printable(fields[3]), fields[4] == "1"});
    }
}

std::optional<PuzzleListing> KnownPlugins::find(const Path& file) const {
    const auto found = listings_.find(stamp_of(file));
    return found != listings_.end() ? std::optional{found->second} : std::nullopt;
}

void KnownPlugins::add(const Path& file, const PuzzleListing& listing) {
    // Each build of a plugin adds a line, and all are read at each start, so now and then the list starts
    // afresh.
    constexpr std::size_t most_lines = 400;
    if (!std::exchange(has_changed_, true) && listings_.size() > most_lines) listings_.clear();
    listings_.insert_or_assign(stamp_of(file), listing);
}

void KnownPlugins::save_if_changed() const {
    if (!has_changed_) return;
    std::string lines;
    for (const auto& [stamp, listing] : listings_)
        lines += concat(stamp, '\t', listing.id, '\t', listing.name, '\t', listing.family, '\t',
                        listing.is_featured ? "1\n" : "0\n");
    try {
        make_private_folder(cache_folder());
        write_file(known_plugins_file(), lines);
    } catch (const std::exception&) {
        // They will be tried again next time.
    }
}

void doubt_known_plugins() {
    doubts_known_plugins = true;
    unlink(known_plugins_file().c_str());
}

} // namespace gridplay::core

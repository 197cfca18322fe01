#include "core/plugin/catalog.hpp"

#include "core/errors.hpp"
#include "core/plugin/known_plugins.hpp"
#include "core/plugin/loader.hpp"
#include "core/text/wording.hpp"

#include <set>

namespace gridplay::core {

namespace {

/// Why each file that can't be loaded can't.
std::map<Path, std::string> probe_unknown(std::vector<Path> files) {
    KnownPlugins known;
    std::erase_if(files, [&](const Path& file) { return known.has(file); });
    const std::vector<std::optional<std::string>> outcomes = probe(files);
    std::map<Path, std::string> faults;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (outcomes[index]) faults[files[index]] = *outcomes[index];
    }
    std::erase_if(files, [&](const Path& file) { return faults.contains(file); });
    known.add(files);
    return faults;
}

} // namespace

std::vector<Path> plugin_files(const std::vector<Path>& folders) {
    std::vector<Path> files;
    std::set<Path> visited;
    for (const Path& folder : folders) {
        std::error_code missing;
        if (!visited.insert(std::filesystem::canonical(folder, missing)).second) continue;
        std::set<Path> here;
        for (const auto& entry : std::filesystem::directory_iterator{folder, missing}) {
            // A dangling link is worth a message; a folder or a pipe is not a file to try.
            const bool is_file = entry.is_regular_file(missing) || !entry.exists(missing);
            if (entry.path().extension() == ".so" && is_file)
                here.insert(std::filesystem::absolute(entry.path()).lexically_normal());
        }
        files.insert(files.end(), here.begin(), here.end());
    }
    return files;
}

Catalog::Catalog(const std::vector<Path>& folders, bool copies) {
    const std::vector<Path> files = plugin_files(folders);
    const std::map<Path, std::string> faults = probe_unknown(files);
    for (const Path& file : files) {
        try {
            if (faults.contains(file)) throw PluginError(faults.at(file));
            PuzzlePtr puzzle = load_plugin(copies ? private_copy(file) : file, file);
            if (!find(puzzle->info().id)) put(std::move(puzzle));
        } catch (const std::exception& error) {
            skipped_.push_back({file, error.what()});
        }
    }
}

void Catalog::put(PuzzlePtr puzzle) {
    std::erase(puzzles_, find(puzzle->info().id));
    const auto by_name = [](const PuzzlePtr& a, const PuzzlePtr& b) {
        return a->info().name < b->info().name;
    };
    const auto place = std::upper_bound(puzzles_.begin(), puzzles_.end(), puzzle, by_name);
    puzzles_.insert(place, std::move(puzzle));
}

std::vector<std::string> Catalog::fault_lines() const {
    std::vector<std::string> lines;
    for (const PuzzlePtr& puzzle : puzzles_) {
        for (const PluginFault& fault : puzzle->faults()) lines.push_back(puzzle->words_for(fault));
    }
    return lines;
}

void Catalog::switch_off_faulty_parts() {
    for (PuzzlePtr& puzzle : puzzles_) {
        if (!puzzle->faults().empty()) puzzle = puzzle->without_faulty_parts();
    }
}

PuzzlePtr Catalog::find(std::string_view id) const {
    const auto found = std::find_if(puzzles_.begin(), puzzles_.end(),
                                    [id](const PuzzlePtr& puzzle) { return puzzle->info().id == id; });
    return found != puzzles_.end() ? *found : nullptr;
}

PuzzlePtr Catalog::require(std::string_view id) const {
    if (PuzzlePtr puzzle = find(id)) return puzzle;
    std::vector<std::string> ids;
    for (const PuzzlePtr& puzzle : puzzles_) {
        // Someone who types "15" or a puzzle's name means that puzzle, however unlike its id that is.
        if (!id.empty() && equal_ignoring_case(puzzle->info().name.substr(0, id.size()), id)) {
            throw Error(unknown_name("puzzle", id, {puzzle->info().id}));
        }
        ids.push_back(puzzle->info().id);
    }
    throw Error(unknown_name("puzzle", id, ids));
}

} // namespace gridplay::core

#include "core/plugin/catalog.hpp"

#include "core/errors.hpp"
#include "core/plugin/loader.hpp"
#include "core/text/wording.hpp"

#include <mutex>
#include <set>

namespace gridplay::core {

struct Catalog::Entry {
    Entry(PuzzleListing listed, Path path, PuzzlePtr loaded)
        : listing(std::move(listed)), file(std::move(path)), puzzle(std::move(loaded)) {}

    /// Null if it fails, as it may if a library that it needs has gone. The next start then looks at it
    /// afresh.
    const PuzzlePtr& load() {
        std::call_once(is_tried, [this] {
            try {
                if (!puzzle) puzzle = load_plugin(file);
                if (puzzle->info().id != listing.id)
                    throw PluginError("it has changed since gridplay started");
            } catch (const std::exception& error) {
                puzzle = nullptr;
                failure = Skipped{file, error.what()}.message();
                doubt_known_plugins();
            }
        });
        return puzzle;
    }

    PuzzleListing listing;
    Path file;
    PuzzlePtr puzzle;
    std::string failure;
    std::once_flag is_tried;
};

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
    KnownPlugins known;
    std::vector<std::optional<PuzzleListing>> listings;
    std::vector<Path> unknown;
    for (const Path& file : files) {
        if (!listings.emplace_back(known.find(file))) unknown.push_back(file);
    }
    const std::vector<std::optional<std::string>> faults = probe(unknown);
    auto next_fault = faults.begin();
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Path& file = files[index];
        std::optional<PuzzleListing>& listing = listings[index];
        try {
            if (const std::optional<std::string> fault = listing ? std::nullopt : *next_fault++)
                throw PluginError(*fault);
            PuzzlePtr puzzle;
            if (copies || !listing) puzzle = load_plugin(copies ? private_copy(file) : file, file);
            if (!listing) known.add(file, listing.emplace(PuzzleListing::of(puzzle->info())));
            if (entry_for(listing->id) == nullptr)
                add(std::make_shared<Entry>(std::move(*listing), file, std::move(puzzle)));
        } catch (const std::exception& error) {
            skipped_.push_back({file, error.what()});
        }
    }
    known.save_if_changed();
}

void Catalog::add(std::shared_ptr<Entry> entry) {
    const auto by_name = [](const auto& a, const auto& b) { return a->listing.name < b->listing.name; };
    const auto place = std::upper_bound(entries_.begin(), entries_.end(), entry, by_name);
    entries_.insert(place, std::move(entry));
}

Catalog::Entry* Catalog::entry_for(std::string_view id) const {
    const auto found = std::find_if(entries_.begin(), entries_.end(),
                                    [id](const auto& entry) { return entry->listing.id == id; });
    return found != entries_.end() ? found->get() : nullptr;
}

void Catalog::put(const PuzzlePtr& puzzle) {
    std::erase_if(entries_, [&](const auto& entry) { return entry->listing.id == puzzle->info().id; });
    add(std::make_shared<Entry>(PuzzleListing::of(puzzle->info()), puzzle->path(), puzzle));
}

std::vector<PuzzleListing> Catalog::listings() const {
    std::vector<PuzzleListing> all;
    all.reserve(entries_.size());
    for (const auto& entry : entries_) all.push_back(entry->listing);
    return all;
}

std::vector<PuzzlePtr> Catalog::puzzles() const {
    std::vector<PuzzlePtr> all;
    for (const auto& entry : entries_) {
        if (entry->load()) all.push_back(entry->puzzle);
    }
    return all;
}

std::vector<PuzzlePtr> Catalog::faulty_puzzles() const {
    std::vector<PuzzlePtr> faulty;
    for (const auto& entry : entries_) {
        if (FaultNote::may_exist_for(entry->listing.id) && entry->load() && !entry->puzzle->faults().empty())
            faulty.push_back(entry->puzzle);
    }
    return faulty;
}

std::vector<std::string> Catalog::fault_lines() const {
    std::vector<std::string> lines;
    for (const PuzzlePtr& puzzle : faulty_puzzles()) {
        for (const PluginFault& fault : puzzle->faults()) lines.push_back(puzzle->words_for(fault));
    }
    for (const auto& entry : entries_) {
        if (!entry->failure.empty()) lines.push_back(entry->failure);
    }
    return lines;
}

void Catalog::switch_off_faulty_parts() {
    for (const PuzzlePtr& puzzle : faulty_puzzles()) put(puzzle->without_faulty_parts());
}

PuzzlePtr Catalog::find(std::string_view id) const {
    Entry* entry = entry_for(id);
    return entry != nullptr ? entry->load() : nullptr;
}

PuzzlePtr Catalog::require(std::string_view id) const {
    if (Entry* entry = entry_for(id))
        return entry->load() ? entry->puzzle : throw PluginError(entry->failure);
    std::vector<std::string> ids;
    for (const PuzzleListing& listing : listings()) {
        // Someone who types "15" or a puzzle's name means that puzzle, however unlike its id that is.
        if (!id.empty() && equal_ignoring_case(listing.name.substr(0, id.size()), id))
            throw Error(unknown_name("puzzle", id, {listing.id}));
        ids.push_back(listing.id);
    }
    throw Error(unknown_name("puzzle", id, ids));
}

} // namespace gridplay::core

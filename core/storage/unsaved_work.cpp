#include "core/storage/unsaved_work.hpp"

#include "core/storage/database.hpp"

#include <set>

namespace gridplay::core {

namespace {

constexpr std::string_view unsaved_prefix = "unsaved-";

bool is_work(const Change& change) {
    const auto* keep = std::get_if<change::KeepGame>(&change);
    return (keep != nullptr && keep->game.unfinished) || std::holds_alternative<change::AddResult>(change);
}

/// Settings are left out, as they may be older than those in the database.
std::vector<Change> work_in(const Path& file) {
    Database left{file, Database::Access::read};
    Contents contents = left.contents();
    std::vector<Change> changes;
    for (StoredGame& game : contents.games) {
        if (!game.unfinished) continue;
        game.moves = std::make_shared<const SavedGame>(left.stored_game(game.id));
        changes.emplace_back(change::KeepGame{game});
    }
    for (const Result& result : contents.results)
        changes.emplace_back(
            change::AddResult{result, std::make_shared<const SavedGame>(left.finished_game(result.id))});
    for (const auto& [puzzle, exposures] : contents.exposures) {
        for (const auto& [board, exposure] : exposures)
            changes.emplace_back(change::Expose{puzzle, board, exposure});
    }
    return changes;
}

} // namespace

void leave_unsaved_work(const Path& folder, std::span<const Change> changes) {
    if (std::none_of(changes.begin(), changes.end(), is_work)) return;
    // Another window must not take it in until it is whole.
    const Path draft = folder / concat(unsaved_prefix, unix_microseconds(), ".part");
    Database{draft, Database::Access::write}.apply(changes);
    std::filesystem::rename(draft, Path{draft}.replace_extension(".db"));
}

bool take_in_unsaved_work(const Path& folder, Database& database) {
    std::set<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const Path& file = entry.path();
        if (file.filename().string().starts_with(unsaved_prefix) && file.extension() == ".db")
            files.insert(file);
    }
    for (const Path& file : files) {
        std::vector<Change> changes;
        try {
            changes = work_in(file);
        } catch (const std::exception&) {
            // It stays where it is, and must not keep the database itself from being written.
            continue;
        }
        database.apply(changes);
        std::filesystem::remove(file);
    }
    return !files.empty();
}

} // namespace gridplay::core

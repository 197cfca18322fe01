#include "core/storage/unsaved_work.hpp"

#include "core/storage/database.hpp"
#include "core/system/folders.hpp"

#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <set>

namespace gridplay::core {

namespace {

constexpr std::string_view unsaved_prefix = "unsaved-";

Path temporary_folder_for(const Path& data_folder) {
    std::error_code missing;
    const Path shared = std::filesystem::temp_directory_path(missing);
    const std::string& name = data_folder.native();
    return missing ? Path{}
                   : shared / concat("gridplay-", getuid(), '-', XXH3_64bits(name.data(), name.size()));
}

/// Anyone can make a folder or a link among the temporary files.
bool is_own_folder(const Path& folder) {
    struct stat facts {};
    return lstat(folder.c_str(), &facts) == 0 && S_ISDIR(facts.st_mode) && facts.st_uid == getuid();
}

std::set<Path> unsaved_files_in(const Path& folder) {
    std::set<Path> files;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const Path& file = entry.path();
        if (file.filename().string().starts_with(unsaved_prefix) && file.extension() == ".db")
            files.insert(file);
    }
    return files;
}

std::shared_ptr<const SavedGame> moves_of_result(Database& database, const std::string& id) {
    try {
        return std::make_shared<const SavedGame>(database.finished_game(id));
    } catch (const Error&) {
        return nullptr;
    }
}

} // namespace

WorkCount count_work(std::span<const Change> changes) {
    Contents contents;
    for (const Change& change : changes) contents.apply(change);
    return {std::ssize(contents.results), std::ssize(contents.shelf())};
}

void write_work(const Path& file, std::span<const Change> changes) {
    Database database;
    database.apply(changes);
    write_file(file, database.image(), Readers::owner);
}

std::vector<Change> read_work(const Path& file) {
    Database left{file, Database::Access::read};
    Contents contents = left.contents();
    std::vector<Change> changes;
    for (StoredGame& game : contents.games) {
        if (!game.unfinished) continue;
        game.moves = std::make_shared<const SavedGame>(left.stored_game(game.id));
        changes.emplace_back(change::KeepGame{game});
    }
    for (const Result& result : contents.results)
        changes.emplace_back(change::AddResult{result, moves_of_result(left, result.id)});
    for (const auto& [puzzle, exposures] : contents.exposures) {
        for (const auto& [board, exposure] : exposures)
            changes.emplace_back(change::Expose{puzzle, board, exposure});
    }
    return changes;
}

UnsavedWork::UnsavedWork(Path data_folder)
    : data_folder_(std::move(data_folder)), temporary_folder_(temporary_folder_for(data_folder_)),
      name_(concat(unsaved_prefix, unix_microseconds(), ".db")) {}

bool UnsavedWork::leave(std::span<const Change> changes) const {
    if (count_work(changes).empty()) {
        withdraw();
        return true;
    }
    try {
        make_private_folder(data_folder_);
        write_work(data_folder_ / name_, changes);
        return true;
    } catch (const MachineError&) {
        // The disk is full or read-only.
    }
    try {
        mkdir(temporary_folder_.c_str(), S_IRWXU);
        if (is_own_folder(temporary_folder_)) write_work(temporary_folder_ / name_, changes);
    } catch (const MachineError&) {
        // Only the player can name another place.
    }
    return false;
}

void UnsavedWork::withdraw() const {
    unlink((data_folder_ / name_).c_str());
    if (!is_own_folder(temporary_folder_)) return;
    unlink((temporary_folder_ / name_).c_str());
    rmdir(temporary_folder_.c_str());
}

bool UnsavedWork::take_in_others(Database& database) const {
    std::set<Path> files = unsaved_files_in(data_folder_);
    if (is_own_folder(temporary_folder_)) files.merge(unsaved_files_in(temporary_folder_));
    std::erase_if(files, [this](const Path& file) { return file.filename() == name_; });
    for (const Path& file : files) {
        std::vector<Change> changes;
        try {
            changes = read_work(file);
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

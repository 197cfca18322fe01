#pragma once

#include "core/storage/contents.hpp"

// While the database can't be written, a window keeps its wins and games in a small database of their own,
// which the next window takes in. They then outlast a kill or a plugin's fault.
namespace gridplay::core {

class Database;

struct WorkCount {
    std::int64_t wins = 0;
    std::int64_t games = 0; ///< Unfinished ones.

    bool empty() const { return wins == 0 && games == 0; }
};

WorkCount count_work(std::span<const Change> changes);

/// Throws `MachineError`.
void write_work(const Path& file, std::span<const Change> changes);
/// The wins and games in any database of ours. Settings are left out, as they may be older than those in use.
std::vector<Change> read_work(const Path& file);

/// One window's file of unsaved work.
class UnsavedWork {
public:
    explicit UnsavedWork(Path data_folder);

    /// Returns whether it is safe, beside the database. Failing that it is left among the temporary files, if
    /// it can be, where it may last only until the machine restarts. With no work, the file goes.
    bool leave(std::span<const Change> changes) const;

    /// What other windows have left. Returns whether there was any.
    bool take_in_others(Database& database) const;

private:
    void withdraw() const;

    Path data_folder_;
    Path temporary_folder_;
    std::string name_;
};

} // namespace gridplay::core

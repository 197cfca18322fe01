#pragma once

#include "core/storage/store_thread.hpp"

namespace gridplay::core {

/// What the window keeps between runs. It answers from memory and leaves the disk to a thread of its own, so
/// no call waits. It never throws: trouble becomes a warning, and play goes on.
class Store {
public:
    explicit Store(const Path& folder);

    const Contents& contents() const { return contents_; }
    const std::vector<Summary>& summaries() const { return summaries_; }
    /// Null if no game of that kind is finished.
    const Summary* summary(std::string_view puzzle, std::string_view kind) const;
    std::string setting(std::string_view key, std::string_view fallback = "") const;

    /// They reach the disk together or not at all.
    void apply(std::vector<Change> changes);
    void set(const std::string& key, const std::string& value);

    /// Each is ready once the disk has answered, and may then throw an `Error`.
    std::shared_future<SavedGame> load_game(const std::string& id);
    std::shared_future<SavedGame> load_result(const std::string& id);

    /// Asks for what other windows have stored, which a later `update` takes in.
    void refresh() { thread_.read_again(); }
    /// Returns whether the contents have changed.
    bool update();
    /// How many times `update` has taken in the contents of the disk.
    std::uint64_t readings() const { return readings_; }
    /// It goes up with every change to the contents.
    std::uint64_t version() const { return readings_ + edits_; }
    bool is_busy() const { return thread_.is_busy(); }

    /// Each is given once.
    std::vector<std::string> take_warnings() { return std::exchange(warnings_, {}); }
    /// The file and the cause, for as long as nothing can be saved to it. Otherwise empty.
    std::string trouble() const;
    /// What quitting now could lose. It is up to date once the store isn't busy.
    std::vector<Change> work_at_risk() const { return thread_.work_at_risk(); }

private:
    void take_in(Contents fresh);
    std::vector<Change> all_in_memory() const;

    Path folder_;
    Contents contents_;
    std::vector<Summary> summaries_;
    std::uint64_t readings_ = 0;
    std::uint64_t edits_ = 0;
    std::vector<std::string> warnings_;
    StoreThread thread_;
};

} // namespace gridplay::core

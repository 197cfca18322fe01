#pragma once

#include "core/jobs/workers.hpp"
#include "core/plugin/puzzle.hpp"

namespace gridplay::core {

/// Notices when a plugin's file is rebuilt, and loads the new build in the background.
class PluginWatcher {
public:
    struct Reload {
        Path file;
        PuzzlePtr puzzle{}; ///< Null if the build is broken.
        std::string fault{};
    };

    explicit PluginWatcher(std::vector<Path> folders);

    /// Call it often; it looks at the disk only a few times a second.
    std::optional<Reload> poll(Workers& workers, double now);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    using Stamps = std::map<Path, Stamp>;

    Stamps look() const;

    std::vector<Path> folders_;
    Stamps tried_;
    Stamps last_seen_;
    double looked_at_ = 0;
    Pending<Reload> loading_;
};

/// For the helper: a build that loads and then crashes at once would take the window with it.
void try_first_steps(const Puzzle& puzzle);

} // namespace gridplay::core

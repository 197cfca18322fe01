#include "core/watch/watcher.hpp"

#include "core/plugin/catalog.hpp"
#include "core/plugin/loader.hpp"
#include "core/scene/scene.hpp"

namespace gridplay::core {

namespace {

PluginWatcher::Reload reload(const Path& original) {
    try {
        const Path copy = private_copy(original);
        if (const std::optional<std::string> fault = probe({copy}, "try").front())
            return {original, nullptr, *fault};
        return {original, load_plugin(copy, original)};
    } catch (const std::exception& error) {
        return {original, nullptr, error.what()};
    }
}

} // namespace

void try_first_steps(const Puzzle& puzzle) {
    const OptionValues options = puzzle.default_options();
    Job job{puzzle.budget()};
    const State board = puzzle.deal(puzzle.info().sizes.initial, 1, options, job).state;
    Scene scene;
    record_board(scene, Theme::dark(), {64}, puzzle,
                 {.state = puzzle.parse(puzzle.format(board)), .options = options, .mode = Mode::play});
    puzzle.standing(board);
}

PluginWatcher::PluginWatcher(std::vector<Path> folders)
    : folders_(std::move(folders)), tried_(look()), last_seen_(tried_) {}

PluginWatcher::Stamps PluginWatcher::look() const {
    Stamps stamps;
    std::error_code gone;
    for (const Path& file : plugin_files(folders_))
        stamps[file] = {std::filesystem::last_write_time(file, gone), std::filesystem::file_size(file, gone)};
    return stamps;
}

std::optional<PluginWatcher::Reload> PluginWatcher::poll(Workers& workers, double now) {
    constexpr double seconds_between_looks = 0.2;
    if (loading_.ready()) return loading_.take();
    if (loading_.active() || now - looked_at_ < seconds_between_looks) return std::nullopt;
    looked_at_ = now;
    Stamps before = std::exchange(last_seen_, look());
    for (const auto& [file, stamp] : last_seen_) {
        // Only once it has stopped changing: the linker may still be writing it.
        if (stamp == tried_[file] || stamp != before[file]) continue;
        tried_[file] = stamp;
        loading_ = workers.start({}, [changed = file](Job&) { return reload(changed); });
        break;
    }
    return std::nullopt;
}

} // namespace gridplay::core

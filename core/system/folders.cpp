#include "core/system/folders.hpp"

#include "core/errors.hpp"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace gridplay::core {

namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// The XDG specification says to ignore a relative path.
Path xdg_folder(const char* variable, const char* fallback) {
    const Path set = environment(variable);
    return (set.is_absolute() ? set : home_folder() / fallback) / "gridplay";
}

} // namespace

Path home_folder() {
    if (Path home = environment("HOME"); home.is_absolute()) return home;
    const passwd* user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/";
}

Path data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

Path cache_folder() {
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

void make_private_folder(const Path& folder) {
    Path so_far;
    for (const Path& part : folder) {
        so_far /= part;
        std::error_code ignored;
        if (std::filesystem::is_directory(so_far, ignored)) continue;
        // If it is there after all, another window has made it, or it is a file and the next step fails.
        if (mkdir(so_far.c_str(), S_IRWXU) != 0 && errno != EEXIST) throw MachineError(last_system_error());
    }
    using std::filesystem::perms;
    std::error_code disk_has_no_modes;
    std::filesystem::permissions(folder, perms::group_all | perms::others_all,
                                 std::filesystem::perm_options::remove, disk_has_no_modes);
}

Path beside_program(const Path& relative) {
    return (std::filesystem::read_symlink("/proc/self/exe").parent_path() / relative).lexically_normal();
}

std::vector<Path> plugin_folders(std::vector<Path> named) {
    const std::string search_path = environment("GRIDPLAY_PLUGIN_PATH");
    for (const std::string_view folder : split(search_path, ':')) {
        // An empty entry would mean the current folder, which must be named to be searched.
        if (!folder.empty()) named.emplace_back(folder);
    }
    named.push_back(data_folder() / "plugins");
    named.push_back(beside_program(GRIDPLAY_PLUGINS_FROM_PROGRAM));
    return named;
}

} // namespace gridplay::core

#include "core/plugin/enrolment.hpp"

#include "core/activity/page.hpp"
#include "core/plugin/fault_note.hpp"

#include <dlfcn.h>

#include <mutex>

namespace gridplay::core {

int enrol_plugin(std::string_view id, const Path& path, void* address) {
    static std::mutex mutex;
    const std::scoped_lock lock{mutex};
    dl_find_object library{};
    _dl_find_object(address, &library);
    const auto start = reinterpret_cast<std::uintptr_t>(library.dlfo_map_start);
    auto& plugins = activity_page().plugins;
    int number = plugins.highest();
    while (number > 0 && plugins[number].start != start) --number;
    if (number == 0) number = plugins.take();

    PluginRecord& record = plugins[number];
    if (record.start == start && record.path.get() == path) return number;
    record.id.set(id);
    record.build.set(build_of(path));
    record.path.set(path.native());
    record.start = start;
    record.end = reinterpret_cast<std::uintptr_t>(library.dlfo_map_end);
    return number;
}

int number_for_loading(const Path& file) {
    static const int number = activity_page().plugins.take();
    static std::mutex mutex;
    const std::scoped_lock lock{mutex};
    activity_page().plugins[number].path.set(file.native());
    return number;
}

} // namespace gridplay::core

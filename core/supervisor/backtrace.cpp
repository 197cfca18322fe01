#include "core/supervisor/backtrace.hpp"

#include "core/system/child.hpp"

#include <gridplay/text/text.hpp>

#include <fmt/format.h>

namespace gridplay::core {

std::vector<std::uintptr_t> frames_of(const LastWords& words) {
    std::vector<std::uintptr_t> frames;
    for (void* frame : words.frames) {
        if (std::ssize(frames) < words.frame_count) frames.push_back(reinterpret_cast<std::uintptr_t>(frame));
    }
    return frames;
}

std::vector<std::string> backtrace_lines(const PluginRecord& plugin, const LastWords& words) {
    constexpr double most_seconds = 1;
    std::vector<std::string> offsets;
    for (const std::uintptr_t frame : frames_of(words)) {
        if (plugin.holds(frame)) offsets.push_back(fmt::format("{:#x}", frame - plugin.start));
    }
    if (offsets.empty()) return {};
    std::vector<std::string> command{"/bin/sh", "-c", R"(exec addr2line -Cfip -e "$0" "$@" >&3)",
                                     plugin.path.get()};
    command.insert(command.end(), offsets.begin(), offsets.end());
    Child addr2line{std::move(command)};
    std::vector<std::string> lines;
    while (const std::optional<std::string> line = addr2line.next_line(most_seconds))
        lines.emplace_back(trim(*line));
    if (!lines.empty()) return lines;
    for (const std::string& offset : offsets) lines.push_back(concat(plugin.path.get(), '+', offset));
    return lines;
}

} // namespace gridplay::core

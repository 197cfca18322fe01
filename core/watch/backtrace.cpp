#include "core/watch/backtrace.hpp"

#include "core/system/child.hpp"

#include <gridplay/text.hpp>

namespace gridplay::core {

std::vector<std::string> backtrace_lines(const Path& plugin, const PluginFault& fault) {
    constexpr double most_seconds = 1;
    if (fault.backtrace.empty()) return {};
    std::vector<std::string> words{"/bin/sh", "-c", R"(exec addr2line -Cfip -e "$0" "$@" >&3)", plugin};
    words.insert(words.end(), fault.backtrace.begin(), fault.backtrace.end());
    Child addr2line{std::move(words)};
    std::vector<std::string> lines;
    while (const std::optional<std::string> line = addr2line.next_line(most_seconds))
        lines.emplace_back(trim(*line));
    if (!lines.empty()) return lines;
    for (const std::string& offset : fault.backtrace) lines.push_back(concat(plugin.string(), "+0x", offset));
    return lines;
}

} // namespace gridplay::core

#pragma once

#include "core/system/files.hpp"

#include <optional>
#include <vector>

namespace gridplay::core {

/// The file in which a plugin's crash is noted for the next start. It is about one build of the plugin.
class CrashNote {
public:
    /// It lasts as long as the process, like the library itself.
    static const CrashNote& about(std::string_view id, const Path& library);

    /// "crashed (Segmentation fault)", if this build did and hasn't been asked for since.
    std::optional<std::string> read() const;
    void erase() const;
    /// Safe in a signal handler.
    void write(int signal) const;

private:
    CrashNote(std::string_view id, const Path& library);

    std::string file_;
    std::vector<std::string> folders_; ///< Those above the file, from the root down.
    std::string build_;
    std::string crash_message_;
};

/// While this lives, a fatal signal that this thread brings on itself is put down to that plugin.
class InsidePlugin {
public:
    /// Null blames no one.
    explicit InsidePlugin(const CrashNote* note);
    InsidePlugin(const InsidePlugin&) = delete;
    InsidePlugin& operator=(const InsidePlugin&) = delete;
    ~InsidePlugin();

private:
    const CrashNote* outer_;
};

/// From now on, crashes inside plugins are noted. The process still dies of them.
void note_plugin_crashes();

} // namespace gridplay::core

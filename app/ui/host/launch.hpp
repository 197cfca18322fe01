#pragma once

#include "app/ui/host/host.hpp"
#include "core/supervisor/supervisor.hpp"

namespace gridplay::ui {

/// What the command line asks the window to open with.
struct Launch {
    core::Catalog catalog;
    Opening opening{};
    bool mute = false;
    std::vector<core::Path> watched_folders{}; ///< Plugins here are reloaded when they change.
    core::Interruption interruption{};         ///< Empty unless a plugin's fault has ended the window before.
};

} // namespace gridplay::ui

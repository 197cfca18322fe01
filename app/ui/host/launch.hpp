#pragma once

#include "app/ui/host/host.hpp"

namespace gridplay::ui {

/// What the command line asks the window to open with.
struct Launch {
    core::Catalog catalog;
    Opening opening{};
    bool mute = false;
    std::vector<core::Path> watched_folders{};  ///< Plugins here are reloaded when they change.
    std::vector<std::string> restart_command{}; ///< Opens the window again after a plugin's fault.
    std::string interrupted_puzzle{};           ///< The one that was on screen when that happened.
};

} // namespace gridplay::ui

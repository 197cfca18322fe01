#pragma once

#include "app/ui/host.hpp"
#include "app/ui/kit/widgets.hpp"

namespace gridplay::ui {

class Session;

using DialogPtr = std::unique_ptr<Layer>;

DialogPtr settings_dialog(Host& host);
/// With no puzzle, it shows only the keys.
DialogPtr help_dialog(core::PuzzlePtr puzzle);
DialogPtr menu_dialog(std::string title, std::vector<ButtonSpec> items);
DialogPtr goal_dialog(Session& session);
DialogPtr options_dialog(Session& session);
DialogPtr records_dialog(Session& session);
DialogPtr levels_dialog(Session& session, core::Pack pack);

struct FileRequest {
    std::string title;
    /// If it throws, the chooser stays open and shows why.
    std::function<void(const core::Path&)> use;
    /// Set when saving.
    std::string new_name{};
    /// In lower case, with the dot. Empty to list every file.
    std::vector<std::string> extensions{};
};

DialogPtr file_chooser(Host& host, FileRequest request);

} // namespace gridplay::ui

#pragma once

#include "app/ui/host/host.hpp"
#include "app/ui/kit/widgets.hpp"

namespace gridplay::ui {

class Presenter;

using DialogPtr = std::unique_ptr<Layer>;

DialogPtr settings_dialog(Host& host);
/// For when quitting would lose wins or games that the disk won't take.
DialogPtr unsaved_work_dialog(Host& host);

struct KeyGroup {
    std::string_view heading;
    std::vector<std::pair<std::string_view, std::string_view>> keys; ///< Each with what it does.
};

/// With no puzzle, it shows only the keys.
DialogPtr help_dialog(core::PuzzlePtr puzzle, std::vector<KeyGroup> keys);
DialogPtr menu_dialog(std::string title, std::vector<ButtonSpec> items);
DialogPtr goal_dialog(Presenter& presenter);
/// The rules in pictures, and the way to the first board and to each technique's lesson.
DialogPtr learn_dialog(Presenter& presenter);
DialogPtr daily_dialog(Presenter& presenter);
DialogPtr options_dialog(Presenter& presenter);
DialogPtr records_dialog(Presenter& presenter);
DialogPtr levels_dialog(Presenter& presenter, core::Pack pack);
/// The unfinished games. Without a presenter, as on the picker, it lists those of every puzzle.
DialogPtr shelf_dialog(Host& host, Presenter* presenter);
/// For a saved game, a board or a pack of levels.
DialogPtr open_dialog(Presenter& presenter);
DialogPtr save_dialog(Presenter& presenter);
DialogPtr print_board_dialog(Presenter& presenter);
/// A page of deals like the last, and a page of their solutions.
DialogPtr print_deals_dialog(Presenter& presenter);

struct TextRequest {
    std::string title;
    std::string help;
    std::string text;
    std::function<void(const std::string&)> use;
};

DialogPtr text_dialog(Host& host, TextRequest request);

struct FileRequest {
    using Then = std::function<void()>;

    std::string title;
    /// Reads or writes the file in the background, and returns what the window does next. If either throws,
    /// the chooser stays open and shows why.
    std::function<Then(const core::Path&, core::Job&)> use;
    core::Budget budget{};
    /// Set when saving.
    std::string new_name{};
    /// In lower case, with the dot. Empty to list every file.
    std::vector<std::string> extensions{};
    std::vector<core::Path> recent{};
    bool previews_pictures = false;
};

DialogPtr file_chooser(Host& host, FileRequest request);

} // namespace gridplay::ui

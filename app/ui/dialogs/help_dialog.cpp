#include "app/ui/dialogs/dialog.hpp"

namespace gridplay::ui {

namespace {

using KeyList = std::vector<std::pair<std::string_view, std::string_view>>;

const KeyList& game_keys() {
    static const KeyList keys{{"Ctrl+N", "New game"},
                              {"Ctrl+R", "Restart"},
                              {"Ctrl+Z", "Undo"},
                              {"Ctrl+Y", "Redo"},
                              {"F2", "Hint; again to play it"},
                              {"F3", "Solve"},
                              {"F4", "Size and options"},
                              {"F5", "Records"},
                              {"Ctrl+E", "Edit the board"},
                              {"Ctrl+L", "Levels"},
                              {"Ctrl+G", "Show the goal"},
                              {"Ctrl+,", "Settings"},
                              {"Ctrl+C", "Copy the board"},
                              {"Ctrl+V", "Paste a board or moves"},
                              {"Ctrl+S", "Save"},
                              {"Ctrl+O", "Open"},
                              {"Tab", "Go to the next button"},
                              {"Esc", "Stop, close or go back"},
                              {"F1", "Help"},
                              {"Ctrl+Q", "Quit"}};
    return keys;
}

const KeyList& watching_keys() {
    static const KeyList keys{
        {"Space", "Play or pause"}, {"Enter", "Take over from here"},     {"← →", "Step"},
        {"↑ ↓", "Speed"},           {"Home, End", "First and last move"}, {"PgUp, PgDn", "Other solutions"}};
    return keys;
}

class HelpDialog : public Dialog {
public:
    explicit HelpDialog(core::PuzzlePtr puzzle)
        : Dialog(puzzle ? "How to play " + puzzle->info().name : "Help", {.width = 640}),
          puzzle_(std::move(puzzle)) {}

private:
    void draw_body(Frame& frame, Rect& area) override {
        if (puzzle_) {
            paragraph(frame, area, puzzle_->info().rules, styles::body, 8);
            paragraph(frame, area, puzzle_->info().controls, styles::body, 8);
        } else {
            paragraph(frame, area,
                      "Choose a puzzle with a click, or with the arrow keys and Enter. Each one's game is "
                      "saved as you play, and its own Help has its rules.",
                      styles::body, 8);
        }
        draw_keys(frame, area, "Keys", game_keys());
        draw_keys(frame, area, "Watching a solution", watching_keys());
        if (!puzzle_ || puzzle_->info().notation.empty()) return;
        section_heading(frame, area, "Copying and pasting");
        paragraph(frame, area, puzzle_->info().notation, styles::note);
    }

    static void draw_keys(Frame& frame, Rect& area, std::string_view heading, const KeyList& keys) {
        section_heading(frame, area, heading);
        for_each_tile(frame, area, keys.size(), 2, 22, 2, [&](std::size_t index, Rect box) {
            label(frame, cut_left(box, 88, 6), keys[index].first, sized(styles::label, 13));
            label(frame, box, keys[index].second, styles::note);
        });
        cut_top(area, 8);
    }

    core::PuzzlePtr puzzle_;
};

} // namespace

DialogPtr help_dialog(core::PuzzlePtr puzzle) {
    return std::make_unique<HelpDialog>(std::move(puzzle));
}

} // namespace gridplay::ui

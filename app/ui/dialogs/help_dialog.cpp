#include "app/ui/dialogs/dialog.hpp"

namespace gridplay::ui {

namespace {

class HelpDialog : public Dialog {
public:
    HelpDialog(core::PuzzlePtr puzzle, std::vector<KeyGroup> keys)
        : Dialog(puzzle ? "How to play " + puzzle->info().name : "Help", {.width = 640}),
          puzzle_(std::move(puzzle)), keys_(std::move(keys)) {}

private:
    void draw_body(Frame& frame, Rect& area) override {
        if (puzzle_) {
            paragraph(frame, area, puzzle_->info().rules, styles::body, 8);
            paragraph(frame, area, puzzle_->info().controls, styles::body, 8);
        } else {
            paragraph(frame, area,
                      "Choose a puzzle with a click, or with the arrow keys and Enter. Every game is "
                      "saved as you play, and its own Help has its rules.",
                      styles::body, 8);
        }
        for (const KeyGroup& group : keys_) draw_keys(frame, area, group);
        if (!puzzle_ || puzzle_->info().notation.empty()) return;
        section_heading(frame, area, "Copying and pasting");
        paragraph(frame, area, puzzle_->info().notation, styles::note);
    }

    static void draw_keys(Frame& frame, Rect& area, const KeyGroup& group) {
        section_heading(frame, area, group.heading);
        for_each_tile(frame, area, group.keys.size(), 2, 22, 2, [&](std::size_t index, Rect box) {
            label(frame, cut_left(box, 88, 6), group.keys[index].first, sized(styles::label, 13));
            label(frame, box, group.keys[index].second, styles::note);
        });
        cut_top(area, 8);
    }

    core::PuzzlePtr puzzle_;
    std::vector<KeyGroup> keys_;
};

} // namespace

DialogPtr help_dialog(core::PuzzlePtr puzzle, std::vector<KeyGroup> keys) {
    return std::make_unique<HelpDialog>(std::move(puzzle), std::move(keys));
}

} // namespace gridplay::ui

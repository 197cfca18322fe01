#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/play/session.hpp"
#include "app/ui/thumbnail.hpp"

namespace gridplay::ui {

namespace {

class MenuDialog : public Dialog {
public:
    MenuDialog(std::string title, std::vector<ButtonSpec> items)
        : Dialog(std::move(title), {.width = 340}), items_(std::move(items)) {}

private:
    void draw_body(Frame& frame, Rect& area) override {
        for_each_tile(frame, area, items_.size(), 1, 42, control_gap, [&](std::size_t index, Rect box) {
            ButtonSpec item = items_[index];
            item.shows_shortcut = true;
            item.activate = [this, index] {
                close();
                items_[index].activate();
            };
            button(frame, box, std::move(item));
        });
    }

    std::vector<ButtonSpec> items_;
};

class GoalDialog : public Dialog {
public:
    explicit GoalDialog(Session& session)
        : Dialog("The goal", {.width = 520}), session_(session),
          goal_(session.puzzle()->goal(session.shown_board())) {}

private:
    void draw_body(Frame& frame, Rect& area) override {
        const float side = std::min(area.width, frame.bounds().height - 140);
        draw_thumbnail(frame, cut_top(area, side), *session_.puzzle(), goal_, session_.options());
        frame.shortcut("Ctrl+G", [this] { close(); });
    }

    Session& session_;
    core::State goal_;
};

} // namespace

DialogPtr menu_dialog(std::string title, std::vector<ButtonSpec> items) {
    return std::make_unique<MenuDialog>(std::move(title), std::move(items));
}

DialogPtr goal_dialog(Session& session) {
    return std::make_unique<GoalDialog>(session);
}

} // namespace gridplay::ui

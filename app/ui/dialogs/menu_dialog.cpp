#include "app/ui/dialogs/dialog.hpp"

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

} // namespace

DialogPtr menu_dialog(std::string title, std::vector<ButtonSpec> items) {
    return std::make_unique<MenuDialog>(std::move(title), std::move(items));
}

} // namespace gridplay::ui

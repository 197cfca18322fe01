#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/host/presenter.hpp"
#include "app/ui/host/thumbnail.hpp"

namespace gridplay::ui {

namespace {

class GoalDialog : public Dialog {
public:
    explicit GoalDialog(Presenter& presenter)
        : Dialog("The goal", {.width = 520}), host_(presenter.host()), session_(presenter.session()),
          goal_(session_.puzzle()->goal(session_.shown_board())) {}

private:
    void draw_body(Frame& frame, Rect& area) override {
        const float side = std::min(area.width, frame.bounds().height - 190);
        draw_thumbnail(frame, cut_top(area, side, 12), *session_.puzzle(), goal_, session_.options());
        const std::string name = "Keep it beside the board";
        toggle(frame, setting_row(frame, area, name), name, host_.settings.goal_beside_board,
               [this] { host_.change(&Settings::goal_beside_board, !host_.settings.goal_beside_board); });
        frame.shortcut("Ctrl+G", [this] { close(); });
    }

    Host& host_;
    const core::Session& session_;
    core::State goal_;
};

} // namespace

DialogPtr goal_dialog(Presenter& presenter) {
    return std::make_unique<GoalDialog>(presenter);
}

} // namespace gridplay::ui

#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/host/presenter.hpp"
#include "app/ui/host/thumbnail.hpp"

namespace gridplay::ui {

namespace {

class GoalDialog : public Dialog {
public:
    explicit GoalDialog(const core::Session& session)
        : Dialog("The goal", {.width = 520}), session_(session),
          goal_(session.puzzle()->goal(session.shown_board())) {}

private:
    void draw_body(Frame& frame, Rect& area) override {
        const float side = std::min(area.width, frame.bounds().height - 140);
        draw_thumbnail(frame, cut_top(area, side), *session_.puzzle(), goal_, session_.options());
        frame.shortcut("Ctrl+G", [this] { close(); });
    }

    const core::Session& session_;
    core::State goal_;
};

} // namespace

DialogPtr goal_dialog(Presenter& presenter) {
    return std::make_unique<GoalDialog>(presenter.session());
}

} // namespace gridplay::ui

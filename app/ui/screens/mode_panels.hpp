#pragma once

#include "app/ui/commands/commands.hpp"
#include "app/ui/host/presenter.hpp"
#include "app/ui/screens/words_card.hpp"

namespace gridplay::ui {

/// Lays buttons out in rows from the top of an area.
class ButtonRows {
public:
    ButtonRows(Frame& frame, Rect& area)
        : frame_(frame), area_(area), gap_(frame.is_compact() ? 6 : control_gap) {}

    Frame& frame() const { return frame_; }
    Rect next() { return cut_top(area_, frame_.is_compact() ? 34 : 44, gap_); }
    void add(std::vector<ButtonSpec> buttons);
    void add_primary(ButtonSpec spec);

private:
    Frame& frame_;
    Rect& area_;
    float gap_;
};

/// What surrounds the board in one mode of a session. It is made anew for each frame.
class ModePanels {
public:
    virtual ~ModePanels() = default;

    /// What is on the board: "4 × 4", "Editing".
    virtual std::string heading() const = 0;
    virtual Scoreboard scoreboard() const = 0;
    /// While there is one, the panel can't be folded away.
    virtual std::optional<WordsCard> words_card() const { return std::nullopt; }
    virtual void add_buttons(ButtonRows& rows) const = 0;
    virtual void draw_footer(Frame& frame, Rect box) const = 0;
    virtual float extra_footer_height(bool /*compact*/) const { return 0; }
    virtual std::optional<Color> board_outline() const { return std::nullopt; }
};

/// These also serve while the first game is dealt, with the buttons that need a game disabled.
std::unique_ptr<ModePanels> playing_panels(Presenter& presenter);
std::unique_ptr<ModePanels> watching_panels(Presenter& presenter, const core::Watching& watching);
std::unique_ptr<ModePanels> editing_panels(Presenter& presenter, const core::Editing& editing);
std::unique_ptr<ModePanels> reviewing_panels(Presenter& presenter, const core::Reviewing& reviewing);
std::unique_ptr<ModePanels> debriefing_panels(Presenter& presenter, const core::Debriefing& debriefing);
std::unique_ptr<ModePanels> learning_panels(Presenter& presenter, const core::Learning& learning);

/// Opens the technique's worked example. It is disabled if there is none.
ButtonSpec lesson_button(Presenter& presenter, std::string_view technique);

/// Draws nothing, and returns false, unless the player is waiting for some work.
bool draw_progress(Frame& frame, Rect box, Presenter& presenter);
void draw_message(Frame& frame, Rect box, const Message& message);

} // namespace gridplay::ui

#pragma once

#include "app/ui/screens/mode_panels.hpp"

namespace gridplay::ui {

/// One puzzle's screen: the board, with the panels of the session's mode round it.
class PlayScreen : public Layer {
public:
    PlayScreen(Host& host, Opening opening);

    void draw(Frame& frame) override;
    bool update() override { return presenter_.update(); }
    void set_attended(bool attended) override { presenter_.set_attended(attended); }
    bool is_loading() const override { return session().is_loading(); }
    bool is_about_to_change() const override;
    const core::Session* shown_session() const override { return &session(); }
    std::string title() const override;

private:
    const core::Session& session() const { return presenter_.session(); }
    bool is_playing() const { return std::holds_alternative<core::Playing>(session().mode()); }
    std::unique_ptr<ModePanels> panels();
    bool is_folded(const ModePanels& panels) const;

    void draw_header(Frame& frame, Rect box, float side_width, const ModePanels& panels);
    /// The control that names the game, and leads to others like it.
    void draw_heading(Frame& frame, Rect box, const std::string& heading);
    /// Each cuts its room off `area`, and returns what draws it, as the board comes first in the Tab order.
    std::function<void()> place_panel_beside(Frame& frame, Rect& area, float width, const ModePanels& panels);
    std::function<void()> place_panel_below(Frame& frame, Rect& area, const ModePanels& panels);
    /// The scoreboard, or the words that take its place. It cuts at most `room` off `area`.
    void draw_upper_card(Frame& frame, Rect& area, float room, const ModePanels& panels);
    void draw_goal(Frame& frame, Rect& area);
    std::string words_about_board(const ModePanels& panels) const;
    std::vector<Figure> records() const;

    Presenter presenter_;
    WordsCardView words_card_;
};

} // namespace gridplay::ui

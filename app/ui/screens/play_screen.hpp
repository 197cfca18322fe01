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
    const core::Session* shown_session() const override { return &session(); }
    std::string title() const override;

private:
    const core::Session& session() const { return presenter_.session(); }
    bool is_playing() const { return std::holds_alternative<core::Playing>(session().mode()); }
    std::unique_ptr<ModePanels> panels();

    void draw_header(Frame& frame, Rect box, float side_width, const std::string& heading);
    void draw_side(Frame& frame, Rect side, const ModePanels& panels);
    /// Returns the card that the board lies on.
    Rect draw_board(Frame& frame, Rect area, std::optional<Color> outline);
    void draw_puzzle_buttons(Frame& frame, Rect& area);

    Presenter presenter_;
};

} // namespace gridplay::ui

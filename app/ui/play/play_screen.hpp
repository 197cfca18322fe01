#pragma once

#include "app/ui/play/session.hpp"

namespace gridplay::ui {

class PlayScreen : public Layer {
public:
    PlayScreen(Host& host, Opening opening);

    void draw(Frame& frame) override;
    bool update() override { return session_.update(); }
    void set_attended(bool attended) override { session_.set_attended(attended); }
    std::string title() const override;

private:
    void draw_header(Frame& frame, Rect box, float side_width);
    /// Returns the card that the board lies on.
    Rect draw_board(Frame& frame, Rect area);
    void draw_puzzle_buttons(Frame& frame, Rect& area);
    std::string kind_label();

    Session session_;
};

} // namespace gridplay::ui

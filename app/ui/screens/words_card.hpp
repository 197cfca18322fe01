#pragma once

#include "app/ui/kit/scroll_area.hpp"
#include "app/ui/screens/scoreboard.hpp"

namespace gridplay::ui {

/// Words that need more room than the line under the board has. They take the scoreboard's place.
struct WordsCard {
    std::string topic; ///< Small, above the title.
    std::string title;
    std::string text;
    std::string note{};
    Color color = colors::accent;
    std::string figures_heading{};
    std::vector<Figure> figures{};
};

/// What has been told of the hint so far.
WordsCard card_for(const core::ShownHint& hint, const core::Puzzle& puzzle);
/// What one more press of Hint does.
std::string next_press_label(const core::ShownHint& hint);

/// It scrolls if it must, and starts from the top when its words change.
class WordsCardView {
public:
    void draw(Frame& frame, Rect box, const WordsCard& card);

private:
    ScrollArea scroll_;
    std::string shown_text_;
};

} // namespace gridplay::ui

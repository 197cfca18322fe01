#include "app/ui/host/thumbnail.hpp"

#include "app/ui/kit/text.hpp"

namespace gridplay::ui {

void draw_thumbnail(Frame& frame, Rect area, const core::Puzzle& puzzle, const core::State& board,
                    const core::OptionValues& options) {
    if (!frame.is_visible(area)) return;
    try {
        const core::Transform place = frame.fit_board(puzzle.standing(board).bounds, area);
        frame.draw_board(puzzle, {.state = board, .options = options}, place);
    } catch (const std::exception& error) {
        centered_paragraph(frame, area, error.what(), aligned(styles::caption, Align::center));
    }
}

} // namespace gridplay::ui

#pragma once

#include "app/ui/host/host.hpp"
#include "app/ui/kit/scroll_area.hpp"
#include "app/ui/screens/puzzle_card.hpp"

namespace gridplay::ui {

/// The first screen. The featured, unfinished and recent puzzles are at the front, and under them are all the
/// puzzles by family.
class Picker : public Layer {
public:
    Picker(Host& host, std::string last_played);

    void draw(Frame& frame) override;
    bool update() override;

private:
    /// A family, or part of a long one.
    struct Column {
        std::string heading;
        std::vector<PuzzleCard*> cards;
    };

    PuzzleCard* card_for(std::string_view id);
    void choose_front();
    std::vector<Column> columns_by_family();
    void draw_header(Frame& frame, Rect box);
    void draw_puzzles(Frame& frame, Rect box);
    std::span<PuzzleCard* const> draw_front(Frame& frame, Rect& area, float height);
    static void draw_column(Frame& frame, Rect box, const Column& column, float row_height,
                            std::span<PuzzleCard* const> front);

    Host& host_;
    std::vector<PuzzleCard> cards_; ///< It never grows, so the lists can point into it.
    std::vector<PuzzleCard*> front_;
    std::string last_played_;
    std::string filter_;
    core::Day today_{};
    std::uint64_t store_version_ = 0;
    ScrollArea scroll_;
};

} // namespace gridplay::ui

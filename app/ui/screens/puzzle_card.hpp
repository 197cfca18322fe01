#pragma once

#include "app/ui/host/host.hpp"
#include "app/ui/kit/frame.hpp"

namespace gridplay::ui {

/// One puzzle in the picker, with its game in progress or else its sample. Until it is loaded, it shows only
/// what the catalog and the store know.
class PuzzleCard {
public:
    PuzzleCard(Host& host, core::PuzzleListing listing);

    const core::PuzzleListing& listing() const { return listing_; }
    bool is_loaded() const { return is_loaded_; }
    /// Whether it has been drawn in sight, and so is worth loading.
    bool has_been_seen() const { return has_been_seen_; }
    void load();
    /// After the store or the day has changed.
    void refresh();

    void draw_large(Frame& frame, Rect box);
    /// The prefix tells its controls from those of the large card.
    void draw_row(Frame& frame, Rect box, const std::string& id_prefix);

private:
    void read_board();
    std::string achievement() const;
    std::string progress_through_levels() const;
    void open(Opening opening) const;
    void choose() const;
    Frame::Look add_opener(Frame& frame, Rect box, const std::string& id);
    void draw_remark(Frame& frame, Rect box, float size) const;
    void draw_picture(Frame& frame, Rect box) const;
    void draw_daily_button(Frame& frame, Rect box, const std::string& id) const;
    void draw_learn_button(Frame& frame, Rect box, const std::string& id) const;

    Host* host_;
    core::PuzzleListing listing_;
    core::PuzzlePtr puzzle_;
    std::vector<Level> levels_;
    core::State board_;
    std::string remark_;
    std::string progress_;
    std::optional<double> daily_seconds_;
    int streak_ = 0;
    bool is_loaded_ = false;
    bool has_been_seen_ = false;
    bool is_in_progress_ = false;
    bool is_set_aside_ = false;
};

} // namespace gridplay::ui

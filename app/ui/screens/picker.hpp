#pragma once

#include "app/ui/host/host.hpp"
#include "app/ui/kit/scroll_area.hpp"

namespace gridplay::ui {

/// The first screen: a card for each puzzle, showing its game in progress or else its sample.
class Picker : public Layer {
public:
    Picker(Host& host, const core::PuzzlePtr& last_played);
    void draw(Frame& frame) override;
    bool update() override;

private:
    struct Card {
        core::PuzzlePtr puzzle;
        core::OptionValues options;
        core::State board{};
        std::string remark{};
        std::string progress{}; ///< Through the levels.
        std::optional<double> daily_seconds{};
        int streak = 0;
        bool in_progress = false;
        bool set_aside = false;
    };

    void make_cards();
    Card card_for(const core::PuzzlePtr& puzzle);
    std::string achievement_in(const core::Puzzle& puzzle) const;
    std::string progress_in(const core::Puzzle& puzzle);
    void draw_daily_button(Frame& frame, Rect box, const Card& card);
    void draw_learn_button(Frame& frame, Rect box, const Card& card);
    void choose(const Card& card);
    void draw_cards(Frame& frame, Rect box);
    void draw_card(Frame& frame, Rect box, const Card& card);

    Host& host_;
    std::vector<Card> cards_;
    std::map<std::string, std::vector<Level>> levels_; ///< By puzzle, read once.
    std::string filter_;
    core::Day today_{};
    std::uint64_t store_version_ = 0;
    std::string first_focus_;
    bool has_shown_first_focus_ = false;
    ScrollArea scroll_;
};

} // namespace gridplay::ui

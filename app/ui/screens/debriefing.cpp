#include "app/ui/screens/mode_panels.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

/// Returns whether the key means something to the time bar.
bool handle_time_bar_key(Presenter& presenter, const Event& event) {
    core::Debriefing* shown = presenter.debriefing();
    if (shown == nullptr) return false;
    if (event.is(Key::left) || event.is(Key::right)) {
        shown->seek(event.is(Key::right) ? shown->moment() + 1
                                         : std::max<std::size_t>(shown->moment(), 1) - 1);
    } else if (event.is(Key::home) || event.is(Key::end)) {
        shown->seek(event.is(Key::home) ? 0 : shown->timeline().size());
    } else if (event.is(Key::page_up) || event.is(Key::page_down)) {
        presenter.perform(core::command::SeekMistake{event.is(Key::page_up) ? -1 : 1});
    } else if (event.is(Key::enter)) {
        presenter.perform(core::command::TryFromHere{});
    } else {
        return false;
    }
    return true;
}

void seek_time(Presenter& presenter, double seconds) {
    core::Debriefing* shown = presenter.debriefing();
    if (shown == nullptr) return;
    const core::Timeline& timeline = shown->timeline();
    std::size_t moment = 0;
    while (moment + 1 < timeline.size() && timeline.seconds_at(moment + 1) <= seconds) ++moment;
    shown->seek(moment);
}

class DebriefingPanels : public ModePanels {
public:
    DebriefingPanels(Presenter& presenter, const core::Debriefing& debriefing)
        : presenter_(presenter), shown_(debriefing), timeline_(debriefing.timeline()),
          findings_(debriefing.findings()), length_(timeline_.seconds_at(timeline_.size() - 1)) {}

    std::string heading() const override {
        return "Review · " + core::label_of(presenter_.puzzle()->info(), shown_.past().origin);
    }

    Scoreboard scoreboard() const override { return {}; }

    std::optional<WordsCard> words_card() const override {
        const std::string topic = "At " + core::clock_text(timeline_.seconds_at(shown_.moment()), 0);
        if (!shown_.failure().empty())
            return WordsCard{topic, "No review", core::as_sentence(shown_.failure()), "", colors::bad};
        if (findings_ == nullptr) return WordsCard{topic, "Review", "Looking at the game…"};
        if (!shown_.entries_just_made().empty()) return wrong_entries_card(topic);
        if (const core::Debrief::Pause* pause = shown_.pause()) return pause_card(topic, *pause);
        return summary_card(topic);
    }

    void add_buttons(ButtonRows& rows) const override {
        ButtonSpec next = button_for(CommandId::next_mistake, presenter_);
        next.label = "Next finding";
        rows.add_primary(std::move(next));
        if (const core::Debrief::Pause* pause = shown_.pause())
            rows.add({lesson_button(presenter_, pause->easiest_step.technique)});
        rows.add({button_for(CommandId::try_from_here, presenter_)});
        rows.add({button_for(CommandId::leave_watching, presenter_)});
    }

    float extra_footer_height(bool /*compact*/) const override { return 34; }

    void draw_footer(Frame& frame, Rect box) const override {
        if (draw_progress(frame, box, presenter_)) return;
        frame.canvas().fill(box, colors::surface, card_radius);
        Rect area = box.inset(12, 6);
        Rect bar = cut_bottom(area, 30);
        const Rect names = cut_left(bar, 96);
        label(frame, names,
              concat(core::clock_text(timeline_.seconds_at(shown_.moment()), 0), " / ",
                     core::clock_text(length_, 0)),
              styles::caption);
        const std::string id = "time bar";
        frame.controls().set_default_focus(id);
        const Rect track = slider(
            frame, bar, id, share_at(timeline_.seconds_at(shown_.moment())),
            [&presenter = presenter_, length = length_](float share) {
                seek_time(presenter, share * length);
            },
            [&presenter = presenter_](const Event& event) { return handle_time_bar_key(presenter, event); });
        draw_lanes(frame, {names.x, area.y, names.width, area.height}, track);
    }

private:
    float share_at(double seconds) const { return length_ > 0 ? static_cast<float>(seconds / length_) : 1; }

    void draw_lanes(Frame& frame, Rect names, Rect track) const {
        const auto draw_span = [&](Rect lane, std::size_t moment, double seconds, Color color) {
            const float left = track.x + track.width * share_at(timeline_.seconds_at(moment));
            const float width = std::max(4.0F, length_ > 0 ? track.width * share_at(seconds) - 1 : 0);
            frame.canvas().fill({left, lane.center().y - 5, width, 10}, color, 3);
        };
        const Rect pauses = cut_top(names, names.height / 2);
        label(frame, pauses, "Long pauses", sized(styles::caption, 12));
        label(frame, names, "Wrong entries", sized(styles::caption, 12));
        if (findings_ == nullptr) return;
        for (const core::Debrief::Pause& pause : findings_->pauses)
            draw_span(pauses, pause.moment, pause.seconds, colors::lit);
        for (const core::Debrief::WrongEntry& wrong : findings_->wrong_entries)
            draw_span(names, wrong.made, wrong.seconds, colors::bad.faded(0.8F));
    }

    WordsCard wrong_entries_card(const std::string& topic) const {
        const std::vector<const core::Debrief::WrongEntry*> made = shown_.entries_just_made();
        WordsCard card{topic, made.size() == 1 ? "A wrong entry" : "Wrong entries", "", "", colors::bad};
        for (const core::Debrief::WrongEntry* wrong : made)
            card.text +=
                concat(core::capitalized(wrong->entry.name), " was on the board for ",
                       core::clock_text(wrong->seconds, 0), wrong->mended ? ".\n" : ", to the end.\n");
        if (const core::Debrief::Pause* pause = shown_.pause())
            card.note = concat("Then you paused for ", core::clock_text(pause->seconds, 0), '.');
        return card;
    }

    static WordsCard pause_card(const std::string& topic, const core::Debrief::Pause& pause) {
        const core::HintText& step = pause.easiest_step;
        const std::string lead = step.mends_mistake() || step.technique.empty()
                                     ? "Something had to be mended first."
                                     : concat("The easiest step: ", step.technique, '.');
        return {topic, "A pause of " + core::clock_text(pause.seconds, 0),
                concat(lead, '\n', core::as_sentence(step.sentence))};
    }

    WordsCard summary_card(const std::string& topic) const {
        WordsCard card{
            topic, "Review",
            concat(core::counted(std::ssize(findings_->wrong_entries), {"wrong entry", "wrong entries"}),
                   " and ", core::counted(std::ssize(findings_->pauses), {"long pause", "long pauses"}),
                   " in ", core::clock_text(length_, 0), '.')};
        card.figures_heading = "Where the time went";
        for (const core::Debrief::Share& share : findings_->shares)
            card.figures.push_back({core::capitalized(share.name()), core::clock_text(share.seconds, 0)});
        return card;
    }

    Presenter& presenter_;
    const core::Debriefing& shown_;
    const core::Timeline& timeline_;
    const core::Debrief* findings_;
    double length_;
};

} // namespace

std::unique_ptr<ModePanels> debriefing_panels(Presenter& presenter, const core::Debriefing& debriefing) {
    return std::make_unique<DebriefingPanels>(presenter, debriefing);
}

} // namespace gridplay::ui

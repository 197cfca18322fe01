#include "app/ui/screens/mode_panels.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

class LearningPanels : public ModePanels {
public:
    LearningPanels(Presenter& presenter, const core::Learning& learning)
        : presenter_(presenter), puzzle_(*presenter.puzzle()), learning_(learning),
          kind_(learning.exercise().kind), lesson_(learning.exercise().lesson) {}

    std::string heading() const override {
        return kind_ == Kind::first_board ? "Learn · First board"
                                          : "Learn · " + core::capitalized(lesson_.name);
    }

    Scoreboard scoreboard() const override { return {}; }

    std::optional<Color> board_outline() const override {
        return learning_.is_done() ? std::optional{colors::good} : std::nullopt;
    }

    std::optional<WordsCard> words_card() const override {
        const core::ShownHint* hint = learning_.hint();
        if (kind_ == Kind::first_board) return guide_card(hint);
        if (hint != nullptr && hint->text.mends_mistake()) return card_for(*hint, puzzle_);
        return kind_ == Kind::example ? example_card() : practice_card(hint);
    }

    void add_buttons(ButtonRows& rows) const override {
        ButtonSpec hint = button_for(CommandId::hint, presenter_);
        if (learning_.hint() != nullptr)
            hint.id = std::exchange(hint.label, next_press_label(*learning_.hint()));

        if (kind_ == Kind::example) {
            rows.add_primary(practice_button("Practise it"));
        } else if (learning_.is_done()) {
            rows.add_primary(next_lesson_button());
        }
        const bool offers_another = kind_ == Kind::practice && learning_.is_done();
        if (offers_another) rows.add({practice_button("Another")});
        if (!learning_.is_done()) rows.add({std::move(hint)});
        ButtonSpec lessons = button_for(CommandId::learn, presenter_);
        lessons.id = std::exchange(lessons.label, "Lessons");
        rows.add({button_for(CommandId::undo, presenter_), std::move(lessons)});
        rows.add({button_for(CommandId::leave_watching, presenter_)});
    }

    void draw_footer(Frame& frame, Rect box) const override {
        if (draw_progress(frame, box, presenter_)) return;
        const Message& message = presenter_.message();
        draw_message(frame, box, message.text.empty() ? Message{puzzle_.info().controls} : message);
    }

private:
    using Kind = core::Exercise::Kind;

    WordsCard guide_card(const core::ShownHint* hint) const {
        if (learning_.is_done()) {
            const bool has_more = !puzzle_.course().lessons.empty();
            return {"First board", "Solved!",
                    has_more ? "Go on to the techniques, one at a time, or back to your game."
                             : "Now play a game. Hint is there whenever you are stuck.",
                    "", colors::good};
        }
        WordsCard card{"", "", core::as_sentence(learning_.game().standing().status.message)};
        if (hint != nullptr) card = card_for(*hint, puzzle_);
        card.topic = hint != nullptr && !hint->is_whole() ? "First board · your turn" : "First board";
        if (!learning_.game().can_undo()) {
            card.note =
                core::as_sentence(lesson_.description.empty() ? puzzle_.info().rules : lesson_.description);
        } else if (hint != nullptr && hint->is_whole() && !hint->text.mends_mistake()) {
            card.note = "Make this move on the board.";
        }
        return card;
    }

    WordsCard example_card() const {
        return {"Worked example · " + lesson_.difficulty, core::capitalized(lesson_.name),
                concat(core::as_sentence(lesson_.description),
                       "\nHere: ", core::as_sentence(learning_.exercise().step.sentence))};
    }

    WordsCard verdict_card() const {
        const core::HintText& taken = learning_.step_taken();
        const std::string yours = core::as_sentence(taken.sentence);
        if (learning_.was_played_by_hint()) return {"Practice", "Now try one alone", yours};
        if (!learning_.took_another_way()) return {"Practice", "Well spotted!", yours, "", colors::good};
        const std::string advice = concat("Undo it, and look for ", quote(lesson_.name), '.');
        if (taken.technique.empty())
            return {"Practice", "Right, but not yet",
                    "That is part of the solution, but not the step that this position is about.", advice};
        return {"Practice", "Right, but another way", yours,
                concat("That is ", quote(taken.technique), ". ", advice)};
    }

    WordsCard practice_card(const core::ShownHint* hint) const {
        if (learning_.is_done()) return verdict_card();
        if (hint != nullptr) return card_for(*hint, puzzle_);
        return {"Practice · " + lesson_.difficulty, core::capitalized(lesson_.name),
                "Find the step that this technique gives, and make it on the board.",
                core::as_sentence(lesson_.description)};
    }

    ButtonSpec lesson_step_button(std::string label, core::command::Learn learn) const {
        return {.label = std::move(label),
                .activate = [&presenter = presenter_, learn = std::move(learn)] { presenter.perform(learn); },
                .shortcut = "Ctrl+N"};
    }

    ButtonSpec practice_button(std::string label) const {
        ButtonSpec spec = lesson_step_button(std::move(label), {Kind::practice, lesson_.name});
        if (kind_ == Kind::practice) spec.shortcut.clear();
        return spec;
    }

    /// After the last, it is a real game.
    ButtonSpec next_lesson_button() const {
        bool is_past_this_one = kind_ == Kind::first_board;
        for (const teaching::Lesson& lesson : puzzle_.course().lessons) {
            if (is_past_this_one && lesson.has_practice)
                return lesson_step_button("Next technique", {Kind::example, lesson.name});
            is_past_this_one = is_past_this_one || lesson.name == lesson_.name;
        }
        return {.label = "Play a game",
                .activate = [&presenter = presenter_] { presenter.perform(core::command::Leave{}); },
                .shortcut = "Ctrl+N"};
    }

    Presenter& presenter_;
    const core::Puzzle& puzzle_;
    const core::Learning& learning_;
    Kind kind_;
    const teaching::Lesson& lesson_;
};

} // namespace

std::unique_ptr<ModePanels> learning_panels(Presenter& presenter, const core::Learning& learning) {
    return std::make_unique<LearningPanels>(presenter, learning);
}

} // namespace gridplay::ui

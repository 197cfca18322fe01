#include "app/ui/screens/mode_panels.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

class EditingPanels : public ModePanels {
public:
    EditingPanels(Presenter& presenter, const core::Editing& editing)
        : presenter_(presenter), puzzle_(*presenter.puzzle()), editing_(editing) {}

    std::string heading() const override { return "Editing"; }
    std::optional<Color> board_outline() const override { return colors::muted_text; }

    Scoreboard scoreboard() const override {
        return {.counts = counts_of(puzzle_, 0, puzzle_.standing(editing_.board()).status)};
    }

    void add_buttons(ButtonRows& rows) const override {
        const auto command = [this](CommandId id) { return button_for(id, presenter_); };
        rows.add_primary(command(CommandId::play_edited));
        std::vector<ButtonSpec> second{command(CommandId::undo)};
        if (puzzle_.abilities().solves()) second.push_back(command(CommandId::solve_edited));
        rows.add(std::move(second));
        ButtonSpec copy = command(CommandId::copy_board);
        copy.label = "Copy";
        rows.add({std::move(copy), command(CommandId::paste)});
        if (editing_.last_draft()) rows.add({command(CommandId::restore_draft)});
        rows.add({command(CommandId::leave_editing)});
    }

    void draw_footer(Frame& frame, Rect box) const override {
        if (draw_progress(frame, box, presenter_)) return;
        draw_message(frame, box,
                     presenter_.message().text.empty() ? standing_message() : presenter_.message());
    }

private:
    Message standing_message() const {
        const std::optional<core::Answer>& verdict = editing_.verdict();
        if (verdict && verdict->status == core::Answer::Status::unsolvable)
            return {core::as_sentence("not solvable: " + verdict->message), true};
        const char* instructions = puzzle_.abilities().edit.instructions;
        return {concat(instructions != nullptr ? concat(instructions, '\n') : "", verdict_text())};
    }

    std::string verdict_text() const {
        const std::optional<core::Answer>& verdict = editing_.verdict();
        if (!verdict) return puzzle_.abilities().solves() ? "Checking…" : "";
        if (!verdict->solved()) return core::as_sentence(verdict->message);
        if (verdict->length == 0) return "Already solved.";
        if (!puzzle_.has_par() && verdict->solution_count == "1") return "It has one solution.";
        if (!puzzle_.has_par() && !verdict->note.empty()) return core::as_sentence(verdict->note);
        return concat("Solvable in ", verdict->optimal ? "" : "at most ",
                      core::counted(verdict->length, puzzle_.info().count), '.');
    }

    Presenter& presenter_;
    const core::Puzzle& puzzle_;
    const core::Editing& editing_;
};

} // namespace

std::unique_ptr<ModePanels> editing_panels(Presenter& presenter, const core::Editing& editing) {
    return std::make_unique<EditingPanels>(presenter, editing);
}

} // namespace gridplay::ui

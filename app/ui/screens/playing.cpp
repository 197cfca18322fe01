#include "app/ui/screens/mode_panels.hpp"
#include "core/text/wording.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace gridplay::ui {

namespace {

class PlayingPanels : public ModePanels {
public:
    explicit PlayingPanels(Presenter& presenter)
        : presenter_(presenter), session_(presenter.session()), game_(session_.game()) {}

    std::string heading() const override {
        if (game_ == nullptr) return "Options";
        const std::string& grade = session_.advisor()->grade();
        return concat(core::label_of(session_.puzzle()->info(), game_->origin()), grade.empty() ? "" : " · ",
                      core::capitalized(grade));
    }

    std::optional<Color> board_outline() const override {
        return game_ != nullptr && game_->is_won() ? std::optional{colors::good} : std::nullopt;
    }

    Scoreboard scoreboard() const override {
        if (game_ == nullptr) return {};
        Scoreboard board{.seconds = game_->seconds(presenter_.host().now),
                         .unranked = game_->why_unranked().has_value(),
                         .counts = counts_of(*session_.puzzle(), game_->length(), game_->standing().status)};
        if (game_->clock_runs()) board.clock = Scoreboard::Clock::running;
        if (game_->is_paused()) board.clock = Scoreboard::Clock::paused;
        add_par(board.counts, session_);
        return board;
    }

    std::optional<WordsCard> words_card() const override {
        const core::ShownHint* hint = staged_hint();
        return hint != nullptr ? std::optional{card_for(*hint, *session_.puzzle())} : std::nullopt;
    }

    void add_buttons(ButtonRows& rows) const override {
        if (const core::ShownHint* hint = staged_hint()) return add_hint_buttons(rows, *hint);
        const core::Abilities& abilities = session_.puzzle()->abilities();
        const auto command = [this](CommandId id) { return button_for(id, presenter_); };

        ButtonSpec next = command(CommandId::next_game);
        if (session_.has_next_level()) next.label = "Next level";
        rows.add_primary(std::move(next));
        rows.add({command(CommandId::undo), command(CommandId::redo)});

        std::vector<ButtonSpec> help;
        if (abilities.solves() || abilities.has_own_hints()) help.push_back(command(CommandId::hint));
        if (abilities.solves()) help.push_back(command(CommandId::solve));
        // Neither is of use once the game is won.
        if (session_.allows(core::command::Review{})) help = {command(CommandId::review)};
        rows.add(std::move(help));

        std::vector<ButtonSpec> boards{command(CommandId::restart)};
        if (abilities.edits()) boards.push_back(command(CommandId::edit));
        rows.add(std::move(boards));

        std::vector<ButtonSpec> extras;
        if (abilities.has_levels() || abilities.reads_packs()) extras.push_back(command(CommandId::levels));
        extras.push_back(command(CommandId::shelf));
        extras.push_back(command(CommandId::learn));
        rows.add(std::move(extras));
        rows.add(
            {command(CommandId::copy_menu), command(CommandId::file_menu), command(CommandId::more_menu)});
    }

    void draw_footer(Frame& frame, Rect box) const override {
        if (draw_progress(frame, box, presenter_)) return;
        if (game_ != nullptr && game_->is_over()) return draw_ending(frame, box);
        if (session_.hint() != nullptr && staged_hint() == nullptr) return draw_short_hint(frame, box);
        if (game_ == nullptr || !presenter_.message().text.empty())
            return draw_message(frame, box, presenter_.message());
        if (presenter_.offers_way_back()) return draw_way_back(frame, box);
        if (presenter_.offers_lessons()) return draw_offer_to_learn(frame, box);
        draw_message(frame, box, standing_message());
    }

private:
    const core::ShownHint* staged_hint() const {
        const core::ShownHint* hint = session_.hint();
        return hint != nullptr && hint->has_stages() ? hint : nullptr;
    }

    void add_hint_buttons(ButtonRows& rows, const core::ShownHint& hint) const {
        ButtonSpec more = button_for(CommandId::hint, presenter_);
        more.id = std::exchange(more.label, next_press_label(hint));
        rows.add_primary(std::move(more));
        const bool is_named = hint.stage != core::ShownHint::Stage::where;
        rows.add({lesson_button(presenter_, is_named ? hint.text.technique : ""),
                  button_for(CommandId::close_hint, presenter_)});
    }

    void draw_short_hint(Frame& frame, Rect box) const {
        const std::string words =
            concat(core::as_sentence("Hint: " + session_.hint()->words()), ' ', presenter_.message().text);
        centered_paragraph(frame, box, trim(words), aligned(sized(styles::body, 17), Align::center));
    }

    void draw_offer_to_learn(Frame& frame, Rect box) const {
        ButtonSpec learn = button_for(CommandId::learn, presenter_);
        learn.label = "New here? Learn";
        learn.kind = ButtonSpec::Kind::primary;
        const float width = button_width(frame, learn.label);
        button(frame, Rect::around(cut_right(box, width, 10).center(), width, 36), std::move(learn));
        draw_message(frame, box, standing_message());
    }

    /// What is worth saying when nothing has just happened.
    Message standing_message() const {
        const Status& status = game_->standing().status;
        const std::optional<core::Answer>& par = session_.advisor()->par();
        if (status.phase == Phase::stuck)
            return {core::as_sentence(concat("stuck", status.message.empty() ? "" : ": ", status.message)),
                    true};
        if (!status.message.empty()) return {core::as_sentence(status.message)};
        if (par && par->status == core::Answer::Status::unsolvable)
            return {core::as_sentence("this board can't be solved: " + par->message), true};
        if (game_->has_history()) return {};
        return {par && !par->note.empty() ? core::as_sentence(par->note)
                                          : session_.puzzle()->info().controls};
    }

    void draw_way_back(Frame& frame, Rect box) const {
        frame.canvas().fill(box, colors::surface, card_radius);
        Rect area = box.inset(12, 2);
        ButtonSpec back = button_for(CommandId::go_back, presenter_);
        back.shows_shortcut = true;
        button(frame, Rect::around(cut_right(area, 140, 10).center(), 140, 34), std::move(back));
        cut_left(area, 4);
        const Message standing = standing_message();
        if (standing.is_trouble) return draw_message(frame, area, standing);
        centered_paragraph(frame, area, "The game that you left is kept in Games.", styles::note);
    }

    void draw_ending(Frame& frame, Rect box) const {
        const bool won = game_->is_won();
        const Color color = won ? colors::good : colors::bad;
        frame.canvas().fill(box, colors::surface, card_radius);
        frame.canvas().outline(box, color, 2, card_radius);
        Rect area = box.inset(14, 4);
        const Point badge = cut_left(area, 28, 10).center();
        if (won) {
            draw_tick_badge(frame.canvas(), badge, 14);
        } else {
            draw_cross(frame.canvas(), badge, 8, color);
        }

        const std::string headline = won ? secret_title().value_or("Complete") + '!' : "Game over";
        const TextStyle style = colored(styles::title, color);
        frame.canvas().text(headline, cut_left(area, frame.width_of(headline, style) + 1, 14), style);
        centered_paragraph(frame, area, ending_detail(frame.is_compact()),
                           aligned(sized(styles::body, 14), Align::right));
    }

    std::optional<std::string> secret_title() const {
        if (!session_.puzzle()->info().secret_titles) return std::nullopt;
        for (const Level& level : session_.pack().levels) {
            if (level.board == game_->start_text() && !level.title.empty()) return level.title;
        }
        return std::nullopt;
    }

    std::string ending_detail(bool is_short) const {
        if (!presenter_.message().text.empty()) return presenter_.message().text;
        if (!game_->is_won()) return game_->standing().status.message;
        const std::string& verdict = presenter_.verdict_on_win();
        const Noun& noun = session_.puzzle()->info().count;
        const double seconds = std::round(game_->seconds(0) * 1000) / 1000;
        const std::string pace =
            seconds > 0 ? concat(", ", core::with_decimals(static_cast<double>(game_->length()) / seconds, 2),
                                 is_short ? "/s" : " a second")
                        : "";
        std::string second_line = verdict;
        if (verdict.empty() || !is_short)
            second_line += concat(verdict.empty() ? "" : " · ", "Space for the next");
        return concat(core::counted(game_->length(), noun), " in ", core::clock_text(seconds, 3), pace, '\n',
                      second_line);
    }

    Presenter& presenter_;
    const core::Session& session_;
    const core::Game* game_;
};

} // namespace

std::unique_ptr<ModePanels> playing_panels(Presenter& presenter) {
    return std::make_unique<PlayingPanels>(presenter);
}

} // namespace gridplay::ui

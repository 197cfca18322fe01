#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/host/presenter.hpp"
#include "app/ui/host/thumbnail.hpp"
#include "core/text/wording.hpp"

#include <ctime>
#include <set>

namespace gridplay::ui {

namespace {

const Noun game_noun{"game", "games"};

/// Games are deleted when it closes, so that a deletion can be undone until then.
class ShelfDialog : public Dialog {
public:
    ShelfDialog(Host& host, Presenter* presenter)
        : Dialog("Unfinished games", {.width = 640, .tall = true}), host_(host), presenter_(presenter),
          lists_all_(presenter == nullptr) {
        host.store.refresh();
    }
    ShelfDialog(const ShelfDialog&) = delete;
    ShelfDialog& operator=(const ShelfDialog&) = delete;

    ~ShelfDialog() override {
        try {
            carry_out_deletions();
        } catch (const std::exception& error) {
            host_.warnings.push_back({error.what()});
        }
    }

    bool update() override { return listed_version_ != host_.store.version(); }

private:
    using Games = std::vector<core::StoredGame>;

    const Games& games() {
        if (listed_version_ == host_.store.version()) return games_;
        listed_version_ = host_.store.version();
        std::set<std::string_view> deleted;
        for (const Games& batch : deletions_) {
            for (const core::StoredGame& game : batch) deleted.insert(game.revision);
        }
        games_ = host_.store.contents().shelf();
        std::erase_if(games_, [&](const core::StoredGame& game) {
            return deleted.contains(game.revision) ||
                   (!lists_all_ && game.puzzle != presenter_->puzzle()->info().id);
        });
        return games_;
    }

    void list_again() { listed_version_.reset(); }

    bool is_on_board(const core::StoredGame& game) const {
        return presenter_ != nullptr && presenter_->session().has_on_board(game);
    }

    void draw_top(Frame& frame, Rect& area) override {
        if (presenter_ == nullptr) return;
        segmented(frame, cut_top(area, 34, 6), "Show", {presenter_->puzzle()->info().name, "All puzzles"},
                  lists_all_ ? 1 : 0, [this](std::size_t index) {
                      lists_all_ = index == 1;
                      list_again();
                      scroll().scroll_to(0);
                  });
    }

    void draw_body(Frame& frame, Rect& area) override {
        if (games().empty()) {
            return centered_paragraph(frame, cut_top(area, 240),
                                      "A game that you leave unfinished waits here.",
                                      aligned(styles::note, Align::center));
        }
        for_each_tile(frame, area, games().size(), 1, frame.is_compact() ? 64 : 80, 6,
                      [&](std::size_t index, Rect row) { draw_game(frame, row, index); });
        frame.controls().set_default_focus("Game 1");
    }

    void draw_game(Frame& frame, Rect row, std::size_t index) {
        const core::StoredGame& game = games_[index];
        const core::PuzzlePtr puzzle = host_.catalog.find(game.puzzle);
        const Rect delete_box = Rect::around(cut_right(row, 76, control_gap).center(), 76, 34);
        const Frame::Look look = frame.add({.id = concat("Game ", index + 1),
                                            .box = row,
                                            .activate = [this, game, puzzle] { resume(game, puzzle); },
                                            .enabled = puzzle != nullptr});
        draw_face(frame, row, look, colors::background);
        button(frame, delete_box,
               {.label = "Delete",
                .activate = [this, game] { remove({game}); },
                .id = concat("Delete ", index + 1)});

        Rect inner = row.inset(8, 6);
        const Rect picture = cut_left(inner, inner.height * 1.25F, 14);
        if (puzzle && !puzzle->is_set_aside()) draw_picture(frame, picture, *puzzle, game);
        Rect words = Rect::around(inner.center(), inner.width - 8, 44);
        Rect first_line = cut_top(words, 22, 2);
        if (is_on_board(game)) {
            label(frame, cut_right(first_line, 90, 8), "On the board",
                  aligned(colored(styles::caption, colors::accent), Align::right));
        }
        label(frame, first_line, concat(puzzle ? puzzle->info().name : game.puzzle, " · ", game.label),
              styles::label);
        const std::string progress =
            puzzle ? core::counted(game.length, puzzle->info().count) : "Its plugin is missing";
        label(frame, words,
              concat(progress, " · ", core::clock_text(game.seconds, 0), " · ",
                     core::date_text(game.played_at)),
              styles::caption);
    }

    void draw_picture(Frame& frame, Rect box, const core::Puzzle& puzzle, const core::StoredGame& game) {
        if (!frame.is_visible(box)) return;
        if (!boards_.contains(game.revision)) {
            try {
                boards_[game.revision] = puzzle.parse(game.board_to_show());
            } catch (const std::exception&) {
                // The player is told why when they try to resume it.
                boards_[game.revision] = nullptr;
            }
        }
        if (const core::State& board = boards_[game.revision])
            draw_thumbnail(frame, box, puzzle, board, puzzle.default_options());
    }

    void draw_bottom(Frame& frame, Rect& area) override {
        cut_top(area, 8);
        Rect row = cut_top(area, 36);
        const std::string clear = "Clear old games…";
        button(frame, cut_right(row, button_width(frame, clear), control_gap),
               {.label = clear, .activate = [this] { offer_to_clear(); }, .enabled = !games().empty()});
        if (deletions_.empty())
            return label(frame, row, core::counted(std::ssize(games()), game_noun), styles::note);

        const auto undo = [this] {
            deletions_.pop_back();
            list_again();
        };
        button(frame, cut_right(row, 76, control_gap), {"Undo", undo, "Ctrl+Z"});
        // All of them, as a double click deletes two.
        std::int64_t deleted = 0;
        for (const Games& batch : deletions_) deleted += std::ssize(batch);
        label(frame, row, concat("Deleted ", core::counted(deleted, game_noun), '.'), styles::note);
    }

    void offer_to_clear() {
        constexpr std::int64_t seconds_in_a_day = 86'400;
        std::vector<ButtonSpec> choices;
        const auto offer = [&](const std::string& name,
                               const std::function<bool(const core::StoredGame&)>& is_old) {
            Games old;
            std::copy_if(games().begin(), games().end(), std::back_inserter(old),
                         [&](const core::StoredGame& game) { return !is_on_board(game) && is_old(game); });
            choices.push_back({.label = concat(name, " (", core::with_commas(std::ssize(old)), ')'),
                               .activate = [this, old] { remove(old); },
                               .enabled = !old.empty(),
                               .id = name});
        };
        const auto idle_for = [now = std::time(nullptr)](std::int64_t days) {
            return [now, days](const core::StoredGame& game) {
                return now - game.played_at > days * seconds_in_a_day;
            };
        };
        offer("Not played for a month", idle_for(30));
        offer("Not played for a week", idle_for(7));
        offer("Not played for a day", idle_for(1));
        const bool has_game_on_board = std::any_of(games().begin(), games().end(),
                                                   [this](const auto& game) { return is_on_board(game); });
        offer(has_game_on_board ? "All but the one on the board" : "All of them",
              [](const auto&) { return true; });
        host_.show(menu_dialog("Clear old games", std::move(choices)));
    }

    void remove(Games doomed) {
        deletions_.push_back(std::move(doomed));
        list_again();
    }

    void carry_out_deletions() {
        std::vector<core::Change> changes;
        bool empties_board = false;
        for (const Games& batch : std::exchange(deletions_, {})) {
            for (const core::StoredGame& game : batch) {
                changes.emplace_back(core::change::DeleteGame{game.revision});
                empties_board = empties_board || is_on_board(game);
            }
        }
        if (!changes.empty()) host_.store.apply(std::move(changes));
        if (empties_board) presenter_->perform(core::command::Discard{});
    }

    void resume(const core::StoredGame& game, const core::PuzzlePtr& puzzle) {
        close();
        carry_out_deletions();
        if (presenter_ != nullptr && presenter_->puzzle() == puzzle) {
            presenter_->perform(core::command::Resume{game.id});
        } else {
            host_.next_screen = Opening{puzzle, core::command::Resume{game.id}};
        }
    }

    Host& host_;
    Presenter* presenter_;
    bool lists_all_;
    Games games_;
    std::optional<std::uint64_t> listed_version_;
    std::vector<Games> deletions_;
    std::map<std::string, core::State> boards_; ///< By revision, read as they come into sight.
};

} // namespace

DialogPtr shelf_dialog(Host& host, Presenter* presenter) {
    return std::make_unique<ShelfDialog>(host, presenter);
}

} // namespace gridplay::ui

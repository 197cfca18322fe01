#include "app/ui/dialogs/dialog.hpp"
#include "app/ui/host/presenter.hpp"
#include "app/ui/host/recent_packs.hpp"
#include "app/ui/host/thumbnail.hpp"
#include "core/errors.hpp"
#include "core/text/wording.hpp"

#include <gridplay/drawing/drawing.hpp>

namespace gridplay::ui {

namespace {

constexpr std::size_t level_columns = 5;
constexpr float tile_height = 140;

class LevelsDialog : public Dialog {
public:
    LevelsDialog(Presenter& presenter, core::Pack pack)
        : Dialog(pack.name(), {.width = 700, .tall = true}), presenter_(presenter), pack_(std::move(pack)),
          boards_(pack_.levels.size()) {
        for (const Level& level : pack_.levels) solved_.push_back(summary_of(level) != nullptr);
        if (!pack_.file.empty()) note_recent_pack(presenter.host().store, *presenter.puzzle(), pack_.file);
        const auto is_open = [&](const Level& level) {
            return presenter.session().game() != nullptr &&
                   level.board == presenter.session().game()->start_text();
        };
        first_focus_ = static_cast<std::size_t>(
            std::find_if(pack_.levels.begin(), pack_.levels.end(), is_open) - pack_.levels.begin());
        if (first_focus_ == solved_.size())
            first_focus_ =
                static_cast<std::size_t>(std::find(solved_.begin(), solved_.end(), false) - solved_.begin());
        if (first_focus_ == solved_.size()) first_focus_ = 0;
        const std::size_t row = first_focus_ / level_columns;
        scroll().scroll_to((static_cast<float>(row) - 0.5F) * (tile_height + control_gap));
    }

private:
    static std::string id_of(std::size_t index) { return concat("Level ", index + 1); }

    const core::Summary* summary_of(const Level& level) const {
        return presenter_.host().store.summary(presenter_.puzzle()->info().id, core::level_kind(level.board));
    }

    static void draw_best(Frame& frame, Rect line, const core::Summary* summary) {
        if (summary == nullptr) return;
        const Point badge = cut_right(line, 16, 2).center();
        summary->has_made_par ? draw_icon(frame.canvas(), Icon::star, badge, colors::lit)
                              : draw_tick_badge(frame.canvas(), badge, 7);
        const std::string best =
            summary->fewest && summary->best_time
                ? concat(*summary->fewest, " · ", core::clock_text(*summary->best_time, 0))
                : "Not ranked";
        label(frame, line, best, sized(styles::caption, 12));
    }

    void draw_body(Frame& frame, Rect& area) override {
        for_each_tile(frame, area, pack_.levels.size(), level_columns, tile_height, control_gap,
                      [&](std::size_t index, Rect box) { draw_level(frame, box, index); });
        frame.controls().set_default_focus(id_of(first_focus_));
    }

    void draw_bottom(Frame& frame, Rect& area) override {
        cut_top(area, 8);
        Rect row = cut_top(area, 36);
        const core::Abilities& abilities = presenter_.puzzle()->abilities();
        const auto instead = [&](const std::string& name, std::function<void()> open) {
            button(frame, cut_right(row, button_width(frame, name), control_gap),
                   {name, [this, open = std::move(open)] {
                        close();
                        open();
                    }});
        };
        instead("New deals…", [this] { presenter_.host().show(options_dialog(presenter_)); });
        if (abilities.reads_packs())
            instead("Open a pack…", [this] { presenter_.host().show(open_dialog(presenter_)); });
        if (abilities.has_levels() && !pack_.file.empty()) {
            instead("Built-in levels", [this] {
                presenter_.host().show(levels_dialog(presenter_, core::open_pack(*presenter_.puzzle(), "")));
            });
        }
        const std::string tally =
            concat(std::count(solved_.begin(), solved_.end(), true), " of ", solved_.size(), " solved");
        centered_paragraph(frame, row, trouble_.empty() ? tally : trouble_,
                           trouble_.empty() ? styles::note : colored(styles::caption, colors::bad));
    }

    void draw_level(Frame& frame, Rect box, std::size_t index) {
        const Level& level = pack_.levels[index];
        Frame::Look look = frame.add({id_of(index), box, [this, index] { open(index); }});
        look.focused = frame.controls().has_focus(id_of(index));
        draw_face(frame, box, {false, false, look.focused}, colors::surface);
        frame.canvas().outline(box, look.hovered ? colors::muted_text : colors::wall, 1, control_radius);

        Rect inner = box.inset(9, 6);
        draw_best(frame, cut_bottom(inner, 17), summary_of(level));
        Rect caption = cut_bottom(inner, 19, 4);
        const TextStyle number = sized(styles::label, 13);
        frame.canvas().text(concat(index + 1),
                            cut_left(caption, frame.width_of(concat(index + 1), number) + 1, 6), number);
        const bool is_secret = presenter_.puzzle()->info().secret_titles && !solved_[index];
        if (!is_secret && level.title != concat(index + 1))
            label(frame, caption, level.title, sized(styles::caption, 12));

        cut_top(inner, 3);
        if (!level.error.empty())
            return centered_paragraph(frame, inner, "Can't be read",
                                      aligned(colored(styles::caption, colors::bad), Align::center));
        if (!boards_[index]) boards_[index] = presenter_.puzzle()->parse(level.board);
        draw_thumbnail(frame, inner, *presenter_.puzzle(), boards_[index], presenter_.session().options());
    }

    void open(std::size_t index) {
        try {
            presenter_.perform(core::command::OpenLevel{pack_, static_cast<int>(index + 1)});
            close();
        } catch (const Error& error) {
            trouble_ = core::as_sentence(pack_.levels[index].error.empty() ? error.what()
                                                                           : pack_.levels[index].error);
        }
    }

    Presenter& presenter_;
    core::Pack pack_;
    std::vector<core::State> boards_; ///< Read as they come into sight.
    std::vector<bool> solved_;
    std::size_t first_focus_ = 0;
    std::string trouble_;
};

} // namespace

DialogPtr levels_dialog(Presenter& presenter, core::Pack pack) {
    return std::make_unique<LevelsDialog>(presenter, std::move(pack));
}

} // namespace gridplay::ui

#include "app/ui/dialogs/dialog.hpp"
#include "core/storage/database.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

/// "2 wins and 1 unfinished game"
std::string words_for(core::WorkCount work) {
    std::vector<std::string> parts;
    if (work.wins > 0) parts.push_back(core::counted(work.wins, {"win", "wins"}));
    if (work.games > 0) parts.push_back(core::counted(work.games, {"unfinished game", "unfinished games"}));
    return core::join(parts, " and ");
}

class UnsavedWorkDialog : public Dialog {
public:
    explicit UnsavedWorkDialog(Host& host)
        : Dialog("Quit without saving?", {}), host_(host),
          trouble_(concat(words_for(core::count_work(host.store.work_at_risk())), " can't be saved to ",
                          host.store.trouble())) {}

    bool asks_about_quitting() const override { return true; }

    bool update() override {
        // The player may have made room on the disk.
        if (host_.store.work_at_risk().empty()) host_.has_quit = true;
        return false;
    }

private:
    void save_elsewhere() {
        const auto write = [&host = host_, work = host_.store.work_at_risk()](const core::Path& file,
                                                                              core::Job&) {
            core::refuse_to_replace_database(file);
            core::write_work(file, work);
            return [&host] { host.has_quit = true; };
        };
        host_.show(file_chooser(host_, {.title = "Save your games elsewhere, and quit",
                                        .use = write,
                                        .new_name = "unsaved-games.db",
                                        .extensions = {".db"}}));
    }

    void draw_body(Frame& frame, Rect& area) override {
        paragraph(frame, area, core::as_sentence(trouble_), styles::body, 10);
        paragraph(
            frame, area,
            "You can make room on the disk now, or save them somewhere else, such as on a USB stick. To get "
            "them back later, open that file from any puzzle with Ctrl+O.",
            styles::note, 16);
    }

    void draw_bottom(Frame& frame, Rect& area) override {
        const Rect row = cut_top(area, 38);
        button(frame, column_of(row, 0, 3, control_gap), {"Quit anyway", [this] { host_.has_quit = true; }});
        button(frame, column_of(row, 1, 3, control_gap), {"Keep playing", [this] { close(); }});
        button(frame, column_of(row, 2, 3, control_gap),
               {.label = "Save elsewhere",
                .activate = [this] { save_elsewhere(); },
                .kind = ButtonSpec::Kind::primary});
        frame.controls().set_default_focus("Save elsewhere");
    }

    Host& host_;
    std::string trouble_;
};

} // namespace

DialogPtr unsaved_work_dialog(Host& host) {
    return std::make_unique<UnsavedWorkDialog>(host);
}

} // namespace gridplay::ui

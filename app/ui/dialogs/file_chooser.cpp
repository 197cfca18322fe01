#include "app/ui/dialogs/awaited_paste.hpp"
#include "app/ui/dialogs/dialog.hpp"
#include "core/system/folders.hpp"
#include "core/text/wording.hpp"

namespace gridplay::ui {

namespace {

namespace fs = std::filesystem;

const std::string name_id = "File name";
const std::string folder_setting = "last-folder";

std::string lower_case(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), to_lower);
    return text;
}

class FileChooser : public Dialog {
public:
    FileChooser(Host& host, FileRequest request)
        : Dialog(request.title, {.width = 620, .tall = true}), host_(host), request_(std::move(request)),
          name_(request_.new_name) {
        std::error_code ignored;
        const core::Path last = host.store.setting(folder_setting);
        enter(fs::is_directory(last, ignored) ? last : core::home_folder());
    }

    bool is_loading() const override { return using_.active() || paste_.is_waiting(); }

    bool update() override {
        constexpr std::size_t longest_path = 4096;
        if (const std::optional<std::string> pasted = paste_.take(longest_path)) {
            name_ += *pasted;
            return true;
        }
        if (previewing_.ready()) return take_preview();
        if (!using_.ready()) return false;
        try {
            const FileRequest::Then then = using_.take();
            then();
            host_.store.set(folder_setting, chosen_.parent_path());
            close();
        } catch (const std::exception& error) {
            trouble_ = core::as_sentence(error.what());
        }
        return true;
    }

private:
    struct Entry {
        bool is_file;
        std::string sort_key;
        std::string name;

        bool operator<(const Entry& other) const {
            return std::tie(is_file, sort_key, name) < std::tie(other.is_file, other.sort_key, other.name);
        }
    };

    bool saves() const { return !request_.new_name.empty(); }

    bool is_wanted(const core::Path& file) const {
        const std::vector<std::string>& wanted = request_.extensions;
        return lists_all_ || wanted.empty() ||
               std::find(wanted.begin(), wanted.end(), lower_case(file.extension())) != wanted.end();
    }

    void enter(const core::Path& folder) {
        std::error_code error;
        fs::directory_iterator listing{folder, error};
        trouble_ =
            error ? core::as_sentence(concat("can't open ", folder.string(), ": ", error.message())) : "";
        if (error && !folder_.empty()) return;
        folder_ = fs::weakly_canonical(folder, error);
        entries_.clear();
        for (; listing != fs::directory_iterator{}; listing.increment(error)) {
            const std::string name = listing->path().filename();
            const bool is_file = listing->is_regular_file(error);
            if (!name.starts_with('.') && (is_file || listing->is_directory(error)))
                entries_.push_back({is_file, lower_case(name), name});
        }
        std::sort(entries_.begin(), entries_.end());
        scroll().scroll_to(0);
    }

    /// What is typed narrows the list, unless it is a path or the name to save as.
    std::vector<const Entry*> listed() const {
        const std::string_view filter = saves() || name_.find('/') != std::string::npos || name_ == picked_
                                            ? ""
                                            : std::string_view{name_};
        std::vector<const Entry*> shown;
        for (const Entry& entry : entries_) {
            if ((!entry.is_file || is_wanted(entry.name)) && core::has_part(entry.name, filter))
                shown.push_back(&entry);
        }
        return shown;
    }

    void preview(const core::Path& file) {
        if (!request_.previews_pictures || file == std::exchange(previewed_, file)) return;
        previewing_ = host_.workers.start({}, [file](core::Job&) { return core::read_picture(file); });
    }

    bool take_preview() {
        try {
            preview_ = previewing_.take();
        } catch (const std::exception&) {
            // Choosing it says why.
            preview_ = nullptr;
        }
        return true;
    }

    void choose(const Entry& entry) {
        if (!entry.is_file) {
            if (!saves()) name_.clear();
            return enter(folder_ / entry.name);
        }
        // A finger can't hover, so the first tap on a picture only shows it.
        const bool only_shows = request_.previews_pictures && picked_ != entry.name;
        name_ = picked_ = entry.name;
        preview(folder_ / entry.name);
        if (!saves() && !only_shows) submit();
    }

    core::Path typed_path() const {
        return name_.starts_with("~/") ? core::home_folder() / name_.substr(2) : folder_ / name_;
    }

    void submit() {
        std::error_code ignored;
        if (const std::vector<const Entry*> matches = listed();
            !saves() && matches.size() == 1 && core::has_part(matches.front()->name, name_) &&
            !fs::exists(typed_path(), ignored))
            name_ = matches.front()->name;
        const core::Path path = typed_path();
        if (fs::is_directory(path, ignored)) {
            name_ = request_.new_name;
            return enter(path);
        }
        if (saves() && fs::exists(path, ignored)) {
            asked_about_ = path;
            trouble_.clear();
            return;
        }
        use_file(path);
    }

    void use_file(const core::Path& path) {
        if (using_.active()) return;
        asked_about_.clear();
        chosen_ = path;
        trouble_.clear();
        using_ =
            host_.workers.start(request_.budget, [use = request_.use, path, saves = saves()](core::Job& job) {
                core::refuse_special_file(path);
                if (!saves) core::open_for_reading(path);
                return use(path, job);
            });
        // Most files are instant, and then no progress should flash by.
        using_.ready(std::chrono::milliseconds{25});
        update();
    }

    void draw_top(Frame& frame, Rect& area) override {
        Rect row = cut_top(area, 34, 6);
        button(frame, cut_left(row, 38, 6),
               {.label = "Up",
                .activate = [this] { enter(folder_.parent_path()); },
                .enabled = folder_.has_relative_path(),
                .icon = Icon::up});
        button(frame, cut_left(row, 68, 12), {"Home", [this] { enter(core::home_folder()); }});
        button(
            frame, cut_right(row, 84, 8),
            {.label = "All files", .activate = [this] { lists_all_ = !lists_all_; }, .selected = lists_all_});
        label(frame, row, folder_.string(), styles::note, true);
        if (!request_.previews_pictures) return;
        const Rect box = cut_top(area, frame.is_compact() ? 100 : 150, 6);
        frame.canvas().fill(box, colors::background, control_radius);
        if (preview_) return frame.draw_picture(preview_, box.inset(6));
        label(frame, box, "Point at a picture to see it.", aligned(styles::caption, Align::center));
    }

    static Frame::Look draw_entry(Frame& frame, Rect box, Control control, std::string_view name,
                                  bool is_file, bool chosen) {
        control.box = box;
        const Frame::Look look = frame.add(std::move(control));
        draw_face(frame, box, look, chosen ? colors::cell : colors::surface, 6);
        draw_icon(frame.canvas(), is_file ? Icon::file : Icon::folder, cut_left(box, 38).center(),
                  is_file ? colors::muted_text : colors::accent);
        label(frame, box, name, styles::body);
        return look;
    }

    void draw_recent(Frame& frame, Rect& area) {
        section_heading(frame, area, "Recent packs");
        for (const core::Path& pack : request_.recent) {
            const auto open = [this, pack] {
                name_ = pack;
                submit();
            };
            draw_entry(frame, cut_top(area, 30, 3), {.id = "Recent: " + pack.string(), .activate = open},
                       pack.filename().string(), true, false);
        }
        section_heading(frame, area, "This folder");
    }

    void draw_body(Frame& frame, Rect& area) override {
        if (!request_.recent.empty() && name_.empty()) draw_recent(frame, area);
        const std::vector<const Entry*> shown = listed();
        if (shown.empty())
            centered_paragraph(frame, cut_top(area, 120), "Nothing to show in this folder.",
                               aligned(styles::note, Align::center));
        for_each_tile(frame, area, shown.size(), 1, 30, 3, [&](std::size_t index, Rect box) {
            const Entry& entry = *shown[index];
            const Frame::Look look = draw_entry(
                frame, box, {.id = "Entry: " + entry.name, .activate = [this, entry] { choose(entry); }},
                entry.name, entry.is_file, entry.name == name_);
            if (entry.is_file && (look.hovered || look.focused || shown.size() == 1))
                preview(folder_ / entry.name);
        });
    }

    std::string action_label() const {
        if (using_.active()) return saves() ? "Saving…" : "Opening…";
        return saves() ? "Save" : "Open";
    }

    /// It has a button of its own, so that a double click or a second Enter doesn't answer it.
    void draw_question(Frame& frame, Rect box) {
        button(frame, cut_right(box, 104, control_gap), {"Replace", [this] { use_file(typed_path()); }});
        label(frame, box, "A file has that name already. Replace it?", colored(styles::body, colors::bad));
    }

    void draw_bottom(Frame& frame, Rect& area) override {
        const bool asks_to_replace = asked_about_ == typed_path();
        cut_top(area, 8);
        paragraph(frame, area, trouble_, colored(styles::caption, colors::bad), 6);
        const Rect question = asks_to_replace ? cut_top(area, 38, control_gap) : Rect{};
        Rect row = cut_top(area, 38);
        const Rect action = cut_right(row, 104, control_gap);
        text_field(frame, row, name_id, name_, [this] { submit(); });
        if (asks_to_replace) draw_question(frame, question);
        button(frame, action,
               {.label = action_label(),
                .activate = [this] { submit(); },
                .enabled = !name_.empty() && !is_loading() && !asks_to_replace,
                .kind = ButtonSpec::Kind::primary,
                .id = "Choose"});
        frame.shortcut("Ctrl+V", [this] { paste_.ask(host_.platform); });
        frame.shortcut("Ctrl+A", [this] { name_.clear(); });
        frame.controls().set_default_focus(name_id);
    }

    Host& host_;
    FileRequest request_;
    core::Path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string picked_; ///< The name as a tap put it there, which doesn't narrow the list.
    bool lists_all_ = false;
    core::Path previewed_;
    core::Pending<std::shared_ptr<const core::Picture>> previewing_;
    std::shared_ptr<const core::Picture> preview_;
    AwaitedPaste paste_;
    core::Path asked_about_; ///< The file that saving would replace.
    core::Path chosen_;
    core::Pending<FileRequest::Then> using_;
    std::string trouble_;
};

} // namespace

DialogPtr file_chooser(Host& host, FileRequest request) {
    return std::make_unique<FileChooser>(host, std::move(request));
}

} // namespace gridplay::ui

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

    bool is_loading() const override { return using_.active(); }

    bool update() override {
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
        return wanted.empty() ||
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
            if (!name.starts_with('.') && (is_file ? is_wanted(name) : listing->is_directory(error)))
                entries_.push_back({is_file, lower_case(name), name});
        }
        std::sort(entries_.begin(), entries_.end());
        scroll().scroll_to(0);
    }

    core::Path typed_path() const {
        return name_.starts_with("~/") ? core::home_folder() / name_.substr(2) : folder_ / name_;
    }

    void submit() {
        std::error_code ignored;
        const core::Path path = typed_path();
        if (fs::is_directory(path, ignored)) {
            name_ = request_.new_name;
            return enter(path);
        }
        if (saves() && fs::exists(path, ignored) && may_replace_ != path) {
            may_replace_ = path;
            return;
        }
        if (using_.active()) return;
        chosen_ = path;
        trouble_.clear();
        using_ =
            host_.workers.start(request_.budget, [use = request_.use, path, saves = saves()](core::Job& job) {
                core::refuse_special_file(path);
                if (!saves) core::open_for_reading(path);
                return use(path, job);
            });
        // Most files are instant, and then the very next key should find the screen that follows.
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
        label(frame, row, folder_.string(), styles::note, true);
    }

    void draw_body(Frame& frame, Rect& area) override {
        if (entries_.empty())
            centered_paragraph(frame, cut_top(area, 160), "Nothing to show in this folder.",
                               aligned(styles::note, Align::center));
        for_each_tile(frame, area, entries_.size(), 1, 30, 3, [&](std::size_t index, Rect box) {
            const Entry& entry = entries_[index];
            const auto choose = [this, entry] {
                if (!entry.is_file) return enter(folder_ / entry.name);
                name_ = entry.name;
                if (!saves()) submit();
            };
            draw_face(frame, box, frame.add({"Entry: " + entry.name, box, choose}),
                      entry.name == name_ ? colors::cell : colors::surface, 6);
            draw_icon(frame.canvas(), entry.is_file ? Icon::file : Icon::folder, cut_left(box, 38).center(),
                      entry.is_file ? colors::muted_text : colors::accent);
            label(frame, box, entry.name, styles::body);
        });
    }

    std::string action_label() const {
        if (is_loading()) return saves() ? "Saving…" : "Opening…";
        if (may_replace_ == typed_path()) return "Replace";
        return saves() ? "Save" : "Open";
    }

    void draw_bottom(Frame& frame, Rect& area) override {
        const bool asks_to_replace = may_replace_ == typed_path();
        cut_top(area, 8);
        paragraph(frame, area,
                  asks_to_replace && trouble_.empty() ? "There is already a file with that name." : trouble_,
                  colored(styles::caption, colors::bad), 6);
        Rect row = cut_top(area, 38);
        const Rect action = cut_right(row, 104, control_gap);
        text_field(frame, row, name_id, name_, [this] { submit(); });
        button(frame, action,
               {.label = action_label(),
                .activate = [this] { submit(); },
                .enabled = !name_.empty() && !is_loading(),
                .kind = ButtonSpec::Kind::primary,
                .id = "Choose"});
        frame.shortcut("Ctrl+V", [this] { name_ += trim(host_.platform.clipboard().substr(0, 4096)); });
        frame.shortcut("Ctrl+A", [this] { name_.clear(); });
        frame.controls().set_default_focus(name_id);
    }

    Host& host_;
    FileRequest request_;
    core::Path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    core::Path may_replace_;
    core::Path chosen_;
    core::Pending<FileRequest::Then> using_;
    std::string trouble_;
};

} // namespace

DialogPtr file_chooser(Host& host, FileRequest request) {
    return std::make_unique<FileChooser>(host, std::move(request));
}

} // namespace gridplay::ui

#include "app/ui/dialogs/dialog.hpp"

namespace gridplay::ui {

namespace {

class TextDialog : public Dialog {
public:
    TextDialog(Host& host, TextRequest request)
        : Dialog(request.title, {}), host_(host), request_(std::move(request)) {}

private:
    void draw_body(Frame& frame, Rect& area) override {
        paragraph(frame, area, request_.help, styles::note, 10);
        text_field(frame, cut_top(area, 38, 10), "Text", request_.text, [this] { accept(); });
        Rect row = cut_top(area, 38);
        button(frame, cut_right(row, 100, control_gap),
               {.label = "Use it",
                .activate = [this] { accept(); },
                .enabled = !trim(request_.text).empty(),
                .kind = ButtonSpec::Kind::primary});
        button(frame, cut_right(row, 100), {"Paste", [this] { paste(); }, "Ctrl+V"});
        frame.shortcut("Ctrl+A", [this] { request_.text.clear(); });
        frame.controls().set_default_focus("Text");
    }

    void paste() {
        constexpr std::size_t longest = 1 << 16;
        request_.text = trim(host_.platform.clipboard().substr(0, longest));
    }

    void accept() {
        if (trim(request_.text).empty()) return;
        close();
        request_.use(std::string{trim(request_.text)});
    }

    Host& host_;
    TextRequest request_;
};

} // namespace

DialogPtr text_dialog(Host& host, TextRequest request) {
    return std::make_unique<TextDialog>(host, std::move(request));
}

} // namespace gridplay::ui

#include "app/ui/dialogs/awaited_paste.hpp"
#include "app/ui/dialogs/dialog.hpp"

namespace gridplay::ui {

namespace {

class TextDialog : public Dialog {
public:
    TextDialog(Host& host, TextRequest request)
        : Dialog(request.title, {}), host_(host), request_(std::move(request)) {}

    bool is_loading() const override { return paste_.is_waiting(); }

    bool update() override {
        constexpr std::size_t longest = 1 << 16;
        const std::optional<std::string> pasted = paste_.take(longest);
        if (pasted) request_.text = *pasted;
        return pasted.has_value();
    }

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
        button(frame, cut_right(row, 100), {"Paste", [this] { paste_.ask(host_.platform); }, "Ctrl+V"});
        frame.shortcut("Ctrl+A", [this] { request_.text.clear(); });
        frame.controls().set_default_focus("Text");
    }

    void accept() {
        if (trim(request_.text).empty()) return;
        close();
        request_.use(std::string{trim(request_.text)});
    }

    Host& host_;
    TextRequest request_;
    AwaitedPaste paste_;
};

} // namespace

DialogPtr text_dialog(Host& host, TextRequest request) {
    return std::make_unique<TextDialog>(host, std::move(request));
}

} // namespace gridplay::ui

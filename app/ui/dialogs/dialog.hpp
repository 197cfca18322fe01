#pragma once

#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/kit/scroll_area.hpp"

namespace gridplay::ui {

/// A card over the screen, with a title, a body that scrolls if it must, and parts that stay put.
class Dialog : public Layer {
public:
    void draw(Frame& frame) final;

protected:
    struct Shape {
        float width = 520;
        /// As tall as there is room for, so that it holds still while its content changes.
        bool tall = false;
    };

    Dialog(std::string title, Shape shape) : title_(std::move(title)), shape_(shape) {}

    /// Each cuts what it uses off the top of `area`.
    virtual void draw_top(Frame& /*frame*/, Rect& /*area*/) {}
    virtual void draw_body(Frame& frame, Rect& area) = 0;
    virtual void draw_bottom(Frame& /*frame*/, Rect& /*area*/) {}

    /// Draws a setting's name, and returns the place for its control.
    static Rect setting_row(Frame& frame, Rect& area, std::string_view name, std::string_view help = "");
    static void section_heading(Frame& frame, Rect& area, std::string_view text);

    ScrollArea& scroll() { return scroll_; }

private:
    std::string title_;
    Shape shape_;
    ScrollArea scroll_;
};

} // namespace gridplay::ui

#pragma once

#include "app/ui/kit/frame.hpp"

namespace gridplay::ui {

namespace styles {
inline constexpr TextStyle title{22, colors::text, Weight::bold, Align::left};
inline constexpr TextStyle heading{18, colors::text, Weight::bold, Align::left};
inline constexpr TextStyle label{15, colors::text, Weight::medium, Align::left};
inline constexpr TextStyle body{15, colors::text, Weight::regular, Align::left};
inline constexpr TextStyle note{14, colors::muted_text, Weight::regular, Align::left};
inline constexpr TextStyle caption{13, colors::muted_text, Weight::regular, Align::left};
} // namespace styles

constexpr TextStyle aligned(TextStyle style, Align align) {
    style.align = align;
    return style;
}

constexpr TextStyle colored(TextStyle style, Color color) {
    style.color = color;
    return style;
}

constexpr TextStyle sized(TextStyle style, float size) {
    style.size = size;
    return style;
}

/// One line, cut short with an ellipsis if it is too long. A path keeps its end.
void label(Frame& frame, Rect box, std::string_view text, const TextStyle& style, bool keep_end = false);

/// Broken into lines from the top of `area`, which loses the height that they take.
void paragraph(Frame& frame, Rect& area, std::string_view text, const TextStyle& style, float gap_after = 0);

/// Broken into lines in the middle of the box, and made smaller if that many don't fit.
void centered_paragraph(Frame& frame, Rect box, std::string_view text, TextStyle style);

} // namespace gridplay::ui

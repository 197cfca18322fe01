#include "app/ui/kit/text.hpp"

#include "core/text/unicode.hpp"

namespace gridplay::ui {

namespace {

constexpr float line_spacing = 1.4F;

/// The most letters from one end that pass `fits`, and at least one.
std::string_view longest_part(std::string_view text, bool from_end,
                              const std::function<bool(std::string_view)>& fits) {
    constexpr std::size_t most_letters = 600;
    std::vector<std::string_view> parts;
    if (from_end) {
        for (std::string_view before = text; !before.empty() && parts.size() < most_letters;) {
            before = core::without_last_letter(before);
            parts.push_back(text.substr(before.size()));
        }
    } else {
        for (const std::size_t end : core::letter_ends(text, most_letters))
            parts.push_back(text.substr(0, end));
    }
    return parts.empty() ? text : *(std::partition_point(parts.begin() + 1, parts.end(), fits) - 1);
}

std::vector<std::string_view> lines_of(const Frame& frame, std::string_view text, float width,
                                       const TextStyle& style) {
    const auto fits = [&](std::string_view part) { return frame.width_of(part, style) <= width; };
    std::vector<std::string_view> lines;
    for (std::string_view rest : split(text, '\n')) {
        do {
            std::string_view line = longest_part(rest, false, fits);
            const std::size_t space = rest.rfind(' ', line.size());
            if (line.size() < rest.size() && space != std::string_view::npos && space > 0)
                line = rest.substr(0, space);
            lines.push_back(line);
            rest = trim(rest.substr(line.size()));
        } while (!rest.empty());
    }
    return lines;
}

} // namespace

void label(Frame& frame, Rect box, std::string_view text, const TextStyle& style, bool keep_end) {
    // Shrinking a little reads better than losing a word.
    const auto fits = [&](std::string_view part) { return frame.width_of(part, style) * 0.9F <= box.width; };
    if (fits(text)) return frame.canvas().text(text, box, style);
    const auto shortened = [&](std::string_view part) {
        return keep_end ? concat("…", part) : concat(trim(part), "…");
    };
    const std::string_view kept = longest_part(text, keep_end, [&](std::string_view part) {
        return frame.width_of(shortened(part), style) <= box.width;
    });
    frame.canvas().text(shortened(kept), box, style);
}

void paragraph(Frame& frame, Rect& area, std::string_view text, const TextStyle& style, float gap_after) {
    if (text.empty()) return;
    for (const std::string_view line : lines_of(frame, text, area.width, style)) {
        frame.canvas().text(line, cut_top(area, style.size * line_spacing), style);
    }
    cut_top(area, gap_after);
}

void centered_paragraph(Frame& frame, Rect box, std::string_view text, TextStyle style) {
    constexpr float smallest = 12;
    const auto room = [&] {
        return std::max<std::size_t>(
            1, static_cast<std::size_t>(std::max(box.height, 0.0F) / (style.size * 1.25F)));
    };
    while (style.size > smallest && lines_of(frame, text, box.width, style).size() > room()) --style.size;
    std::vector<std::string_view> lines = lines_of(frame, text, box.width, style);
    if (lines.size() > room()) {
        lines.resize(room());
        lines.back() = text.substr(static_cast<std::size_t>(lines.back().data() - text.data()));
    }
    // As narrow as the same number of lines allows, so that no word is left alone on the last.
    for (const float part : {0.85F, 0.7F, 0.6F}) {
        if (lines.size() == 2 && lines_of(frame, text, box.width * part, style).size() == 2)
            lines = lines_of(frame, text, box.width * part, style);
    }
    const float pitch = std::min(style.size * line_spacing, box.height / static_cast<float>(lines.size()));
    Rect area = Rect::around(box.center(), box.width, pitch * static_cast<float>(lines.size()));
    for (const std::string_view line : lines) label(frame, cut_top(area, pitch), line, style);
}

} // namespace gridplay::ui

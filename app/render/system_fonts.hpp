#pragma once

#include <optional>
#include <string>

namespace gridplay::render {

struct FontFile {
    std::string path;
    int index;

    auto operator<=>(const FontFile&) const = default;
};

/// The installed font that the desktop would use for that character, if any has its outline.
std::optional<FontFile> system_font_for(char32_t code);

} // namespace gridplay::render

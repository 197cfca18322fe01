#pragma once

#include <optional>
#include <string>

namespace gridplay::render {

struct FontFile {
    std::string path;
    int index;

    bool operator<(const FontFile& other) const {
        return path != other.path ? path < other.path : index < other.index;
    }
};

/// The installed font that the desktop would use for that character, if any has its outline.
std::optional<FontFile> system_font_for(char32_t code);

} // namespace gridplay::render

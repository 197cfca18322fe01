#pragma once

#include <optional>
#include <string_view>

namespace gridplay::core {

/// A format that people bring by mistake, and what to do about it.
struct FileKind {
    std::string_view name; ///< "a PDF"
    std::string_view advice{};
};

/// Nothing for plain text, or for a format that isn't known.
std::optional<FileKind> kind_of_file(std::string_view bytes);

} // namespace gridplay::core

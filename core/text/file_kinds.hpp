#pragma once

#include <string>
#include <string_view>

// What libmagic makes of a file's first bytes.
namespace gridplay::core {

struct FileKind {
    std::string type; ///< "image/png", or `unknown_file_type`.
    std::string name; ///< "PNG image data"
};

inline constexpr std::string_view unknown_file_type = "application/octet-stream";

FileKind kind_of_file(std::string_view bytes);

/// How much of a text `charset_of` looks at.
inline constexpr std::size_t charset_sample_size = std::size_t{64} << 10U;

/// Such as "us-ascii", "utf-8", "utf-16le", "unknown-8bit" or "binary".
std::string charset_of(std::string_view bytes);

} // namespace gridplay::core

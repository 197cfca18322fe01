#pragma once

#include <string>
#include <string_view>

namespace gridplay::core {

/// Whether the bytes start like UTF-16 or UTF-32, which can't be cut into lines before they are decoded.
bool is_wide_encoding(std::string_view bytes);

/// Valid UTF-8 with no byte-order mark, from UTF-8, UTF-16, UTF-32 or, failing those, Windows-1252.
/// Throws `Error` for data that isn't text.
std::string decode_text(std::string bytes);

} // namespace gridplay::core

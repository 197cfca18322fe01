#pragma once

#include <string>
#include <string_view>

namespace gridplay::core {

/// Whether the bytes start with the mark of UTF-16 or UTF-32, which can't be cut into lines before they are
/// decoded.
bool is_wide_encoding(std::string_view bytes);

/// Throws an `Error` that names the file's kind if it is a picture, an archive, a document or the like.
void require_plain_text(std::string_view bytes);

/// Valid UTF-8 with no byte-order mark. Any 8-bit encoding but UTF-8 is read as Windows-1252. Throws `Error`
/// for data that isn't text.
std::string decode_text(std::string_view bytes);

/// Both of those, for a whole file.
std::string decode_file(std::string_view bytes);

} // namespace gridplay::core

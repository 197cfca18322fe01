#pragma once

#include <string>
#include <vector>

// Text for a terminal.
namespace gridplay::cli {

/// Broken into lines at spaces, with each line after the first indented.
std::string wrapped(std::string_view text, std::size_t indent = 0);

using TableRow = std::vector<std::string>;

/// Columns lined up, with no control characters. The last column wraps if asked.
std::string table(const std::vector<TableRow>& rows, std::size_t indent = 0, bool wrap_last = false);

} // namespace gridplay::cli

#pragma once

#include <string>
#include <string_view>

// Titles and labels come from plugins and files, so each kind of output has its own way to keep them plain
// text.
namespace gridplay::core {

/// Valid UTF-8 with no control character but the line break.
std::string printable(std::string_view text);

std::string xml_escaped(std::string_view text);

/// One CSV field, which no spreadsheet will run as a formula.
std::string csv_field(std::string_view text);

} // namespace gridplay::core

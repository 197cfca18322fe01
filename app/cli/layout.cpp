#include "app/cli/layout.hpp"

#include "core/text/escape.hpp"
#include "core/text/unicode.hpp"

#include <gridplay/text/text.hpp>

namespace gridplay::cli {

namespace {

constexpr std::size_t page_width = 100;

} // namespace

std::string wrapped(std::string_view text, std::size_t indent) {
    std::string lines;
    std::size_t column = indent;
    for (const std::string_view word : split(text, ' ')) {
        if (column > indent) {
            const bool fits = column + 1 + core::columns_of(word) <= page_width;
            lines += fits ? " " : '\n' + std::string(indent, ' ');
            column = fits ? column + 1 : indent;
        }
        lines += word;
        column += core::columns_of(word);
    }
    return lines;
}

std::string table(const std::vector<TableRow>& rows, std::size_t indent, bool wrap_last) {
    constexpr std::size_t gap = 2;
    const auto one_line = [](const std::string& cell) {
        std::string line = core::printable(cell);
        std::replace(line.begin(), line.end(), '\n', ' ');
        return line;
    };
    std::vector<std::size_t> widths;
    for (const TableRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t index = 0; index < row.size(); ++index)
            widths[index] = std::max(widths[index], core::columns_of(one_line(row[index])));
    }
    std::string text;
    for (const TableRow& row : rows) {
        std::string line(indent, ' ');
        for (std::size_t index = 0; index + 1 < row.size(); ++index) {
            const std::string cell = one_line(row[index]);
            line.append(cell).append(widths[index] + gap - core::columns_of(cell), ' ');
        }
        line += wrap_last ? wrapped(one_line(row.back()), core::columns_of(line)) : one_line(row.back());
        text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

} // namespace gridplay::cli

#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridplay::core {

/// A row of some table, found without the pages that lead to it.
struct LooseRow {
    std::int64_t rowid = 0;
    /// A letter for each value: 't' for a text, 'n' for a number and '-' for NULL.
    std::string types{};
    std::vector<std::string> values{};
    /// False if its last values ran on to a page that is damaged, and are left out.
    bool is_whole = true;
};

/// Every row that can be read from the bytes of an SQLite file, however damaged, in the order of their
/// rowids. No row may have more than `most_columns`.
std::vector<LooseRow> loose_rows_in(std::string_view file, int most_columns);

} // namespace gridplay::core

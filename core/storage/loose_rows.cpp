// An SQLite file is a series of pages, and each table is a tree of them with its rows in the leaves. One bad
// page hides all that lie below it. So each leaf is read by itself, as if it were the root of a table, and
// SQLite still does the decoding. The offsets are from https://sqlite.org/fileformat.html.

#include "core/storage/loose_rows.hpp"

#include "core/storage/sqlite.hpp"

#include <bit>
#include <set>

namespace gridplay::core {

namespace {

constexpr std::size_t page_size_offset = 16;
constexpr std::size_t page_count_offset = 28;
constexpr std::size_t free_list_offset = 32;
constexpr char table_leaf_type = 13;

class Pages {
public:
    explicit Pages(std::string_view file) : file_(file) {
        constexpr std::size_t smallest_size = 512;
        const std::size_t stated_size = number_at(page_size_offset, 2);
        has_header_ = file.starts_with("SQLite format 3") && stated_size >= smallest_size &&
                      std::has_single_bit(stated_size);
        if (has_header_) size_ = stated_size;
    }

    std::size_t size() const { return size_; }
    /// A last page that is cut short doesn't count.
    std::size_t count() const { return file_.size() / size_; }
    std::string_view after_the_first() const { return file_.substr(size_, (count() - 1) * size_); }
    bool is_table_leaf(std::size_t page) const { return file_[start_of(page)] == table_leaf_type; }

    /// They may still hold rows that were deleted. Each page of their list starts with the next one's number
    /// and a count, and then has that many pages' numbers.
    std::set<std::size_t> free_pages() const {
        std::set<std::size_t> free;
        std::size_t list = has_header_ ? number_at(free_list_offset) : 0;
        for (; list > 1 && list <= count() && free.insert(list).second; list = number_at(start_of(list))) {
            const std::size_t listed = number_at(start_of(list) + 4);
            if (listed > size_ / 4 - 2) break;
            for (std::size_t index = 0; index < listed; ++index)
                free.insert(number_at(start_of(list) + 8 + 4 * index));
        }
        return free;
    }

private:
    /// Pages are numbered from 1.
    std::size_t start_of(std::size_t page) const { return (page - 1) * size_; }

    std::size_t number_at(std::size_t offset, std::size_t length = 4) const {
        std::size_t number = 0;
        for (const char byte : file_.substr(std::min(offset, file_.size()), length))
            number = number * 256 + static_cast<unsigned char>(byte);
        return number;
    }

    std::string_view file_;
    bool has_header_ = false;
    std::size_t size_ = 4096;
};

std::string column_names(int count) {
    std::string names = "c0";
    for (int column = 1; column < count; ++column) names += concat(", c", column);
    return names;
}

/// The same pages behind a sound first one, which knows of one table, `leaf`.
Sqlite with_new_first_page(const Pages& pages, int columns) {
    Sqlite blank;
    blank.run(concat("PRAGMA page_size = ", pages.size()));
    blank.run(concat("CREATE TABLE leaf (", column_names(columns), ')'));
    std::string image = blank.image().substr(0, pages.size());
    // With no count of pages, SQLite goes by the file's size.
    image.replace(page_count_offset, 4, 4, '\0');
    image += pages.after_the_first();
    Sqlite sqlite = Sqlite::from_image(image);
    sqlite.run("PRAGMA cell_size_check = ON");
    return sqlite;
}

void make_root(Sqlite& sqlite, std::size_t page) {
    sqlite.run("PRAGMA writable_schema = ON");
    sqlite.run("UPDATE sqlite_master SET rootpage = ?", {static_cast<std::int64_t>(page)});
    sqlite.run("PRAGMA writable_schema = RESET");
}

/// As many of its first columns as can be read.
LooseRow read_loose_row(Sqlite& sqlite, std::int64_t rowid, int most_columns) {
    LooseRow row{rowid};
    for (int columns = most_columns; columns > 0; --columns) {
        const auto take = [&](const Sqlite::Row& found) {
            for (int column = 0; column < columns; ++column) {
                row.types += found.is_null(column) ? '-' : found.is_text(column) ? 't' : 'n';
                row.values.push_back(found.text(column));
            }
        };
        try {
            sqlite.run(concat("SELECT ", column_names(columns), " FROM leaf WHERE rowid = ?"), {rowid}, take);
            break;
        } catch (const DamagedDatabase&) {
            row.is_whole = false;
        }
    }
    row.types.resize(row.types.find_last_not_of('-') + 1);
    row.values.resize(row.types.size());
    return row;
}

} // namespace

std::vector<LooseRow> loose_rows_in(std::string_view file, int most_columns) {
    const Pages pages{file};
    if (pages.count() < 2) return {};
    const std::set<std::size_t> free_pages = pages.free_pages();
    Sqlite sqlite = with_new_first_page(pages, most_columns);
    std::vector<LooseRow> rows;
    for (std::size_t page = 2; page <= pages.count(); ++page) {
        if (!pages.is_table_leaf(page) || free_pages.contains(page)) continue;
        make_root(sqlite, page);
        std::vector<std::int64_t> rowids;
        try {
            sqlite.run("SELECT rowid FROM leaf", {},
                       [&](const Sqlite::Row& row) { rowids.push_back(row.integer(0)); });
        } catch (const DamagedDatabase&) {
            // The rows before the damage still count.
        }
        for (const std::int64_t rowid : rowids) rows.push_back(read_loose_row(sqlite, rowid, most_columns));
    }
    std::stable_sort(rows.begin(), rows.end(),
                     [](const LooseRow& a, const LooseRow& b) { return a.rowid < b.rowid; });
    return rows;
}

} // namespace gridplay::core

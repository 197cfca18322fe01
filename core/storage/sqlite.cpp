#include "core/storage/sqlite.hpp"

#include <sqlite3.h>

namespace gridplay::core {

std::int64_t Sqlite::Row::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

double Sqlite::Row::real(int column) const {
    return sqlite3_column_double(statement_, column);
}

std::string Sqlite::Row::text(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
    return bytes != nullptr
               ? std::string{bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))}
               : "";
}

bool Sqlite::Row::is_null(int column) const {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

bool Sqlite::Row::is_text(int column) const {
    return sqlite3_column_type(statement_, column) == SQLITE_TEXT;
}

Sqlite::Sqlite(const Path& file, double longest_wait) : connection_(nullptr, &sqlite3_close) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(file.c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
    connection_.reset(opened);
    check(code);
    sqlite3_busy_timeout(opened, static_cast<int>(longest_wait * 1000));
}

void Sqlite::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) throw DamagedDatabase(sqlite3_errstr(code));
    if (code == SQLITE_BUSY) throw BusyDatabase("another program has it locked");
    throw MachineError(code == SQLITE_ERROR ? sqlite3_errmsg(connection_.get()) : sqlite3_errstr(code));
}

Sqlite Sqlite::from_image(std::string_view bytes) {
    Sqlite sqlite;
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size() + 1));
    if (copy == nullptr) throw std::bad_alloc{};
    std::copy(bytes.begin(), bytes.end(), copy);
    sqlite.check(sqlite3_deserialize(sqlite.connection_.get(), "main", copy, std::ssize(bytes),
                                     std::ssize(bytes),
                                     SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    return sqlite;
}

Sqlite Sqlite::copy_in_memory() {
    Sqlite copy;
    sqlite3_backup* backup = sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
    if (backup == nullptr) throw MachineError(sqlite3_errmsg(copy.connection_.get()));
    constexpr int every_page = -1;
    const int code = sqlite3_backup_step(backup, every_page);
    sqlite3_backup_finish(backup);
    check(code);
    return copy;
}

std::string Sqlite::image() {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes{
        sqlite3_serialize(connection_.get(), "main", &size, 0), &sqlite3_free};
    if (!bytes) throw MachineError("it can't be copied");
    return {bytes.get(), bytes.get() + size};
}

void Sqlite::run(std::string_view sql, const std::vector<Value>& values,
                 const std::function<void(const Row&)>& visit) {
    sqlite3_stmt* statement = nullptr;
    check(
        sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner{statement, &sqlite3_finalize};
    int place = 0;
    for (const Value& value : values) {
        ++place;
        if (const auto* integer = std::get_if<std::int64_t>(&value))
            check(sqlite3_bind_int64(statement, place, *integer));
        if (const auto* real = std::get_if<double>(&value))
            check(sqlite3_bind_double(statement, place, *real));
        if (const auto* text = std::get_if<std::string_view>(&value)) {
            check(sqlite3_bind_text(statement, place, text->empty() ? "" : text->data(),
                                    static_cast<int>(text->size()), SQLITE_STATIC));
        }
    }
    int code = SQLITE_ROW;
    while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
        if (visit) visit(Row{statement});
    }
    check(code);
}

std::optional<std::string> Sqlite::text(std::string_view sql, const std::vector<Value>& values) {
    std::optional<std::string> first;
    run(sql, values, [&](const Row& row) {
        if (!first) first = row.text(0);
    });
    return first;
}

std::int64_t Sqlite::integer(std::string_view sql, const std::vector<Value>& values) {
    return to_number<std::int64_t>(text(sql, values).value_or("")).value_or(0);
}

void Sqlite::transaction(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

} // namespace gridplay::core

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

Sqlite::Sqlite(const Path& file) : connection_(nullptr, &sqlite3_close) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open(file.c_str(), &opened);
    connection_.reset(opened);
    check(code);
    // Another window may be in the middle of a write.
    constexpr int patience_milliseconds = 5000;
    sqlite3_busy_timeout(opened, patience_milliseconds);
}

void Sqlite::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
    // The statements are fixed and tested, so a plain error means that a table is gone or changed.
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
        throw DamagedDatabase(sqlite3_errmsg(connection_.get()));
    throw MachineError(sqlite3_errstr(code));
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

#pragma once

#include "core/errors.hpp"
#include "core/system/files.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace gridplay::core {

/// The file is not a sound database.
class DamagedDatabase : public MachineError {
public:
    using MachineError::MachineError;
};

/// Another program holds the database for now.
class BusyDatabase : public MachineError {
public:
    using MachineError::MachineError;
};

/// An SQLite connection. Values are always bound, never spliced into the SQL. It throws `MachineError`.
class Sqlite {
public:
    using Value = std::variant<std::int64_t, double, std::string_view>;

    static Value flag(bool set) { return std::int64_t{set ? 1 : 0}; }

    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
        std::int64_t integer(int column) const;
        double real(int column) const;
        std::string text(int column) const;
        bool is_null(int column) const;
        bool is_text(int column) const;

    private:
        sqlite3_stmt* statement_;
    };

    /// A new database in memory.
    Sqlite() : Sqlite(":memory:", 0) {}
    /// The file must exist. A call waits this long for another program's lock, then throws `BusyDatabase`.
    Sqlite(const Path& file, double longest_wait);

    /// A database in memory with a copy of a file's bytes, which aren't checked.
    static Sqlite from_image(std::string_view bytes);

    Sqlite copy_in_memory();
    /// The bytes of the database as a file.
    std::string image();

    void run(std::string_view sql, const std::vector<Value>& values = {},
             const std::function<void(const Row&)>& visit = {});

    /// The first value that a query gives, if it gives any.
    std::optional<std::string> text(std::string_view sql, const std::vector<Value>& values = {});
    std::int64_t integer(std::string_view sql, const std::vector<Value>& values = {});

    /// All of `work` happens, or none.
    void transaction(const std::function<void()>& work);

private:
    void check(int code) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

} // namespace gridplay::core

#pragma once

#include "core/errors.hpp"
#include "core/system/files.hpp"

#include <functional>
#include <memory>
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

/// An SQLite connection. Values are always bound, never spliced into the SQL. It throws `MachineError`.
class Sqlite {
public:
    using Value = std::variant<std::int64_t, double, std::string_view>;

    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
        std::int64_t integer(int column) const;
        double real(int column) const;
        std::string text(int column) const;

    private:
        sqlite3_stmt* statement_;
    };

    explicit Sqlite(const Path& file);

    void run(std::string_view sql, const std::vector<Value>& values = {},
             const std::function<void(const Row&)>& visit = {});

    /// All of `work` happens, or none.
    void transaction(const std::function<void()>& work);

private:
    void check(int code) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

} // namespace gridplay::core

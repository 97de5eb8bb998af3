#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QByteArrayView>
#include <QString>
#include <QStringList>
#include <QVariant>
#include <QVariantList>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace gynseg {

/// A row's number in its table. 0 stands for none, and is stored as NULL.
using Id = qint64;

/// The file is no database, or no sound one.
class DamagedDatabase : public Error {
public:
    using Error::Error;
};

/// One SQLite file. Any thread may use it; they take turns. Every call throws Error on failure.
class Database {
public:
    using Row = QVariantList;

    /// The row that a scan is on.
    class Cursor {
    public:
        explicit Cursor(sqlite3_stmt* statement) : m_statement(statement) {}
        qint64 number(int column) const;
        /// Of text or a blob; valid until the next row.
        QByteArrayView bytes(int column) const;
        QString text(int column) const { return QString::fromUtf8(bytes(column)); }
        QVariant value(int column) const;
        int size() const;

    private:
        sqlite3_stmt* m_statement;
    };

    /// Opens the file and brings it up to the last of `migrations`, which are SQL resources in
    /// order; `beforeUpgrade` is called first if it holds an older format. A file from a newer
    /// gynseg is refused untouched.
    Database(const QString& path, const QStringList& migrations,
             const std::function<void(Database&)>& beforeUpgrade = {});
    /// In whatever format it has, for copying.
    static std::unique_ptr<Database> asStored(const QString& path)
    {
        return std::make_unique<Database>(path, QStringList());
    }
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Values are bound to the statement's `?`s, so users' text is never SQL.
    std::vector<Row> rows(const std::string& sql, const QVariantList& values = {});
    /// For many rows, which it does not copy. `visit` must not use the database.
    void scan(const std::string& sql, const QVariantList& values,
              const std::function<void(const Cursor&)>& visit);
    /// The first column of the first row; invalid if there is none.
    QVariant value(const std::string& sql, const QVariantList& values = {});
    /// The new row's id.
    Id insert(const std::string& sql, const QVariantList& values);
    void run(const std::string& sql, const QVariantList& values = {}) { rows(sql, values); }

    /// Commits what `change` does, or nothing if it throws. Calls may nest.
    void write(const std::function<void()>& change);

    /// A consistent copy with this file's permissions, whole or absent.
    void copyTo(const QString& path);
    /// Takes over all that `source` holds, in one transaction.
    void replaceWith(Database& source);

private:
    void connect(int flags);
    void check(int status);
    void runScript(const QByteArray& sql);
    void migrate(const QStringList& migrations,
                 const std::function<void(Database&)>& beforeUpgrade);

    QString m_path;
    std::recursive_mutex m_mutex;
    bool m_broken = false; ///< its file may be a handle to a share that has gone
    int m_depth = 0;       ///< of nested writes
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> m_statements;
};

inline QVariant orNull(Id id)
{
    return id == 0 ? QVariant() : QVariant(id);
}

inline QVariant orNull(const std::optional<double>& value)
{
    return value ? QVariant(*value) : QVariant();
}

inline QVariant orNull(const QString& text)
{
    return text.isEmpty() ? QVariant() : QVariant(text);
}

/// A column that may be NULL.
inline std::optional<double> optionalNumber(const QVariant& value)
{
    return value.isValid() ? std::optional(value.toDouble()) : std::nullopt;
}

QString newUuid();
/// UTC, in ISO 8601.
QString timestamp();

} // namespace gynseg

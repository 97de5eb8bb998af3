#pragma once

#include <QVariant>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

struct sqlite3;
struct sqlite3_stmt;

namespace gynseg {

/// A row's number in its table. 0 stands for none, and is stored as NULL.
using Id = qint64;

/// One SQLite file. Any thread may use it; they take turns. Every call throws Error on failure.
class Database {
public:
    using Row = QVariantList;

    /// Opens the file and brings it up to the last of `migrations`, which are SQL resources in
    /// order. A file from a newer gynseg is refused untouched.
    Database(const QString& path, const QStringList& migrations);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Values are bound to the statement's `?`s, so users' text is never SQL.
    std::vector<Row> rows(const std::string& sql, const QVariantList& values = {});
    /// The first column of the first row; invalid if there is none.
    QVariant value(const std::string& sql, const QVariantList& values = {});
    /// The new row's id.
    Id insert(const std::string& sql, const QVariantList& values);
    void run(const std::string& sql, const QVariantList& values = {}) { rows(sql, values); }

    /// Commits what `change` does, or nothing if it throws. Calls may nest.
    void write(const std::function<void()>& change);

private:
    void check(int status) const;
    void runScript(const QByteArray& sql);
    void migrate(const QStringList& migrations);

    QString m_path;
    std::recursive_mutex m_mutex;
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

QString newUuid();
/// UTC, in ISO 8601.
QString timestamp();

} // namespace gynseg

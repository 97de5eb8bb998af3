#include "core/study/database.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <sqlite3.h>

#include <QDateTime>
#include <QScopeGuard>
#include <QUuid>

namespace gynseg {
namespace {

int bind(sqlite3_stmt* statement, int index, const QVariant& value)
{
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        return sqlite3_bind_null(statement, index);
    case QMetaType::Double:
        return sqlite3_bind_double(statement, index, value.toDouble());
    case QMetaType::QByteArray: {
        const QByteArray bytes = value.toByteArray();
        return sqlite3_bind_blob64(statement, index, bytes.constData(), bytes.size(),
                                   SQLITE_TRANSIENT);
    }
    case QMetaType::QString: {
        const QByteArray text = value.toString().toUtf8();
        return sqlite3_bind_text64(statement, index, text.constData(), text.size(),
                                   SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    default:
        return sqlite3_bind_int64(statement, index, value.toLongLong());
    }
}

QVariant columnOf(sqlite3_stmt* statement, int index)
{
    const int type = sqlite3_column_type(statement, index);
    if (type == SQLITE_NULL)
        return {};
    if (type == SQLITE_INTEGER)
        return qint64(sqlite3_column_int64(statement, index));
    if (type == SQLITE_FLOAT)
        return sqlite3_column_double(statement, index);
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, index));
    const int size = sqlite3_column_bytes(statement, index);
    return type == SQLITE_TEXT ? QVariant(QString::fromUtf8(data, size)) : QByteArray(data, size);
}

} // namespace

Database::Database(const QString& path, const QStringList& migrations)
    : m_path(path), m_connection(nullptr, sqlite3_close)
{
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(path.toUtf8().constData(), &connection,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, 60'000);
    // The default rollback journal stays: studies live on network shares, where WAL is unsafe.
    runScript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;");
    migrate(migrations);
}

Database::~Database() = default;

void Database::migrate(const QStringList& migrations)
{
    const auto version = [&] { return value("PRAGMA user_version").toInt(); };
    if (version() > migrations.size())
        throw Error(Text::tr("'%1' was made by a newer gynseg. Upgrade to open it.").arg(m_path));
    if (version() == migrations.size())
        return;
    write([&] {
        for (int next = version(); next < migrations.size(); ++next) {
            runScript(readFile(migrations[next]));
            runScript("PRAGMA user_version = " + QByteArray::number(next + 1));
        }
    });
}

std::vector<Database::Row> Database::rows(const std::string& sql, const QVariantList& values)
{
    const std::scoped_lock lock(m_mutex);
    auto& prepared = m_statements.try_emplace(sql, nullptr, sqlite3_finalize).first->second;
    sqlite3_stmt* statement = prepared.get();
    if (!statement) {
        check(sqlite3_prepare_v2(m_connection.get(), sql.c_str(), -1, &statement, nullptr));
        prepared.reset(statement);
    }
    const auto reset = qScopeGuard([&] { sqlite3_reset(statement); });
    for (int i = 0; i < values.size(); ++i)
        check(bind(statement, i + 1, values[i]));

    std::vector<Row> result;
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        Row& row = result.emplace_back(sqlite3_column_count(statement));
        for (int i = 0; i < row.size(); ++i)
            row[i] = columnOf(statement, i);
    }
    check(status);
    return result;
}

QVariant Database::value(const std::string& sql, const QVariantList& values)
{
    const std::vector<Row> result = rows(sql, values);
    return result.empty() ? QVariant() : result.front().front();
}

Id Database::insert(const std::string& sql, const QVariantList& values)
{
    return value(sql + " RETURNING id", values).toLongLong();
}

void Database::write(const std::function<void()>& change)
{
    const std::scoped_lock lock(m_mutex);
    const bool outermost = sqlite3_get_autocommit(m_connection.get()) != 0;
    // A plain BEGIN cannot wait for another process once it has read.
    runScript(outermost ? "BEGIN IMMEDIATE" : "SAVEPOINT nested");
    auto rollBack = qScopeGuard([&] {
        sqlite3_exec(m_connection.get(),
                     outermost ? "ROLLBACK" : "ROLLBACK TO nested; RELEASE nested", nullptr,
                     nullptr, nullptr);
    });
    change();
    runScript(outermost ? "COMMIT" : "RELEASE nested");
    rollBack.dismiss();
}

void Database::runScript(const QByteArray& sql)
{
    check(sqlite3_exec(m_connection.get(), sql.constData(), nullptr, nullptr, nullptr));
}

void Database::check(int status) const
{
    if (status == SQLITE_OK || status == SQLITE_DONE)
        return;
    QString remedy = Text::tr("Check the folder's free space and permissions.");
    if (status == SQLITE_BUSY)
        remedy = Text::tr("Try again when the other program has finished.");
    else if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        remedy = Text::tr("Restore the study from a backup.");
    throw Error(Text::tr("cannot use '%1' (%2). %3")
                    .arg(m_path, QString::fromUtf8(sqlite3_errmsg(m_connection.get())), remedy));
}

QString newUuid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString timestamp()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

} // namespace gynseg

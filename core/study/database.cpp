#include "core/study/database.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/study/storage_fault.h"

#include <sqlite3.h>

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QMetaType>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QStringList>
#include <QTemporaryDir>
#include <QThread>
#include <QUuid>
#include <QVariantList>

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

/// SQLite's own pauses grow, so that whoever has waited longest is the least likely to get in.
int waitForLock(void* /*context*/, int tries)
{
    constexpr int patience = 15'000; // about a minute
    QThread::usleep(QRandomGenerator::global()->bounded(500, 7500));
    return tries < patience;
}

} // namespace

qint64 Database::Cursor::number(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

QByteArrayView Database::Cursor::bytes(int column) const
{
    // One lookup for both calls, which SQLite allows on a connection without its own mutex.
    sqlite3_value* cell = sqlite3_column_value(m_statement, column);
    const auto* data = static_cast<const char*>(sqlite3_value_blob(cell));
    return {data, sqlite3_value_bytes(cell)};
}

QVariant Database::Cursor::value(int column) const
{
    const int type = sqlite3_column_type(m_statement, column);
    if (type == SQLITE_NULL)
        return {};
    if (type == SQLITE_INTEGER)
        return number(column);
    if (type == SQLITE_FLOAT)
        return sqlite3_column_double(m_statement, column);
    return type == SQLITE_TEXT ? QVariant(text(column)) : bytes(column).toByteArray();
}

int Database::Cursor::size() const
{
    return sqlite3_column_count(m_statement);
}

Database::Database(const QString& path, const QStringList& migrations,
                   const std::function<void(Database&)>& beforeUpgrade)
    : m_path(path), m_connection(nullptr, sqlite3_close)
{
    connect(SQLITE_OPEN_CREATE);
    if (!migrations.isEmpty())
        migrate(migrations, beforeUpgrade);
}

Database::~Database() = default;

void Database::connect(int flags)
{
    m_statements.clear();
    m_broken = true;
    sqlite3* connection = nullptr;
    const int status =
        sqlite3_open_v2(m_path.toUtf8().constData(), &connection,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | flags, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_handler(connection, waitForLock, nullptr);
    // A packet's file comes from elsewhere, and must not bring code with it.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    // The default rollback journal stays: studies live on network shares, where WAL is unsafe.
    // Removing the journal is what commits, and only EXTRA syncs the folder after that.
    runScript("PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
              "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON;");
    m_broken = false;
}

void Database::migrate(const QStringList& migrations,
                       const std::function<void(Database&)>& beforeUpgrade)
{
    const auto version = [&] { return value("PRAGMA user_version").toInt(); };
    if (version() > migrations.size() || version() < 0)
        throw Error(Text::tr("'%1' was made by a newer gynseg. Upgrade to open it.").arg(m_path));
    if (version() == migrations.size())
        return;
    if (version() > 0 && beforeUpgrade)
        beforeUpgrade(*this);
    write([&] {
        for (int next = version(); next < migrations.size(); ++next) {
            runScript(readFile(migrations[next]));
            runScript("PRAGMA user_version = " + QByteArray::number(next + 1));
        }
    });
}

void Database::scan(const std::string& sql, const QVariantList& values,
                    const std::function<void(const Cursor&)>& visit)
{
    const std::scoped_lock lock(m_mutex);
    if (m_broken && m_depth == 0)
        connect(0);
    // SQLite rolls back by itself on a full disk. What follows must not commit on its own.
    if (m_depth > 0 && sqlite3_get_autocommit(m_connection.get()) != 0)
        check(SQLITE_ABORT);
    auto& prepared = m_statements.try_emplace(sql, nullptr, sqlite3_finalize).first->second;
    sqlite3_stmt* statement = prepared.get();
    if (!statement) {
        check(sqlite3_prepare_v2(m_connection.get(), sql.c_str(), -1, &statement, nullptr));
        prepared.reset(statement);
    }
    const auto reset = qScopeGuard([&] { sqlite3_reset(statement); });
    for (int i = 0; i < values.size(); ++i)
        check(bind(statement, i + 1, values[i]));
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW)
        visit(Cursor(statement));
    check(status);
}

std::vector<Database::Row> Database::rows(const std::string& sql, const QVariantList& values)
{
    std::vector<Row> result;
    scan(sql, values, [&](const Cursor& cursor) {
        Row& row = result.emplace_back(cursor.size());
        for (int i = 0; i < row.size(); ++i)
            row[i] = cursor.value(i);
    });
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
    const bool outermost = m_depth == 0;
    // A plain BEGIN cannot wait for another process once it has read.
    run(outermost ? "BEGIN IMMEDIATE" : "SAVEPOINT nested");
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    auto rollBack = qScopeGuard([&] {
        sqlite3_exec(m_connection.get(),
                     outermost ? "ROLLBACK" : "ROLLBACK TO nested; RELEASE nested", nullptr,
                     nullptr, nullptr);
    });
    change();
    run(outermost ? "COMMIT" : "RELEASE nested");
    rollBack.dismiss();
}

void Database::copyTo(const QString& path)
{
    const auto partial = newTemporaryFolder(QFileInfo(path).path());
    const QString file = partial->filePath("copy");
    {
        Database copy(file, {});
        copy.replaceWith(*this);
    }
    QFile::setPermissions(file, QFile::permissions(m_path));
    std::filesystem::rename(toPath(file), toPath(path));
    syncFolder(QFileInfo(path).path());
}

void Database::replaceWith(Database& source)
{
    const std::scoped_lock lock(m_mutex, source.m_mutex);
    sqlite3_backup* backup =
        sqlite3_backup_init(m_connection.get(), "main", source.m_connection.get(), "main");
    if (!backup)
        check(sqlite3_errcode(m_connection.get()));
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    check(status);
}

void Database::runScript(const QByteArray& sql)
{
    check(sqlite3_exec(m_connection.get(), sql.constData(), nullptr, nullptr, nullptr));
}

void Database::check(int status)
{
    if (status == SQLITE_OK || status == SQLITE_DONE)
        return;
    m_broken |= status == SQLITE_IOERR || status == SQLITE_CANTOPEN || status == SQLITE_READONLY;
    QString remedy =
        Text::tr("Check that the folder is there, and its free space and permissions.");
    if (status == SQLITE_BUSY)
        remedy = Text::tr("Try again when the other program has finished.");
    else if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        remedy = Text::tr("Restore the study from a backup.");
    const char* cause = status == sqlite3_errcode(m_connection.get())
                            ? sqlite3_errmsg(m_connection.get())
                            : sqlite3_errstr(status);
    const QString message =
        Text::tr("cannot use '%1' (%2). %3").arg(m_path, QString::fromUtf8(cause), remedy);
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB)
        throw DamagedDatabase(message);
    if (m_broken || status == SQLITE_FULL || status == SQLITE_BUSY)
        throw StorageFault(message);
    throw Error(message);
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

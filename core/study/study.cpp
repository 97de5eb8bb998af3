#include "core/study/study.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/study/snapshots.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QJsonValue>
#ifdef Q_OS_UNIX
#include <pwd.h>
#include <unistd.h>
#endif

namespace gynseg {

Study::Study(const QString& folder)
    : m_folder(QDir(folder).absolutePath()),
      m_database(m_folder + "/study.sqlite",
                 {":/schema/study-1.sql", ":/schema/study-2.sql", ":/schema/study-3.sql"},
                 [this](Database& older) { takeSnapshot(m_folder, older, true); }),
      m_images(m_folder + "/images"), m_models(m_folder + "/models"), m_reader(currentUser())
{
    actAs(setting(packetReaderSetting).toString());
}

void Study::actAs(const QString& reader)
{
    if (!reader.trimmed().isEmpty())
        m_reader = reader.trimmed();
}

bool Study::exists(const QString& folder)
{
    return QFile::exists(folder + "/study.sqlite");
}

std::shared_ptr<Study> Study::open(const QString& folder)
{
    if (!exists(folder))
        throw Error(Text::tr("'%1' is not a study. Check the path, or import images to make one.")
                        .arg(folder));
    return std::shared_ptr<Study>(new Study(folder));
}

std::shared_ptr<Study> Study::openOrCreate(const QString& folder)
{
    if (QFile::exists(folder) && !QDir(folder).isEmpty() && !exists(folder)) {
        throw Error(Text::tr("'%1' holds other files and no study. Choose a new or empty folder.")
                        .arg(folder));
    }
    makeFolder(folder);
    return std::shared_ptr<Study>(new Study(folder));
}

QVariant Study::setting(const QString& key)
{
    return m_database.value("SELECT value FROM settings WHERE key = ?", {key});
}

void Study::setSetting(const QString& key, const QVariant& value)
{
    write([&] { m_database.run("REPLACE INTO settings VALUES (?, ?)", {key, value}); });
}

Id nextId(Study& study, const QString& table)
{
    return std::max(
        study.setting("next id of " + table).toLongLong(),
        study.database().value("SELECT max(id) FROM " + table.toStdString()).toLongLong() + 1);
}

void reserveIds(Study& study, Id cases, Id patients)
{
    study.setSetting("next id of cases", std::max(cases, nextId(study, "cases")));
    study.setSetting("next id of patients", std::max(patients, nextId(study, "patients")));
}

QString currentUser()
{
    static const QString name = [] {
#ifdef Q_OS_UNIX
        const passwd* account = getpwuid(getuid());
        return account ? QString::fromLocal8Bit(account->pw_name) : QString::number(getuid());
#else
        return qEnvironmentVariable("USERNAME");
#endif
    }();
    return name;
}

QString toJsonText(const QJsonValue& value)
{
    return value.toJson(QJsonValue::JsonFormat::Compact);
}

QString toJsonText(const QJsonObject& object)
{
    return toJsonText(QJsonValue(object));
}

QJsonObject fromJsonText(const QString& text)
{
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

} // namespace gynseg

#pragma once

#include "core/study/database.h"
#include "core/study/file_store.h"

#include <QJsonObject>
#include <QJsonValue>

namespace gynseg {

/// An open study folder. Any thread may use it, and other processes may have it open too. The
/// other headers of this folder hold its queries, by subject.
class Study {
public:
    static bool exists(const QString& folder);
    /// Throws Error if the folder holds no study, or one from a newer gynseg.
    static std::shared_ptr<Study> open(const QString& folder);
    /// Opens the study, or makes one if the folder is missing or empty. Throws Error otherwise.
    static std::shared_ptr<Study> openOrCreate(const QString& folder);

    const QString& folder() const { return m_folder; }
    /// Who reads and reviews: the reader that a packet is for, or else the system account.
    const QString& reader() const { return m_reader; }
    /// Call it before other threads use the study. An empty name changes nothing.
    void actAs(const QString& reader);
    Database& database() { return m_database; }
    const FileStore& images() const { return m_images; }
    const FileStore& models() const { return m_models; }

    /// Commits what `change` does, or nothing if it throws.
    void write(const std::function<void()>& change) { m_database.write(change); }

    /// Differs from its last value if another process has committed a change.
    qint64 outsideChanges() { return m_database.value("PRAGMA data_version").toLongLong(); }

    /// Invalid if it was never set.
    QVariant setting(const QString& key);
    void setSetting(const QString& key, const QVariant& value);

private:
    explicit Study(const QString& folder);

    QString m_folder;
    Database m_database;
    FileStore m_images;
    FileStore m_models;
    QString m_reader;
};

/// The id for a new row of "cases" or "patients". That of an erased one is never given again, since
/// an open window or an export may still know it.
Id nextId(Study& study, const QString& table);
/// Call it inside a transaction, before rows of those tables go.
void reserveIds(Study& study, Id cases, Id patients);

/// Names the reader in a study that is a packet.
inline constexpr auto packetReaderSetting = "packet reader";

/// The operating system's account, which is the default reader and the audit trail's "who".
QString currentUser();

QString toJsonText(const QJsonValue& value);
QString toJsonText(const QJsonObject& object);
QJsonObject fromJsonText(const QString& text);

} // namespace gynseg

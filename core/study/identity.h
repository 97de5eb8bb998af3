#pragma once

#include "core/study/study.h"

#include <QMap>
#include <QMultiHash>

namespace gynseg {

using Identifiers = QMap<QString, QString>;

/// An identity file as a database, for copying.
std::unique_ptr<Database> openIdentities(const QString& path);

/// identity.sqlite: the only place with names, record numbers, dates, original UIDs and paths.
class IdentityStore {
public:
    /// Makes the file if the study never had one, readable by its owner alone. Throws Error if it
    /// cannot be read or was taken away.
    explicit IdentityStore(Study& study);

    /// False for someone who may read and draw, but not know who the patients are.
    static bool readable(const Study& study);

    /// A keyed hash, by which the study recognises a patient or examination without knowing it.
    QString keyFor(const QString& kind, const QString& value) const;
    void record(const QString& sourceKey, const Identifiers& identifiers);
    Identifiers identifiersOf(const QString& sourceKey);
    /// For each record number, the keys of the patients who have it.
    QMultiHash<QString, QString> holdersOfRecordNumbers(Study& study);
    /// Forgets all whom no patient or case of the study stands for. Call it inside a transaction of
    /// the study's, as imports record inside theirs.
    void keepOnlyThoseOf(Study& study);
    void write(const std::function<void()>& change) { m_database->write(change); }

private:
    std::unique_ptr<Database> m_database;
    QByteArray m_key;
};

} // namespace gynseg

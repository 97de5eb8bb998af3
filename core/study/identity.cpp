#include "core/study/identity.h"

#include "core/base/error.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QSet>
#include <QStringList>
#include <array>

namespace gynseg {
namespace {

QString privateFile(Study& study)
{
    QFile file(study.folder() + "/identity.sqlite");
    if (file.exists())
        return file.fileName();
    // A new key would make every known patient look new, and let one land on both sides of a split.
    if (study.database().value("SELECT 1 FROM cases LIMIT 1").isValid()) {
        throw Error(Text::tr("'%1' is missing, so returning patients cannot be recognised. Put it "
                             "back before importing.")
                        .arg(file.fileName()));
    }
    if (!file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner) && !file.exists()) {
        throw Error(
            Text::tr("cannot write '%1' (%2). Check the folder's free space and permissions.")
                .arg(file.fileName(), file.errorString()));
    }
    return file.fileName();
}

} // namespace

std::unique_ptr<Database> openIdentities(const QString& path)
{
    return std::make_unique<Database>(path, QStringList{":/schema/identity-1.sql"});
}

IdentityStore::IdentityStore(Study& study) : m_database(openIdentities(privateFile(study)))
{
    const auto storedKey = [&] {
        return m_database->value("SELECT key FROM pseudonym_key").toByteArray();
    };
    if (storedKey().isEmpty()) {
        std::array<quint32, 8> random{};
        QRandomGenerator::system()->generate(random.begin(), random.end());
        m_database->run("INSERT OR IGNORE INTO pseudonym_key VALUES (1, ?)",
                        {QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random)});
    }
    m_key = storedKey();
}

bool IdentityStore::readable(const Study& study)
{
    return QFileInfo(study.folder() + "/identity.sqlite").isReadable();
}

QString IdentityStore::keyFor(const QString& kind, const QString& value) const
{
    return QMessageAuthenticationCode::hash((kind + '\n' + value).toUtf8(), m_key,
                                            QCryptographicHash::Sha256)
        .toHex();
}

void IdentityStore::record(const QString& sourceKey, const Identifiers& identifiers)
{
    for (const auto& [name, value] : identifiers.asKeyValueRange()) {
        if (!value.isEmpty())
            m_database->run("REPLACE INTO identifiers VALUES (?, ?, ?)", {sourceKey, name, value});
    }
}

Identifiers IdentityStore::identifiersOf(const QString& sourceKey)
{
    Identifiers identifiers;
    for (const auto& row :
         m_database->rows("SELECT name, value FROM identifiers WHERE subject = ?", {sourceKey}))
        identifiers[row[0].toString()] = row[1].toString();
    return identifiers;
}

QMultiHash<QString, QString> IdentityStore::holdersOfRecordNumbers(Study& study)
{
    QSet<QString> patients;
    study.database().scan("SELECT source_key FROM patients", {},
                          [&](const Database::Cursor& row) { patients << row.text(0); });
    QMultiHash<QString, QString> holders;
    m_database->scan("SELECT value, subject FROM identifiers WHERE name = 'PatientID'", {},
                     [&](const Database::Cursor& row) {
                         if (patients.contains(row.text(1)))
                             holders.insert(row.text(0), row.text(1));
                     });
    return holders;
}

void IdentityStore::keepOnlyThoseOf(Study& study)
{
    QSet<QString> used;
    study.database().scan(
        "SELECT c.source_key, p.source_key FROM cases c JOIN patients p ON p.id = c.patient_id", {},
        [&](const Database::Cursor& row) { used << row.text(0) << row.text(1); });
    write([&] {
        for (const Database::Row& row :
             m_database->rows("SELECT DISTINCT subject FROM identifiers")) {
            if (!used.contains(row[0].toString()))
                m_database->run("DELETE FROM identifiers WHERE subject = ?", row);
        }
    });
}

} // namespace gynseg

#include "core/study/erasure.h"

#include "core/study/identity.h"
#include "core/study/snapshots.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSet>
#include <QVariantMap>
#include <algorithm>

namespace gynseg {

namespace {

constexpr auto peopleSetting = "erased people";
constexpr auto snapshotsSetting = "snapshots to replace";

void forgetSetting(Study& study, const QString& pattern)
{
    study.database().run("DELETE FROM settings WHERE key GLOB ?", {pattern});
}

void removeUnused(Study& study, const FileStore& store, const std::string& table,
                  const QSet<QString>& noted)
{
    QSet<QString> used;
    study.database().scan("SELECT checksum FROM " + table, {},
                          [&](const Database::Cursor& row) { used << row.text(0); });
    // A younger file may belong to an import that is under way.
    const QDateTime old = QDateTime::currentDateTimeUtc().addSecs(-3600);
    // The state before a restore may have files that the present one lacks.
    const bool sweep = study.setting(peopleSetting).isValid() ||
                       std::ranges::none_of(listSnapshots(study.folder()), [](const QString& one) {
                           return one.endsWith("-kept");
                       });
    for (const QFileInfo& file : QDir(store.pathOf({})).entryInfoList(QDir::Files)) {
        if (used.contains(file.fileName()))
            continue;
        if (noted.contains(file.fileName()))
            store.remove(file.fileName());
        else if ((sweep && file.lastModified() < old) || noted.contains(file.baseName()))
            QFile::remove(file.filePath());
    }
    store.sync();
}

void eraseCase(Study& study, const Case& entry)
{
    QStringList checksums;
    for (const Series& series : entry.series)
        checksums << series.checksum << series.sourceChecksum;
    noteUnusedFiles(study, checksums);
    study.setSetting(peopleSetting, true);
    reserveIds(study, 0, 0);
    Database& database = study.database();
    database.run("PRAGMA defer_foreign_keys = ON");
    const std::string versions =
        "(SELECT v.id FROM reads r JOIN versions v ON v.read_id = r.id WHERE r.case_id = ?)";
    database.run("DELETE FROM model_masks WHERE version_id IN " + versions, {entry.id});
    database.run("DELETE FROM cases WHERE id = ?", {entry.id});
    // A patient whom a model has seen keeps their set, in case they are imported again.
    database.run("DELETE FROM patients WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM cases WHERE "
                 "patient_id = ?1) "
                 "AND uuid NOT IN (SELECT mark FROM model_seen)",
                 {entry.patientId});
}

} // namespace

void eraseCases(Study& study, const std::vector<Case>& cases)
{
    for (const Case& entry : cases)
        eraseCase(study, entry);
    const std::string gone = "value ->> 0 != 0 AND value ->> 0 NOT IN (SELECT id FROM main.cases)";
    study.database().run("UPDATE results SET cases = (SELECT json_group_array(iif(" + gone +
                         ", json('[0,0,0,null]'), json(value))) FROM json_each(results.cases)) "
                         "WHERE EXISTS (SELECT 1 FROM json_each(results.cases) WHERE " +
                         gone + ')');
}

void eraseModel(Study& study, const Model& model)
{
    for (const Model::Fold& fold : model.folds)
        noteUnusedFiles(study, {fold.checksum});
    study.database().run("DELETE FROM models WHERE id = ?", {model.id});
    study.database().run(R"(
        DELETE FROM reads WHERE author_kind = 'model' AND author = ? AND NOT EXISTS (
            SELECT 1 FROM versions v WHERE v.read_id = reads.id AND (
                EXISTS (SELECT 1 FROM gestures WHERE source_id = v.id) OR
                EXISTS (SELECT 1 FROM assisted_versions a JOIN versions o ON o.id = a.version_id
                        WHERE a.prediction_id = v.id AND o.read_id != reads.id))))",
                         {model.uuid});
}

QStringList noteWithdrawal(Study& study, Id patientId)
{
    Database& database = study.database();
    const std::string marks = "(SELECT uuid FROM patients WHERE id = ?1 UNION SELECT image_mark "
                              "FROM case_marks WHERE patient_id = ?1)";
    QStringList models;
    for (const auto& row : database.rows("UPDATE models SET withdrawn = withdrawn + 1 WHERE id IN "
                                         "(SELECT model_id FROM model_seen WHERE mark IN " +
                                             marks + ") RETURNING ifnull(binned_name, name)",
                                         {patientId}))
        models << row[0].toString();
    database.run("DELETE FROM model_seen WHERE mark IN " + marks +
                     " AND mark NOT IN (SELECT image_mark FROM case_marks WHERE patient_id != ?1)",
                 {patientId});
    database.run("INSERT OR IGNORE INTO withdrawals SELECT uuid FROM patients WHERE id = ?1 UNION "
                 "SELECT source_key FROM patients WHERE id = ?1",
                 {patientId});
    study.setSetting(peopleSetting, true);
    reserveIds(study, 0, 0);
    database.run("DELETE FROM patients WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM cases WHERE "
                 "patient_id = ?1)",
                 {patientId});
    return models;
}

QStringList withdrawals(Study& study)
{
    QStringList uuids;
    for (const auto& row : study.database().rows("SELECT patient_uuid FROM withdrawals"))
        uuids << row[0].toString();
    return uuids;
}

QString adoptWithdrawal(Study& study, const QString& uuid)
{
    study.database().run("INSERT OR IGNORE INTO withdrawals VALUES (?)", {uuid});
    return study.database()
        .value("SELECT name FROM patients WHERE ? IN (uuid, source_key)", {uuid})
        .toString();
}

bool hasWithdrawn(Study& study, const QString& sourceKey)
{
    return study.database()
        .value("SELECT 1 FROM withdrawals WHERE patient_uuid = ?", {sourceKey})
        .isValid();
}

void noteUnusedFiles(Study& study, const QStringList& checksums)
{
    for (const QString& checksum : checksums)
        study.setSetting("unused file " + checksum, true);
}

void finishErasure(Study& study)
{
    const auto notedFiles = [&] {
        QSet<QString> files;
        for (const Database::Row& row : study.database().rows(
                 "SELECT substr(key, 13) FROM settings WHERE key GLOB 'unused file *'"))
            files << row[0].toString();
        return files;
    };
    if (!notedFiles().isEmpty() || study.setting(peopleSetting).isValid()) {
        study.write([&] {
            removeUnused(study, study.images(), "series", notedFiles());
            removeUnused(study, study.models(), "model_folds", notedFiles());
            forgetSetting(study, "unused file *");
            if (!study.setting(peopleSetting).isValid())
                return;
            if (QFile::exists(study.folder() + "/identity.sqlite"))
                IdentityStore(study).keepOnlyThoseOf(study);
            for (const QFileInfo& left :
                 QDir(study.folder()).entryInfoList({".gynseg-*"}, QDir::Dirs | QDir::Hidden))
                QDir(left.filePath()).removeRecursively();
            forgetSetting(study, peopleSetting);
            study.setSetting(snapshotsSetting, snapshotStamp());
        });
    }
    if (const QVariant stamp = study.setting(snapshotsSetting); stamp.isValid()) {
        takeSnapshot(study.folder(), study.database());
        removeSnapshotsBefore(study, stamp.toString());
        study.write([&] { forgetSetting(study, snapshotsSetting); });
    }
}

} // namespace gynseg

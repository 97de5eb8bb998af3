#include "core/study/erasure.h"

namespace gynseg {

void eraseCase(Study& study, const Case& entry)
{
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
    database.run("UPDATE results SET cases = (SELECT json_group_array(iif(value ->> 0 = ?1, "
                 "json('[0,0,0,null]'), json(value))) FROM json_each(cases)) "
                 "WHERE EXISTS (SELECT 1 FROM json_each(cases) WHERE value ->> 0 = ?1)",
                 {entry.id});
}

void eraseModel(Study& study, const Model& model)
{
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
    database.run("INSERT OR IGNORE INTO withdrawals SELECT uuid FROM patients WHERE id = ?",
                 {patientId});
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
    return study.database().value("SELECT name FROM patients WHERE uuid = ?", {uuid}).toString();
}

void removeUnusedFiles(Study& study, const QStringList& checksums)
{
    for (const QString& checksum : checksums) {
        if (!imageInUse(study, checksum))
            study.images().remove(checksum);
        if (!study.database()
                 .value("SELECT 1 FROM model_folds WHERE checksum = ?", {checksum})
                 .isValid())
            study.models().remove(checksum);
    }
}

} // namespace gynseg

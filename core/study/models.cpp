#include "core/study/models.h"

#include "core/base/error.h"
#include "core/study/audit.h"

namespace gynseg {

double Model::validationDice() const
{
    double sum = 0;
    for (const Fold& fold : folds)
        sum += fold.validationDice;
    return sum / static_cast<double>(folds.size());
}

std::optional<double> Model::boxDice() const
{
    double sum = 0;
    for (const Fold& fold : folds)
        sum += fold.boxDice.value_or(0);
    return usesBoxes() ? std::optional(sum / static_cast<double>(folds.size())) : std::nullopt;
}

std::vector<Model> listModels(Study& study, bool binned)
{
    std::vector<Model> models;
    for (const auto& row :
         study.database().rows("SELECT m.id, m.uuid, ifnull(m.binned_name, m.name), m.card, "
                               "f.checksum, f.steps, f.validation_dice, "
                               "f.box_dice, f.training_loss, f.validation_loss, m.withdrawn "
                               "FROM models m JOIN model_folds f ON f.model_id = m.id WHERE "
                               "(m.binned_name IS NOT NULL) = ? ORDER BY m.id, f.fold",
                               {binned})) {
        if (models.empty() || models.back().id != row[0].toLongLong())
            models.push_back({row[0].toLongLong(),
                              row[1].toString(),
                              row[2].toString(),
                              fromJsonText(row[3].toString()),
                              {},
                              row[10].toInt()});
        models.back().folds.push_back({row[4].toString(), row[5].toInt(), row[6].toDouble(),
                                       optionalNumber(row[7]), optionalNumber(row[8]),
                                       optionalNumber(row[9])});
    }
    return models;
}

std::optional<Model> findModel(Study& study, const QString& name)
{
    for (Model& model : listModels(study)) {
        if (model.name == name)
            return std::move(model);
    }
    return std::nullopt;
}

Model modelNamed(Study& study, const QString& name)
{
    if (auto model = findModel(study, name))
        return std::move(*model);
    throw Error(
        Text::tr("the study has no model '%1'. Train it, or see 'gynseg model list'.").arg(name));
}

Id addModel(Study& study, const Model& model, const std::map<Id, int>& validationFolds,
            const QStringList& inherited)
{
    Database& database = study.database();
    const std::optional<Model> replaced = findModel(study, model.name);
    if (replaced)
        binModel(study, *replaced);
    const Id id =
        database.insert("INSERT INTO models (uuid, name, card, created) VALUES (?, ?, ?, ?)",
                        {model.uuid, model.name, toJsonText(model.card), timestamp()});
    int number = 0;
    for (const Model::Fold& fold : model.folds) {
        database.run("INSERT INTO model_folds VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, number++, fold.checksum, fold.steps, fold.validationDice,
                      orNull(fold.trainingLoss), orNull(fold.validationLoss),
                      orNull(fold.boxDice)});
    }
    for (const QString& mark : inherited)
        database.run("INSERT OR IGNORE INTO model_seen VALUES (?, ?)", {id, mark});
    const std::string withdrawn =
        "FROM model_seen WHERE model_id = ?1 AND mark IN (SELECT patient_uuid FROM withdrawals)";
    database.run("UPDATE models SET withdrawn = (SELECT count(*) " + withdrawn + ") WHERE id = ?1",
                 {id});
    database.run("DELETE " + withdrawn, {id});
    for (const auto& [version, fold] : validationFolds) {
        const Id caseId = caseOfVersion(study, version);
        if (caseId == 0) { // removed while the model trained
            database.run("UPDATE models SET withdrawn = withdrawn + 1 WHERE id = ?", {id});
            continue;
        }
        database.run("INSERT INTO model_masks VALUES (?, ?, ?)", {id, version, fold});
        for (const std::string mark : {"patient_mark", "image_mark"})
            database.run("INSERT OR IGNORE INTO model_seen SELECT ?, " + mark +
                             " FROM case_marks WHERE case_id = ?",
                         {id, caseId});
    }
    database.run("UPDATE models SET withdrawn = withdrawn + ? WHERE id = ?", {model.withdrawn, id});
    audit(study, "add model",
          {{"model", model.name},
           {"before", replaced ? replaced->uuid : QString()},
           {"after", model.uuid}});
    return id;
}

void binModel(Study& study, const Model& model)
{
    study.write([&] {
        study.database().run("UPDATE models SET binned_name = name, name = name || ' (' || uuid || "
                             "')' WHERE id = ? AND binned_name IS NULL",
                             {model.id});
        audit(study, "bin model", {{"model", model.name}, {"before", model.uuid}});
    });
}

void restoreModel(Study& study, const QString& name)
{
    study.write([&] {
        if (findModel(study, name))
            throw Error(
                Text::tr("the study has another model '%1'. Delete that one first.").arg(name));
        const QVariant uuid = study.database().value(
            "UPDATE models SET name = binned_name, binned_name = NULL WHERE id = "
            "(SELECT max(id) FROM models WHERE binned_name = ?) RETURNING uuid",
            {name});
        if (!uuid.isValid())
            throw Error(Text::tr("the bin has no model '%1'. 'gynseg bin list' lists what it has.")
                            .arg(name));
        audit(study, "restore model", {{"model", name}, {"after", uuid.toString()}});
    });
}

Id caseOfVersion(Study& study, Id version)
{
    return study.database()
        .value("SELECT r.case_id FROM versions v JOIN reads r ON r.id = v.read_id WHERE v.id = ?",
               {version})
        .toLongLong();
}

QStringList marksSeenBy(Study& study, const Model& model)
{
    QStringList marks;
    for (const auto& row :
         study.database().rows("SELECT mark FROM model_seen WHERE model_id = ?", {model.id}))
        marks << row[0].toString();
    return marks;
}

std::set<Id> patientsSeenBy(Study& study, const Model& model)
{
    std::set<Id> patients;
    for (const auto& row : study.database().rows(
             "SELECT patient_id FROM case_marks WHERE EXISTS (SELECT 1 FROM model_seen "
             "WHERE model_id = ? AND mark IN (patient_mark, image_mark))",
             {model.id}))
        patients.insert(row[0].toLongLong());
    return patients;
}

std::vector<UsedMask> masksUsedBy(Study& study, const Model& model)
{
    std::vector<UsedMask> masks;
    for (const auto& row :
         study.database().rows("SELECT c.id, c.patient_id, v.id, m.validation_fold FROM "
                               "model_masks m JOIN versions v ON v.id = m.version_id "
                               "JOIN reads r ON r.id = v.read_id JOIN cases c ON c.id = r.case_id "
                               "WHERE m.model_id = ? ORDER BY c.id",
                               {model.id}))
        masks.push_back(
            {row[0].toLongLong(), row[1].toLongLong(), row[2].toLongLong(), row[3].toInt()});
    return masks;
}

} // namespace gynseg

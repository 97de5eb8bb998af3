#include "core/workflows/provenance.h"

#include "core/study/audit.h"
#include "core/study/results.h"
#include "core/workflows/split.h"

#include <QJsonArray>
#include <algorithm>

namespace gynseg {

namespace {

using Cases = std::map<Id, Case>;

bool isStale(const Result::Score& score, const Cases& cases)
{
    const auto found = cases.find(score.caseId);
    return found == cases.end() || found->second.standing != Standing::Included ||
           found->second.groundTruth != score.truth;
}

QString nameOf(Id caseId, const Cases& cases)
{
    return cases.contains(caseId) ? cases.at(caseId).name : Text::tr("(removed)");
}

/// Without JSON's braces and quotes, and without what is empty.
QString spelledOut(const QJsonValue& value, bool nested = false)
{
    QStringList parts;
    for (const QJsonValue element : value.toArray())
        parts << spelledOut(element, true);
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        if (const QString text = spelledOut(object[key], true); !text.isEmpty())
            parts << key + ": " + text;
    }
    if (!value.isArray() && !value.isObject())
        return value.toVariant().toString();
    return nested && parts.size() > 1 ? '(' + parts.join(", ") + ')' : parts.join(", ");
}

ResultTable modelTable(const Model& model, const QJsonObject& split)
{
    Sheet rows{{"property", "value"},
               {"name", model.name},
               {"uuid", model.uuid},
               {"split", toJsonText(split)},
               {"withdrawn patients", model.withdrawn}};
    for (const QString& key : model.card.keys())
        rows.append({key, model.card[key].isString()
                              ? model.card[key].toString()
                              : toJsonText(model.card[key]).replace(",\"", ", \"")});
    int number = 0;
    for (const Model::Fold& fold : model.folds)
        rows.append({QString("weights of fold %1").arg(++number), fold.checksum});
    ResultTable table =
        plainTable("model", Text::tr("Model"), {Text::tr("Property"), Text::tr("Value")}, rows);
    for (QStringList& row : table.text) {
        if (row[0] == "split" || model.card[row[0]].isObject())
            row[1] = spelledOut(fromJsonText(row[1]));
        if (row[0] == "withdrawn patients")
            row[0] = Text::tr("withdrawn patients");
        else if (row[0].startsWith("weights of fold"))
            row[0] = Text::tr("weights of fold %1").arg(row[0].section(' ', -1));
    }
    table.text.removeIf([](const QStringList& row) { return row[0] == "recipe"; });
    const QJsonObject recipe = model.card["recipe"].toObject();
    for (const QString& key : recipe.keys())
        table.text.append({Text::tr("recipe: %1").arg(key), spelledOut(recipe[key])});
    return table;
}

} // namespace

ResultTables provenanceOf(Study& study, const Model& model, Id result)
{
    Cases cases;
    for (Case& entry : listCases(study, Standing::Binned))
        cases[entry.id] = std::move(entry);
    const std::vector<Result> results = resultsOf(study, model);
    const auto found = std::ranges::find(results, result, &Result::id);
    if (result != 0 && found == results.end())
        throw Error(Text::tr("model '%1' has no result %2. 'gynseg results' lists them.")
                        .arg(model.name, QString::number(result)));
    const Result chosen = result != 0       ? *found
                          : results.empty() ? Result{.split = frozenSplit(study)}
                                            : results.back();

    Sheet all{{"result", "created", "input", "cases", "dice", "stale", "changed"}};
    for (const Result& one : results) {
        std::map<Id, Prediction> predictions = predictionsOf(study, model, one.kind);
        const qint64 changed = std::ranges::count_if(one.scores, [&](const Result::Score& score) {
            return isStale(score, cases) || predictions[score.caseId].id != score.prediction;
        });
        all.append({one.id, one.created, predictionKindName(one.kind), qint64(one.scores.size()),
                    orNull(one.dice), changed > 0, changed});
    }
    Sheet scores{{"case", "truth_version", "prediction", "dice", "stale"}};
    for (const Result::Score& score : chosen.scores)
        scores.append({nameOf(score.caseId, cases), orNull(score.truth), orNull(score.prediction),
                       orNull(score.dice), isStale(score, cases)});
    Sheet masks{{"case", "version", "validation_fold", "stale"}};
    for (const UsedMask& mask : masksUsedBy(study, model))
        masks.append({nameOf(mask.caseId, cases), mask.version, orNull(Id(mask.validationFold) + 1),
                      isStale({mask.caseId, mask.version}, cases)});
    return {
        {plainTable("results",
                    Text::tr("Results; one is stale once a ground truth of its cases has changed"),
                    {Text::tr("Result"), Text::tr("Made"), Text::tr("Input"), Text::tr("Cases"),
                     Text::tr("Mean Dice"), Text::tr("Stale"), Text::tr("Changed cases")},
                    all),
         modelTable(model, chosen.split),
         plainTable("scores", Text::tr("Cases of result %1").arg(chosen.id),
                    {Text::tr("Case"), Text::tr("Mask version"), Text::tr("Prediction"),
                     Text::tr("Dice"), Text::tr("Stale")},
                    scores),
         plainTable("training_masks", Text::tr("Masks that the model learned from"),
                    {Text::tr("Case"), Text::tr("Mask version"), Text::tr("Validated in fold"),
                     Text::tr("Stale")},
                    masks)}};
}

ResultTable auditTable(Study& study, const QString& search, int limit)
{
    ResultTable table{"audit",
                      Text::tr("Audit trail"),
                      {{Text::tr("Entry"), Text::tr("When (UTC)"), Text::tr("Who"),
                        Text::tr("What"), Text::tr("Detail")}},
                      {{"entry", "created", "who", "action", "detail", "chain"}}};
    for (const auto& [id, created, who, action, detail, chain] :
         searchAudit(study, search, limit)) {
        constexpr int longest = 240;
        const QString text = spelledOut(fromJsonText(detail));
        table.text.append({QString::number(id), created.left(19).replace('T', ' '), who, action,
                           text.size() > longest ? text.left(longest) + "…" : text});
        table.data.append({id, created, who, action, detail, chain});
    }
    return table;
}

} // namespace gynseg

#include "core/study/results.h"

#include "core/study/audit.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QVariantList>

namespace gynseg {

Id recordResult(Study& study, const Model& model, const Result& result)
{
    QJsonArray cases;
    for (const auto& [caseId, truth, prediction, dice] : result.scores)
        cases.append(
            QJsonArray{caseId, truth, prediction, dice ? QJsonValue(*dice) : QJsonValue()});
    const QVariantList key{model.id, predictionKindName(result.kind), toJsonText(cases)};
    const auto known = [&] {
        return study.database()
            .value("SELECT id FROM results WHERE cases = ?3 AND id = (SELECT max(id) FROM results "
                   "WHERE model_id = ?1 AND kind = ?2)",
                   key)
            .toLongLong();
    };
    Id id = known();
    if (id != 0)
        return id;
    study.write([&] {
        id = known();
        if (id != 0)
            return;
        id = study.database().insert(
            "INSERT INTO results (model_id, kind, cases, created, split, dice) VALUES (?, ?, ?, ?, "
            "?, ?)",
            key + QVariantList{timestamp(), toJsonText(result.split), orNull(result.dice)});
        audit(study, "evaluate", {{"model", model.name}, {"result", id}});
    });
    return id;
}

std::vector<Result> resultsOf(Study& study, const Model& model)
{
    std::vector<Result> results;
    for (const auto& row : study.database().rows("SELECT id, kind, created, split, dice, cases "
                                                 "FROM results WHERE model_id = ? ORDER BY id",
                                                 {model.id})) {
        Result& result = results.emplace_back(
            row[0].toLongLong(), predictionKindNamed(row[1].toString()), row[2].toString(),
            fromJsonText(row[3].toString()), optionalNumber(row[4]));
        for (const QJsonValue one : QJsonValue::fromJson(row[5].toByteArray()).toArray())
            result.scores.push_back(
                {one[0].toInteger(), one[1].toInteger(), one[2].toInteger(),
                 one[3].isNull() ? std::nullopt : std::optional(one[3].toDouble())});
    }
    return results;
}

} // namespace gynseg

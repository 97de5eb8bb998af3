#include "core/study/assistance.h"

#include "core/study/audit.h"
#include "core/study/models.h"

#include <QJsonValue>

namespace gynseg {

void noteAssistance(Database& database, Id version)
{
    database.run(R"(
        WITH own AS (SELECT v.*, r.case_id, r.author_kind FROM versions v
                     JOIN reads r ON r.id = v.read_id WHERE v.id = ?1),
            drawn AS (SELECT g.* FROM gestures g, own
                      WHERE g.read_id = own.read_id AND g.id <= own.last_gesture_id),
            origins AS (
                SELECT id AS prediction FROM own WHERE author_kind = 'model'
                UNION ALL SELECT prediction_id FROM assisted_versions WHERE version_id IN
                    (SELECT parent_id FROM own UNION ALL SELECT source_id FROM drawn)
                UNION ALL SELECT NULL FROM drawn WHERE assisted
                UNION ALL SELECT v.id FROM own JOIN reads r ON r.case_id = own.case_id
                    JOIN versions v ON v.read_id = r.id
                    WHERE r.author_kind = 'model' AND v.voxels > 0 AND v.mask = own.mask)
        INSERT INTO assisted_versions SELECT ?1, max(prediction) FROM origins HAVING count(*) > 0)",
                 {version});
}

void addEffort(Study& study, const Read& read, double seconds)
{
    study.write([&] {
        study.database().run("INSERT INTO efforts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                             "seconds = seconds + excluded.seconds",
                             {read.entry.id, read.reader, read.round, seconds});
    });
}

std::vector<Effort> listEfforts(Study& study)
{
    std::vector<Effort> efforts;
    for (const auto& row : study.database().rows(R"(
        SELECT r.author,
            EXISTS (SELECT 1 FROM versions v JOIN assisted_versions a ON a.version_id = v.id
                    WHERE v.read_id = r.id),
            (SELECT seconds FROM efforts
             WHERE case_id = r.case_id AND reader = r.author AND round = r.round),
            (SELECT count(*) FROM reads o JOIN gestures g ON g.read_id = o.id
             WHERE o.case_id = r.case_id AND o.author_kind = 'reader' AND o.author = r.author
                 AND o.round = r.round)
        FROM reads r WHERE r.author_kind = 'reader' AND r.structure = 'tumour' AND r.round > 0
            AND EXISTS (SELECT 1 FROM versions WHERE read_id = r.id))"))
        efforts.push_back(
            {row[0].toString(), row[1].toBool(), optionalNumber(row[2]), row[3].toInt()});
    return efforts;
}

std::optional<QString> chosenSuggestingModel(Study& study)
{
    const QJsonValue chosen = fromJsonText(study.setting("suggestions").toString()).value("model");
    return chosen.isString() ? std::optional(chosen.toString()) : std::nullopt;
}

QString suggestingModelName(Study& study)
{
    if (const std::optional<QString> chosen = chosenSuggestingModel(study))
        return findModel(study, *chosen) ? *chosen : QString();
    std::vector<Model> models = listModels(study);
    std::erase_if(models, [](const Model& model) {
        return model.takesPrompts() || model.card.contains("imported");
    });
    return models.empty() ? QString() : models.back().name;
}

bool suggestsOnTestCases(Study& study)
{
    return fromJsonText(study.setting("suggestions").toString()).value("test").toBool();
}

void setSuggestions(Study& study, const std::optional<QString>& model, bool onTestCases)
{
    const QJsonObject after{{"model", model ? QJsonValue(*model) : QJsonValue()},
                            {"test", onTestCases}};
    study.write([&] {
        audit(
            study, "choose suggestions",
            {{"before", fromJsonText(study.setting("suggestions").toString())}, {"after", after}});
        study.setSetting("suggestions", toJsonText(after));
    });
}

void markAssisted(Study& study, Id version)
{
    study.database().run("INSERT OR IGNORE INTO assisted_versions VALUES (?, NULL)", {version});
}

} // namespace gynseg

#include "core/study/predictions.h"

#include "core/base/compression.h"
#include "core/base/error.h"

#include <QJsonDocument>
#include <QList>

namespace gynseg {
namespace {

constexpr quint8 mapsFormat = 1;
using StoredMaps = QMap<QString, std::pair<QList<qint64>, QByteArray>>;

const QStringList& kindNames()
{
    static const QStringList names{"whole-frame", "out-of-fold",  "drawn-box",
                                   "truth-box",   "first-corner", "second-corner"};
    return names;
}

QByteArray blobOf(Study& study, const std::string& column, Id prediction)
{
    const auto rows =
        study.database().rows("SELECT " + column + " FROM predictions WHERE id = ?", {prediction});
    if (rows.empty())
        throw Error(Text::tr("the prediction was replaced meanwhile. Try again."));
    return rows[0][0].toByteArray();
}

} // namespace

QString predictionKindName(PredictionKind kind)
{
    return kindNames().value(static_cast<int>(kind));
}

PredictionKind predictionKindNamed(const QString& name)
{
    return static_cast<PredictionKind>(kindNames().indexOf(name));
}

QJsonArray toJson(const FrameArea& area)
{
    return {area.across.start, area.down.start, area.across.length, area.down.length};
}

FrameArea areaFromJson(const QJsonArray& json)
{
    return {{json[0].toDouble(), json[2].toDouble()}, {json[1].toDouble(), json[3].toDouble()}};
}

QByteArray encodeMaps(const RawTensors& maps)
{
    StoredMaps stored;
    for (const auto& [name, map] : maps) {
        stored[QString::fromStdString(name)] = {
            QList<qint64>(map.shape.begin(), map.shape.end()),
            QByteArray(reinterpret_cast<const char*>(map.bytes.data()), std::ssize(map.bytes))};
    }
    return compress(pack(mapsFormat, stored));
}

void addPrediction(Study& study, const Model& model, PredictionKind kind,
                   const NewPrediction& prediction)
{
    Database& database = study.database();
    const QString area = toJsonText(toJson(prediction.area));
    database.run("REPLACE INTO predictions (model_id, case_id, kind, area, disagreement, mask, "
                 "maps) VALUES (?, ?, ?, ?, ?, ?, ?)",
                 {model.id, prediction.caseId, predictionKindName(kind), area,
                  orNull(prediction.disagreement), prediction.mask.encode(), prediction.maps});
    const bool drawn = database
                           .value("SELECT id FROM predictions WHERE model_id = ? AND kind = "
                                  "'drawn-box' AND case_id = ?",
                                  {model.id, prediction.caseId})
                           .isValid();
    if (kind == (drawn ? PredictionKind::DrawnBox : PredictionKind::WholeFrame))
        addVersion(study, prediction.caseId, model.author(), {prediction.mask});
}

std::map<Id, Prediction> predictionsOf(Study& study, const Model& model, PredictionKind kind)
{
    std::map<Id, Prediction> predictions;
    for (const auto& row :
         study.database().rows("SELECT case_id, id, area, disagreement, typeof(maps) = 'blob' FROM "
                               "predictions WHERE model_id = ? AND kind = ?",
                               {model.id, predictionKindName(kind)})) {
        predictions[row[0].toLongLong()] = {
            row[1].toLongLong(),
            areaFromJson(QJsonDocument::fromJson(row[2].toString().toUtf8()).array()),
            optionalNumber(row[3]), row[4].toBool()};
    }
    return predictions;
}

Mask loadPrediction(Study& study, const Case& entry, Id prediction)
{
    Mask mask(entry.grid());
    MaskDelta::decode(blobOf(study, "mask", prediction)).applyTo(mask);
    return mask;
}

Id versionOfPrediction(Study& study, const Model& model, Id caseId, Id prediction)
{
    Id version = 0;
    study.write([&] {
        const QByteArray mask = blobOf(study, "mask", prediction);
        version = study.database()
                      .value("SELECT max(v.id) FROM reads r JOIN versions v ON v.read_id = r.id "
                             "WHERE r.case_id = ? "
                             "AND r.author_kind = 'model' AND r.author = ? AND v.mask = ?",
                             {caseId, model.uuid, mask})
                      .toLongLong();
        if (version == 0)
            version = addVersion(study, caseId, model.author(), {MaskDelta::decode(mask)},
                                 tumourStructure, -1);
    });
    return version;
}

RawTensors loadMaps(Study& study, Id prediction)
{
    const QByteArray blob = blobOf(study, "maps", prediction);
    quint8 format = 0;
    StoredMaps stored;
    if (!blob.isEmpty() && (!unpack(decompress(blob), format, stored) || format != mapsFormat))
        throw Error(
            Text::tr("a prediction's probabilities are damaged. Restore the study from a backup."));
    RawTensors maps;
    for (const auto& [name, map] : stored.asKeyValueRange()) {
        maps[name.toStdString()] = {
            "U8", std::vector<std::int64_t>(map.first.begin(), map.first.end()),
            std::vector<std::uint8_t>(map.second.begin(), map.second.end())};
    }
    return maps;
}

void verifyPredictions(Study& study, const Case& entry)
{
    for (const auto& row :
         study.database().rows("SELECT id FROM predictions WHERE case_id = ?", {entry.id})) {
        loadPrediction(study, entry, row[0].toLongLong());
        loadMaps(study, row[0].toLongLong());
    }
}

} // namespace gynseg

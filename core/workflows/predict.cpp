#include "core/workflows/predict.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/image/resample.h"
#include "core/jobs/queue.h"
#include "core/study/assignments.h"
#include "core/study/audit.h"
#include "core/workflows/export_writers.h"
#include "core/workflows/preparation.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonValue>
#include <QRectF>
#include <QSet>
#include <ranges>

namespace gynseg {
namespace {

bool isBoxed(PredictionKind kind)
{
    return kind != PredictionKind::WholeFrame && kind != PredictionKind::OutOfFold;
}

std::optional<FrameArea> boxIn(const FrameArea& area, PredictionKind kind)
{
    return isBoxed(kind) ? std::optional(area) : std::nullopt;
}

/// No smaller than the boxes that the model has learned from.
FrameArea drawnArea(const ClippingBox& usual, const Case& entry, const QRect& drawn)
{
    const Geometry frame = entry.grid().upright();
    const QRectF inside = drawn & QRect(0, 0, frame.size[0], frame.size[1]);
    if (inside.isEmpty()) {
        throw Error(
            Text::tr("the box lies outside case %1, which has %2x%3 pixels. Give one inside it.")
                .arg(entry.name)
                .arg(frame.size[0])
                .arg(frame.size[1]));
    }
    const FrameArea area{{inside.x() / frame.size[0], inside.width() / frame.size[0]},
                         {inside.y() / frame.size[1], inside.height() / frame.size[1]}};
    return ClippingBox{usual.width, usual.height}.around(area, 0.5, 0.5);
}

/// What the network is to see of the case. Empty for a corner run whose box cannot move.
std::optional<FrameArea> areaFor(Study& study, const ClippingBox& box, const Case& entry,
                                 const PredictOptions& options)
{
    if (!isBoxed(options.kind))
        return FrameArea();
    if (options.kind == PredictionKind::DrawnBox)
        return drawnArea(box, entry, options.box);
    const std::optional<FrameArea> tumour = areaOf(loadVersion(study, entry, entry.groundTruth));
    Random random(checksumOf(entry.name.toUtf8()).left(15).toULongLong(nullptr, 16));
    const double across = random.uniform();
    const double down = random.uniform();
    if (options.kind == PredictionKind::TruthBox)
        return box.around(tumour, across, down);

    // Opposite corners differ as long as the box can move along either axis.
    const FrameArea first = box.around(tumour, std::round(across), std::round(down));
    const FrameArea second = box.around(tumour, 1 - std::round(across), 1 - std::round(down));
    const Index3 size = entry.grid().upright().size;
    if (std::abs(first.across.start - second.across.start) * size[0] < 1 &&
        std::abs(first.down.start - second.down.start) * size[1] < 1)
        return std::nullopt;
    return options.kind == PredictionKind::FirstCorner ? first : second;
}

/// Changes with the case's images and their alignment.
QString inputsKey(const Case& entry, const QStringList& sequences)
{
    QByteArray all;
    for (const QString& name : sequences) {
        if (const Series* series = entry.find(name))
            all += pack(series->checksum, series->transform);
    }
    return checksumOf(all).left(16);
}

void runPrediction(Study& study, const Model& model, const PredictOptions& options,
                   const std::vector<std::pair<Case, FrameArea>>& cases, const Progress& progress)
{
    const PredictionKind kind = options.kind;
    const QRect& drawn = options.box;
    const Preparation preparation = Preparation::of(model.card);
    QJsonArray ids;
    QJsonArray areas;
    QJsonArray inputs;
    for (const auto& [entry, area] : cases) {
        ids.append(entry.id);
        areas.append(toJson(area));
        inputs.append(inputsKey(entry, preparation.sequences));
    }
    double slices = 0;
    for (const auto& [entry, area] : cases)
        slices += entry.grid().upright().size[2];
    requireRoom(study, slices * preparation.width * preparation.height *
                           (2.0 * static_cast<double>(preparation.sequences.size()) + 3));
    const auto fill = [&](const JobFolder& folder) {
        writeModel(study, model, cases.size(), folder);
        parallelFor(cases.size(), progress, Text::tr("Preparing cases"), [&](std::size_t i) {
            const auto& [entry, area] = cases[i];
            writeSafetensors(folder.caseFile(i),
                             {{"image", preparation.imageOf(study, entry, boxIn(area, kind))}});
        });
    };
    const Job job{
        .kind = JobKind::Predict,
        .model = model.name,
        .request = {{"model", model.uuid},
                    {"kind", predictionKindName(kind)},
                    {"cases", ids},
                    {"areas", areas},
                    {"inputs", inputs},
                    {"drawn", QJsonArray{drawn.x(), drawn.y(), drawn.width(), drawn.height()}}},
        .priority = options.priority};
    awaitJob(study, submitJob(study, job, fill), progress);
}

} // namespace

void writeModel(Study& study, const Model& model, std::size_t cases, const JobFolder& folder)
{
    const auto folds = static_cast<int>(model.folds.size());
    for (int fold = 0; fold < folds; ++fold)
        writeFile(fromPath(folder.weightsFile(fold)),
                  study.models().read(model.folds[fold].checksum));
    folder.writeSpec({.kind = JobKind::Predict,
                      .recipe = Preparation::of(model.card).recipe,
                      .channels = static_cast<int>(model.sequences().size()),
                      .folds = folds,
                      .caseFolds = std::vector<int>(cases)});
}

PredictReport predict(Study& study, const Model& model, std::vector<Case> cases,
                      const PredictOptions& options, const Progress& progress)
{
    if (model.takesPrompts())
        throw Error(Text::tr("model '%1' outlines what a reader marks, and predicts nothing by "
                             "itself. Score it with 'gynseg assist simulate'.")
                        .arg(model.name));
    if (isBoxed(options.kind) && !model.usesBoxes())
        throw Error(
            Text::tr(
                "model '%1' was trained on whole frames, and takes no box. Use it without one.")
                .arg(model.name));
    const Preparation preparation = Preparation::of(model.card);
    PredictReport report{.notes = dropCasesLacking(cases, preparation.sequences)};
    if (cases.empty()) {
        throw Error(Text::tr("none of these cases has the sequences %1 that model '%2' needs. "
                             "Choose another model.")
                        .arg(preparation.sequences.join(", "), model.name));
    }
    std::vector<std::optional<FrameArea>> areas(cases.size());
    parallelFor(cases.size(), progress, Text::tr("Preparing cases"), [&](std::size_t i) {
        areas[i] = areaFor(study, preparation.box, cases[i], options);
    });

    // A changed ground truth may move its box.
    std::map<Id, Prediction> stored = predictionsOf(study, model, options.kind);
    std::vector<std::pair<Case, FrameArea>> missing;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const auto known = stored.find(cases[i].id);
        if (!areas[i])
            ++report.immovable;
        else if (known != stored.end() && options.kind != PredictionKind::DrawnBox &&
                 toJson(known->second.area) == toJson(*areas[i]) &&
                 (known->second.hasMaps || !options.needMaps))
            ++report.known;
        else
            missing.emplace_back(cases[i], *areas[i]);
    }
    report.predicted = static_cast<int>(missing.size());
    if (!missing.empty()) {
        runPrediction(study, model, options, missing, progress);
        stored = predictionsOf(study, model, options.kind);
    }
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (areas[i] && stored.contains(cases[i].id))
            report.predictions.insert(*stored.find(cases[i].id));
    }
    return report;
}

void takeInPredictions(Study& study, const Job& job)
{
    const Model model = modelNamed(study, job.model);
    if (model.uuid != job.request["model"].toString())
        throw Error(
            Text::tr("model '%1' was replaced while it predicted. Predict again.").arg(model.name));
    const Preparation preparation = Preparation::of(model.card);
    const PredictionKind kind = predictionKindNamed(job.request["kind"].toString());
    const QJsonArray ids = job.request["cases"].toArray();
    const QJsonArray areas = job.request["areas"].toArray();
    const QStringList inputs = job.request["inputs"].toVariant().toStringList();
    const QJsonValue box = job.request["drawn"];
    const QRect drawn(box[0].toInt(), box[1].toInt(), box[2].toInt(), box[3].toInt());
    std::vector<NewPrediction> predictions(ids.size());
    parallelFor(predictions.size(), {}, {}, [&](std::size_t i) {
        predictions[i] = preparation.predictionFrom(
            readSafetensors(folderOf(study, job).predictionFile(i)),
            static_cast<int>(model.folds.size()), loadCase(study, ids[qsizetype(i)].toInteger()),
            boxIn(areaFromJson(areas[qsizetype(i)].toArray()), kind), drawn);
    });
    study.write([&] {
        if (!setJobState(study, job.id, JobState::Done))
            return;
        for (const auto& [index, prediction] : std::views::enumerate(predictions)) {
            const Case entry = loadCase(study, prediction.caseId);
            if (const QString now = inputsKey(entry, preparation.sequences);
                now != inputs.value(index, now))
                throw Error(
                    Text::tr("the images of case %1 changed while it was predicted. Predict again.")
                        .arg(entry.name));
            addPrediction(study, model, kind, prediction);
        }
        audit(study, "predict", {{"model", model.name}, {"job", job.id}});
    });
}

std::vector<Volume> placedMaps(Study& study, const Model& model, const Case& entry,
                               PredictionKind kind, const Prediction& prediction)
{
    const auto folds = static_cast<float>(model.folds.size());
    std::vector<Volume> volumes;
    for (auto& [name, map] : loadMaps(study, prediction.id)) {
        const Volume bytes =
            Preparation::of(model.card).placed(std::move(map), entry, boxIn(prediction.area, kind));
        std::vector<float> values = bytes.grey();
        const bool votes = name == "votes";
        for (float& value : values)
            value = votes ? std::min(value, folds - value) / folds : value / 255;
        volumes.push_back({bytes.geometry, std::move(values)});
    }
    return volumes;
}

void saveMaps(Study& study, const Model& model, PredictionKind kind,
              const std::map<Id, Prediction>& predictions, const QString& folder, bool overwrite,
              const Progress& progress)
{
    const QStringList endings{"_probability.nii.gz", "_disagreement.nii.gz"};
    std::vector<std::pair<Case, QString>> files;
    QSet<QString> taken;
    for (const auto& [id, prediction] : predictions) {
        Case entry = loadCase(study, id);
        requireUnblinded(study, entry, study.reader());
        QString name = safeFileName(entry.name);
        if (taken.contains(name.toCaseFolded()))
            name += '.' + QString::number(id);
        taken << name.toCaseFolded();
        if (!overwrite && QFile::exists(folder + '/' + name + endings.front()))
            throw Error(
                Text::tr(
                    "'%1' holds maps of case %2 already. Choose another folder, or overwrite them.")
                    .arg(folder, entry.name));
        files.emplace_back(std::move(entry), folder + '/' + name);
    }
    makeFolder(folder);
    parallelWith<Decoder>(
        files.size(), progress, Text::tr("Saving maps"), [&](Decoder& decoder, std::size_t i) {
            const auto& [entry, stem] = files[i];
            int number = 0;
            for (const Volume& map :
                 placedMaps(study, model, entry, kind, predictions.at(entry.id)))
                decoder.writeImageFile(stem + endings.at(number++), resampled(map, entry.grid()));
        });
    study.write([&] {
        audit(study, "export maps", {{"model", model.name}, {"cases", qint64(files.size())}});
    });
}

} // namespace gynseg

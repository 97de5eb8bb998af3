#include "core/workflows/train.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/image/frames.h"
#include "core/jobs/queue.h"
#include "core/jobs/slurm_runner.h"
#include "core/protocol/stopwatch.h"

#include <QJsonValue>
#include <QVariantList>
#include <algorithm>
#include <atomic>

namespace gynseg {
namespace {

/// What is left of the budget for the worker, after setting aside its start and the intake, whose
/// out-of-fold predictions take up to as long as preparing those cases took.
double workerSeconds(const TrainingPlan& plan, double spent, double preparing)
{
    const std::vector<int>& folds = plan.spec.caseFolds;
    const auto validated = std::ranges::count_if(folds, [](int fold) { return fold >= 0; });
    const double intake =
        preparing * static_cast<double>(validated) / static_cast<double>(folds.size());
    const double minutes = plan.options.minutes;
    return minutes > 0 ? std::max(0.5, minutes * 60 * 0.995 - spent - intake - 3) : 0;
}

QJsonObject cardOf(const TrainingPlan& plan, const QByteArray& encoder)
{
    QJsonObject card{
        {"format", 2},
        {"recipe", plan.recipe},
        {"preparation", plan.preparation.toJson()},
        {"seed", QString::number(plan.options.seed)},
        {"minutes", plan.options.minutes},
        {"cases", qint64(plan.cases.size())},
        {"first_fold_validation_cases", qint64(std::ranges::count(plan.spec.caseFolds, 0))},
        {"gynseg", GYNSEG_VERSION}};
    if (plan.parent) {
        card["parent"] = QJsonObject{{"name", plan.parent->name}, {"uuid", plan.parent->uuid}};
        card["encoder"] = plan.parent->card["encoder"];
    } else if (!encoder.isEmpty())
        card["encoder"] = QJsonObject{{"start", "pretrained"}, {"sha256", checksumOf(encoder)}};
    else if (plan.spec.recipe.hasEncoder())
        card["encoder"] = QJsonObject{{"start", "scratch"}};
    return card;
}

/// Empty if the network starts from scratch.
QByteArray readEncoder(TrainingPlan& plan, const Progress& progress)
{
    if (plan.parent)
        return {};
    const QString file = findEncoderWeights(plan.recipe, plan.options.weights, progress);
    if (!file.isEmpty())
        return readFile(file);
    if (plan.spec.recipe.hasEncoder() && plan.spec.recipe.freezeEncoder)
        throw Error(Text::tr("a frozen encoder without ImageNet weights would stay random. Give "
                             "weights, or allow their download."));
    if (needsDownload(plan.recipe, plan.options.weights)) {
        plan.notes << Text::tr("the encoder starts from scratch, for lack of the weights %1. Allow "
                               "their download, or give a folder with them.")
                          .arg(plan.recipe.value("pretrained").toString());
    }
    return {};
}

void checkResources(const Study& study, const TrainingPlan& plan)
{
    const std::vector<Case>& cases = plan.cases;
    if (plan.options.slurm &&
        std::ranges::contains(cases, BurnedInText::Possible, &Case::burnedInText))
        throw Error(Text::tr("some frames may show burned-in text, which must not reach a cluster. "
                             "Confirm their blanking first ('gynseg blanking')."));
    if (plan.options.slurm && slurmVersion().isEmpty())
        throw Error(Text::tr(
            "sbatch does not run on this machine. Train from one that can submit to the cluster."));
    double slices = 0;
    for (const Case& entry : cases)
        slices += entry.grid().timeAxis ? 1 : entry.grid().upright().size[2];
    const double weights = plan.spec.recipe.network == "residual-unet" ? 2e7 : 1.5e8;
    // A checkpoint holds the weights four times, and is there twice while it is written.
    requireRoom(study, slices * plan.preparation.width * plan.preparation.height *
                               (2 * plan.spec.channels + 2) +
                           weights * (6 * plan.spec.folds + 4));
}

void writeCases(Study& study, TrainingPlan& plan, const JobFolder& folder, const Progress& progress)
{
    std::atomic_bool anyTumour = false;
    std::vector<QString> inMargin(plan.cases.size());
    parallelFor(plan.cases.size(), progress, Text::tr("Preparing cases"), [&](std::size_t i) {
        const Case& entry = plan.cases[i];
        const Mask truth = loadVersion(study, entry, entry.groundTruth);
        if (!truth.bounds().empty())
            anyTumour = true;
        if (plan.preparation.reachesMargin(truth))
            inMargin[i] = entry.name;
        writeSafetensors(folder.caseFile(i),
                         plan.preparation.trainingTensorsOf(study, entry, truth));
    });
    if (!anyTumour)
        throw Error(
            Text::tr("every training case's ground truth is empty. Approve masks with tumour."));
    plan.notes << plan.preparation.marginNotes({inMargin.begin(), inMargin.end()});
}

/// A cine trains on its outlined frames alone; the map of the others is empty.
void spreadOverFrames(RawTensor& map, const std::vector<int>& frames, int allFrames)
{
    const std::size_t frameBytes = map.shape.at(1) * map.shape.at(2);
    std::vector<std::uint8_t> all(frameBytes * allFrames);
    for (std::size_t i = 0; i < frames.size() && i * frameBytes < map.bytes.size(); ++i)
        std::copy_n(&map.bytes[i * frameBytes], frameBytes, &all[frames[i] * frameBytes]);
    map.shape.front() = allFrames;
    map.bytes = std::move(all);
}

std::vector<NewPrediction> outOfFoldPredictions(Study& study, const Job& job, const Model& model)
{
    const Preparation preparation = Preparation::of(model.card);
    const QVariantList masks = job.request["masks"].toArray().toVariantList();
    std::vector<NewPrediction> predictions(masks.size());
    parallelFor(predictions.size(), {}, {}, [&](std::size_t i) {
        const std::filesystem::path file = folderOf(study, job).predictionFile(i);
        const Id version = masks[qsizetype(i)].toList().front().toLongLong();
        if (!exists(file) || caseOfVersion(study, version) == 0)
            return;
        const Case entry = loadCase(study, caseOfVersion(study, version));
        RawTensors maps = readSafetensors(file);
        if (entry.grid().timeAxis)
            spreadOverFrames(maps["probability"],
                             readSlices(loadVersion(study, entry, version),
                                        loadState(study, version).emptyFrames),
                             entry.grid().size[2]);
        predictions[i] = preparation.predictionFrom(std::move(maps), 1, entry, {});
    });
    std::erase_if(predictions, [](const NewPrediction& one) { return one.caseId == 0; });
    return predictions;
}

} // namespace

void requireFreeName(Study& study, const TrainOptions& options)
{
    if (options.name.trimmed().isEmpty())
        throw Error(Text::tr("the model has no name. Give it one."));
    if (!options.overwrite && findModel(study, options.name))
        throw Error(
            Text::tr("the study has a model '%1' already. Choose another name, or overwrite it.")
                .arg(options.name));
    for (const Job& job : listJobs(study)) {
        if (!job.finished() && job.model == options.name) {
            throw Error(
                Text::tr("job %1 is still working on model '%2'. Wait for it, or cancel it.")
                    .arg(QString::number(job.id), options.name));
        }
    }
}

QueuedTraining queueTraining(Study& study, const TrainOptions& options, const Progress& progress)
{
    const Stopwatch clock;
    requireFreeName(study, options);
    TrainingPlan plan = planTraining(study, options, listCases(study), {}, progress);
    return queueTraining(study, std::move(plan), clock.seconds(), progress);
}

QueuedTraining queueTraining(Study& study, TrainingPlan plan, double spent,
                             const Progress& progress)
{
    const Stopwatch clock;
    checkResources(study, plan);
    const QByteArray encoder = readEncoder(plan, progress);
    QJsonArray masks;
    for (std::size_t i = 0; i < plan.cases.size(); ++i)
        masks.append(QJsonArray{plan.cases[i].groundTruth, plan.spec.caseFolds[i]});
    const auto fill = [&](const JobFolder& folder) {
        plan.spec.continues = plan.parent.has_value();
        for (int fold = 0; plan.parent && fold < plan.spec.folds; ++fold)
            writeFile(fromPath(folder.startFile(fold)),
                      study.models().read(plan.parent->folds[fold].checksum));
        plan.spec.pretrained = !encoder.isEmpty();
        if (plan.spec.pretrained)
            writeFile(fromPath(folder.encoderFile()), encoder);
        const Stopwatch preparing;
        writeCases(study, plan, folder, progress);
        plan.spec.seconds = workerSeconds(plan, spent + clock.seconds(), preparing.seconds());
        folder.writeSpec(plan.spec);
    };
    Job job{.kind = JobKind::Train,
            .model = plan.options.name,
            .request = {{"card", cardOf(plan, encoder)},
                        {"folds", plan.spec.folds},
                        {"masks", masks},
                        {"overwrite", plan.options.overwrite}},
            .priority = plan.options.priority};
    if (plan.options.slurm)
        job.request["slurm"] = QJsonArray::fromStringList(*plan.options.slurm);
    if (plan.parent) {
        job.request["seen"] = QJsonArray::fromStringList(marksSeenBy(study, *plan.parent));
        job.request["withdrawn"] = plan.parent->withdrawn;
    }
    const Job queued = submitJob(study, job, fill, [&] {
        requireFreeName(study, plan.options);
        freezeSplit(study, plan.split);
    });
    return {queued, plan.notes};
}

void takeInModel(Study& study, const Job& job, const JobResult& result)
{
    Model model{.uuid = job.uuid,
                .name = job.model,
                .card = job.request["card"].toObject(),
                .withdrawn = job.request["withdrawn"].toInt()};
    model.card["device"] = QString::fromStdString(result.device);
    model.card["processor_seconds"] = result.processorSeconds;
    model.card["peak_megabytes"] = result.peakMegabytes;
    for (const FoldResult& fold : result.folds) {
        const auto number = static_cast<int>(model.folds.size());
        const std::filesystem::path file = folderOf(study, job).weightsFile(number);
        const SafetensorsFile checked(file); // a power cut can empty it
        const QByteArray weights = readFile(fromPath(file));
        model.folds.push_back({checksumOf(weights), fold.steps, fold.dice,
                               model.usesBoxes() ? std::optional(fold.boxDice) : std::nullopt,
                               fold.trainingLoss, fold.loss});
        study.models().add(model.folds.back().checksum, weights);
    }
    study.models().sync();
    std::map<Id, int> validationFolds;
    for (const QJsonValue mask : job.request["masks"].toArray())
        validationFolds[mask[0].toInteger()] = mask[1].toInt();
    const std::vector<NewPrediction> predictions = outOfFoldPredictions(study, job, model);
    study.write([&] {
        // A retried job may find its name taken since.
        if (!job.request["overwrite"].toBool() && findModel(study, model.name))
            model.name += '-' + QString::number(job.id);
        if (!setJobState(study, job.id, JobState::Done))
            return;
        model.id =
            addModel(study, model, validationFolds, job.request["seen"].toVariant().toStringList());
        for (const NewPrediction& prediction : predictions)
            addPrediction(study, model, PredictionKind::OutOfFold, prediction);
    });
}

} // namespace gynseg

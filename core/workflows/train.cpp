#include "core/workflows/train.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/jobs/queue.h"
#include "core/protocol/stopwatch.h"
#include "core/study/models.h"
#include "core/workflows/preparation.h"
#include "core/workflows/recipes.h"
#include "core/workflows/split.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace gynseg {
namespace {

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

/// The cases with ground truth and every sequence.
std::vector<Case> usableCases(std::vector<Case> cases, const QStringList& sequences,
                              QStringList& notes)
{
    std::erase_if(cases, [](const Case& entry) { return entry.groundTruth == 0; });
    notes << dropCasesLacking(cases, sequences);
    if (cases.empty()) {
        throw Error(Text::tr("no case with ground truth has the sequences %1. 'gynseg cases' lists "
                             "those they have.")
                        .arg(sequences.join(", ")));
    }
    return cases;
}

/// For each patient that the model learns from or is validated on, the fold that validates on them.
std::map<Id, int> dealFolds(std::vector<Patient> patients, const std::vector<Case>& cases,
                            int& folds, int usual)
{
    std::set<Id> usable;
    for (const Case& entry : cases)
        usable.insert(entry.patientId);
    std::erase_if(patients, [&](const Patient& patient) { return !usable.contains(patient.id); });
    std::ranges::stable_sort(patients, {}, &Patient::foldOrder);
    const auto training =
        static_cast<int>(std::ranges::count(patients, Split::Train, &Patient::split));
    const bool namedValidation =
        std::ranges::count(patients, Split::Validation, &Patient::split) > 0;
    if (folds == 0)
        folds = std::max(1, std::min(usual, training));
    if (const int needed = folds == 1 && !namedValidation ? 2 : folds; training < needed) {
        throw Error(Text::tr("training needs ground truth for at least %1 training patients, and "
                             "the study has %2. Approve more masks, or use fewer folds.")
                        .arg(needed)
                        .arg(training));
    }

    std::map<Id, int> foldOf;
    int position = 0;
    for (const Patient& patient : patients) {
        if (patient.split == Split::Validation && folds == 1)
            foldOf[patient.id] = 0;
        if (patient.split != Split::Train)
            continue;
        if (folds > 1)
            foldOf[patient.id] = position % folds;
        else
            foldOf[patient.id] =
                !namedValidation && position % 10 == 0 ? 0 : JobSpec::alwaysTrained;
        ++position;
    }
    return foldOf;
}

/// What is left of the budget for the worker, after setting aside its start and the intake.
double workerSeconds(double minutes, double spent)
{
    return minutes > 0 ? std::max(0.5, minutes * 60 * 0.995 - spent - 3) : 0;
}

} // namespace

QList<QStringList> sequenceChoices(const std::vector<Case>& cases, bool labelledOnly)
{
    QMap<QStringList, int> counts;
    for (const Case& entry : cases) {
        if (entry.groundTruth != 0 || !labelledOnly)
            ++counts[entry.mainSequences()];
    }
    QList<QStringList> choices = counts.keys();
    std::ranges::stable_sort(choices, std::greater(),
                             [&](const QStringList& choice) { return counts.value(choice); });
    return choices;
}

QueuedTraining queueTraining(Study& study, const TrainOptions& options, const Progress& progress)
{
    const Stopwatch clock;
    const QJsonObject recipe = loadRecipe(options.recipe, options.changes);
    requireFreeName(study, options);
    if (!options.device.contains(QRegularExpression(R"(^(auto|cpu|cuda(:\d\d?)?)$)")))
        throw Error(Text::tr("there is no device '%1'. Use auto, cpu, cuda or cuda:N.")
                        .arg(options.device));
    std::vector<Case> cases = listCases(study);
    const QList<QStringList> choices = sequenceChoices(cases);
    if (choices.isEmpty())
        throw Error(Text::tr("no case has ground truth to train on. Approve masks, or import a "
                             "manifest with masks."));
    const QStringList sequences = options.sequences.isEmpty() ? choices.front() : options.sequences;

    QueuedTraining queued;
    const PendingSplit split = completeSplit(study, cases);
    cases = usableCases(std::move(cases), sequences, queued.notes);
    JobSpec spec{.recipe = toRecipe(recipe),
                 .channels = static_cast<int>(sequences.size()),
                 .folds = options.folds,
                 .seed = options.seed,
                 .device = options.device.toStdString()};
    const std::map<Id, int> foldOf =
        dealFolds(split.patients, cases, spec.folds, split.options.folds);
    std::erase_if(cases, [&](const Case& entry) { return !foldOf.contains(entry.patientId); });
    QJsonArray masks;
    for (const Case& entry : cases) {
        spec.caseFolds.push_back(foldOf.at(entry.patientId));
        masks.append(QJsonArray{entry.groundTruth, spec.caseFolds.back()});
    }

    const Preparation preparation = Preparation::forCohort(cases, sequences, spec.recipe);
    const QJsonObject card{{"format", 1},
                           {"recipe", recipe},
                           {"preparation", preparation.toJson()},
                           {"seed", QString::number(options.seed)},
                           {"minutes", options.minutes},
                           {"gynseg", GYNSEG_VERSION}};
    const auto fill = [&](const JobFolder& folder) {
        std::atomic_bool anyTumour = false;
        parallelFor(cases.size(), progress, Text::tr("Preparing cases"), [&](std::size_t i) {
            const RawTensors tensors = preparation.trainingTensorsOf(study, cases[i]);
            if (std::ranges::any_of(tensors.at("mask").bytes, [](int share) { return share > 0; }))
                anyTumour = true;
            writeSafetensors(folder.caseFile(i), tensors);
        });
        if (!anyTumour)
            throw Error(Text::tr(
                "every training case's ground truth is empty. Approve masks with tumour."));
        spec.seconds = workerSeconds(options.minutes, clock.seconds());
        folder.writeSpec(spec);
    };
    const Job job{.kind = JobKind::Train,
                  .model = options.name,
                  .request = {{"card", card},
                              {"folds", spec.folds},
                              {"masks", masks},
                              {"overwrite", options.overwrite}}};
    queued.job = submitJob(study, job, fill, [&] {
        requireFreeName(study, options);
        freezeSplit(study, split);
    });
    return queued;
}

void takeInModel(Study& study, const Job& job, const JobResult& result)
{
    Model model{.uuid = job.uuid, .name = job.model, .card = job.request["card"].toObject()};
    model.card["device"] = QString::fromStdString(result.device);
    for (const FoldResult& fold : result.folds) {
        const auto number = static_cast<int>(model.folds.size());
        readSafetensors(folderOf(study, job).weightsFile(number)); // a power cut can empty it
        const QByteArray weights = readFile(fromPath(folderOf(study, job).weightsFile(number)));
        model.folds.push_back({checksumOf(weights), fold.steps, fold.dice});
        study.models().add(model.folds.back().checksum, weights);
    }
    study.models().sync();
    std::map<Id, int> validationFolds;
    for (const QJsonValue mask : job.request["masks"].toArray())
        validationFolds[mask[0].toInteger()] = mask[1].toInt();
    study.write([&] {
        // A retried job may find its name taken since.
        if (!job.request["overwrite"].toBool() && findModel(study, model.name))
            model.name += '-' + QString::number(job.id);
        if (setJobState(study, job.id, JobState::Done))
            addModel(study, model, validationFolds);
    });
}

} // namespace gynseg

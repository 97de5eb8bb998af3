#include "core/workflows/training_plan.h"

#include "core/jobs/devices.h"
#include "core/jobs/slurm_runner.h"
#include "core/protocol/recipe_choice.h"
#include "core/workflows/recipes.h"

#include <QRegularExpression>
#include <QThread>
#include <algorithm>

namespace gynseg {
namespace {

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
        std::ranges::contains(patients, Split::Validation, &Patient::split);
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

/// No fold is validated on a patient that it has learned from before.
std::map<Id, int> foldsAfter(Study& study, const Model& parent, std::vector<Patient> patients,
                             const std::vector<Case>& cases)
{
    std::map<Id, int> foldOf;
    for (const Id patient : patientsSeenBy(study, parent))
        foldOf[patient] = JobSpec::alwaysTrained;
    std::set<Id> used;
    for (const UsedMask& mask : masksUsedBy(study, parent)) {
        foldOf[mask.patientId] = mask.validationFold;
        used.insert(mask.version);
    }
    std::set<Id> usable;
    bool anyNew = false;
    std::map<Id, Split> sets;
    for (const Patient& patient : patients)
        sets[patient.id] = patient.split;
    const auto folds = static_cast<int>(parent.folds.size());
    for (const Case& entry : cases) {
        const Split set = sets.at(entry.patientId);
        if (set != Split::Train && (set != Split::Validation || folds > 1))
            continue;
        usable.insert(entry.patientId);
        anyNew |= !used.contains(entry.groundTruth);
    }
    if (!anyNew)
        throw Error(
            Text::tr(
                "model '%1' has learned from every approved training mask. Approve more first.")
                .arg(parent.name));
    std::erase_if(foldOf, [&](const auto& one) { return !usable.contains(one.first); });

    std::ranges::stable_sort(patients, {}, &Patient::foldOrder);
    std::vector<std::size_t> sizes(folds);
    for (const auto& [patient, fold] : foldOf) {
        if (fold >= 0)
            ++sizes.at(fold);
    }
    const bool named = std::ranges::any_of(
        usable, [&](Id patient) { return sets.at(patient) == Split::Validation; });
    for (const Patient& patient : patients) {
        if (!usable.contains(patient.id) || foldOf.contains(patient.id))
            continue;
        const auto smallest = std::ranges::min_element(sizes);
        const bool validated = folds > 1 || (named ? patient.split == Split::Validation
                                                   : 10 * *smallest <= foldOf.size());
        foldOf[patient.id] =
            validated ? static_cast<int>(smallest - sizes.begin()) : JobSpec::alwaysTrained;
        *smallest += validated;
    }
    if (std::ranges::min(sizes) == 0)
        throw Error(Text::tr("each of the %1 folds of model '%2' needs a patient that it has not "
                             "seen. Approve more masks.")
                        .arg(QString::number(folds), parent.name));
    return foldOf;
}

/// The parent's, with a third of its rates and steps.
QJsonObject recipeAfter(const Model& parent, const QStringList& changes)
{
    QJsonObject recipe = parent.card["recipe"].toObject();
    for (const char* key : {"learningRate", "matrixLearningRate"})
        recipe[key] = recipe[key].toDouble() / 3;
    recipe["steps"] = parent.folds.front().steps / 3 + 1;
    recipe["epochs"] = 0;
    recipe = completeRecipe(recipe, changes);
    for (const char* key : {"network", "widths", "blocks", "filters", "encoder", "neighbours",
                            "prompts", "box", "resolution"}) {
        if (parent.card["recipe"].toObject().contains(key) &&
            recipe[key] != parent.card["recipe"][key])
            throw Error(
                Text::tr("a fine-tuned model keeps its '%1'. Train a new one to change that.")
                    .arg(key));
    }
    return recipe;
}

void checkPlace(const TrainOptions& options)
{
    if (!options.device.contains(QRegularExpression(R"(^(auto|cpu|cuda(:\d\d?)?)$)")))
        throw Error(Text::tr("there is no device '%1'. Use auto, cpu, cuda or cuda:N.")
                        .arg(options.device));
    if (!options.slurm && options.device != "auto")
        isGpu(options.device);
    checkedSlurmOptions(options.slurm.value_or(QStringList()));
}

Recipe fitted(const QJsonObject& json, const TrainOptions& options, const std::vector<Case>& cases,
              int folds)
{
    Recipe recipe = toRecipe(json);
    // A few dozen cases are learned by heart within minutes.
    if (cases.size() < 100 && options.minutes >= 2 * folds) {
        for (double* limit :
             {&recipe.contrast, &recipe.shading, &recipe.rotationDegrees, &recipe.weightDecay})
            *limit *= json["smallCohortFactor"].toDouble();
    }
    // A cine trains on its outlined frames alone, which are not each other's neighbours.
    const auto isCine = [](const Case& entry) { return entry.grid().timeAxis; };
    const auto isStack = [](const Case& entry) { return entry.grid().upright().size[2] > 1; };
    if (std::ranges::any_of(cases, isCine) || std::ranges::none_of(cases, isStack))
        recipe.neighbours = 0;
    // A stack is scored whole, so its slices need not count equally.
    if (recipe.neighbours > 0)
        recipe.sliceDiceWeight = 0;
    if (recipe.resolution > 0 && recipe.batch > 0 &&
        (recipe.network != "residual-unet" || !recipe.widths.empty()))
        return recipe;
    const double minutes = options.minutes / folds;
    if (!options.slurm)
        return chosenFor(std::move(recipe),
                         {minutes, QThread::idealThreadCount(), isGpu(options.device)});
    // A task gets what it asks for: by default one core and no GPU.
    const QString asked = checkedSlurmOptions(*options.slurm).join(' ');
    const int cores =
        QRegularExpression(R"(--cpus-per-task=(\d+))").match(asked).captured(1).toInt();
    const bool gpu = options.device.startsWith("cuda") ||
                     asked.contains(QRegularExpression(R"(--gpus=|--gres=\S*gpu)"));
    return chosenFor(std::move(recipe), {minutes, std::max(cores, 1), gpu});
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

QStringList inputsOf(const TrainOptions& options, const std::vector<Case>& cases)
{
    const QList<QStringList> choices = sequenceChoices(cases);
    if (choices.isEmpty())
        throw Error(Text::tr("no case has ground truth to train on. Approve masks, or import a "
                             "manifest with masks."));
    if (!options.sequences.isEmpty())
        return options.sequences;
    const QStringList wanted =
        loadRecipe(options.recipe, options.changes)["sequences"].toVariant().toStringList();
    const auto offers = [&](const Case& entry) {
        return entry.groundTruth != 0 &&
               std::ranges::all_of(wanted, [&](const QString& name) { return entry.find(name); });
    };
    return !wanted.isEmpty() && std::ranges::any_of(cases, offers) ? wanted : choices.front();
}

TrainingPlan planTraining(Study& study, const TrainOptions& options, std::vector<Case> cases,
                          const QStringList& alsoNeeded, const Progress& progress)
{
    checkPlace(options);
    const auto parent =
        options.parent.isEmpty() ? std::nullopt : std::optional(modelNamed(study, options.parent));
    TrainingPlan plan{.options = options,
                      .recipe = parent ? recipeAfter(*parent, options.changes)
                                       : loadRecipe(options.recipe, options.changes),
                      .parent = parent};
    const QStringList sequences = parent ? parent->sequences() : inputsOf(options, cases);
    const QStringList wanted = plan.recipe.value("sequences").toVariant().toStringList();
    if (!parent && options.sequences.isEmpty() && !wanted.isEmpty() && wanted != sequences)
        plan.notes << Text::tr(
                          "no case with ground truth has the recipe's %1, so the inputs are %2.")
                          .arg(wanted.join(", "), sequences.join(", "));
    QStringList needed = sequences + alsoNeeded;
    needed.removeDuplicates();

    plan.split = completeSplit(study, cases);
    cases = usableCases(std::move(cases), needed, plan.notes);
    JobSpec& spec = plan.spec;
    spec = {.channels = static_cast<int>(sequences.size()),
            .folds = options.folds > 0 ? options.folds : plan.recipe.value("folds").toInt(),
            .seed = options.seed,
            .device = options.device.toStdString()};
    if (parent)
        spec.folds = static_cast<int>(parent->folds.size());
    const std::map<Id, int> foldOf =
        parent ? foldsAfter(study, *parent, plan.split.patients, cases)
               : dealFolds(plan.split.patients, cases, spec.folds, plan.split.options.folds);
    std::erase_if(cases, [&](const Case& entry) { return !foldOf.contains(entry.patientId); });
    for (const Case& entry : cases)
        spec.caseFolds.push_back(foldOf.at(entry.patientId));
    plan.cases = cases;
    spec.recipe = parent ? toRecipe(plan.recipe) : fitted(plan.recipe, options, cases, spec.folds);
    plan.recipe = withSettings(plan.recipe, spec.recipe);

    if (spec.folds == 1)
        std::erase_if(cases, [&](const Case& entry) { return foldOf.at(entry.patientId) == 0; });
    plan.preparation = parent
                           ? Preparation::of({{"recipe", plan.recipe},
                                              {"preparation", parent->card["preparation"]}})
                           : Preparation::forCohort(study, cases, sequences, plan.recipe, progress);
    spec.box = plan.preparation.box;
    return plan;
}

} // namespace gynseg

#include "core/workflows/experiment.h"

#include "core/jobs/queue.h"
#include "core/workflows/recipes.h"
#include "core/workflows/train.h"

#include <algorithm>
#include <ranges>

namespace gynseg {
namespace {

constexpr std::size_t mostArms = 200;

struct ArmOptions {
    TrainOptions training;
    QJsonObject settings;
};

void vary(ArmOptions& arm, const QString& key, const QString& value)
{
    if (arm.settings.contains(key))
        throw Error(Text::tr("'%1' is varied twice. Give all its values together.").arg(key));
    arm.settings[key] = value;
    arm.training.name += '-' + (key == "network" || key == "sequences" ? value : key + value);
    if (key == "sequences") {
        arm.training.sequences = value.split('+', Qt::SkipEmptyParts);
    } else if (key == "seed") {
        bool whole = false;
        arm.training.seed = value.toUInt(&whole);
        if (!whole)
            throw Error(Text::tr("'%1' is no seed. Give whole numbers from 0 up.").arg(value));
    } else {
        arm.training.changes << key + '=' + value;
    }
}

std::vector<ArmOptions> armsOf(const ExperimentOptions& options, const std::vector<Case>& cases)
{
    std::vector<ArmOptions> arms{{options.training}};
    for (const QString& variation : options.variations) {
        const QString key = variation.section('=', 0, 0).trimmed();
        QStringList values;
        for (const QString& value : variation.section('=', 1).split(','))
            values << value.trimmed();
        if (key == "sequences" && values == QStringList{"each"}) {
            values = inputsOf(options.training, cases);
            values.prepend(values.join('+'));
        }
        values.removeAll(QString());
        values.removeDuplicates();
        if (values.size() < 2)
            throw Error(
                Text::tr(
                    "'%1' leaves nothing to compare. Give two or more values, such as batch=11,22.")
                    .arg(variation));
        if (arms.size() * values.size() > mostArms)
            throw Error(
                Text::tr("the experiment has more than %1 models. Vary less.").arg(mostArms));
        std::vector<ArmOptions> combined;
        for (const ArmOptions& arm : arms) {
            for (const QString& value : values)
                vary(combined.emplace_back(arm), key, value);
        }
        arms = std::move(combined);
    }
    return arms;
}

/// All plans see the same ground truth, and only the cases that every arm can use.
std::vector<TrainingPlan> plansOf(Study& study, const std::vector<ArmOptions>& arms,
                                  const std::vector<Case>& cases, const Progress& progress)
{
    QStringList needed;
    for (const ArmOptions& arm : arms)
        needed << inputsOf(arm.training, cases);
    std::vector<TrainingPlan> plans;
    plans.reserve(arms.size());
    for (const ArmOptions& arm : arms)
        plans.push_back(planTraining(study, arm.training, cases, needed, progress));
    return plans;
}

} // namespace

QueuedExperiment queueExperiment(Study& study, const ExperimentOptions& options,
                                 const Progress& progress)
{
    const QString& name = options.training.name;
    if (name.trimmed().isEmpty() || options.variations.isEmpty())
        throw Error(Text::tr("an experiment needs a name and a setting to vary. Give both."));
    if (!options.training.overwrite &&
        std::ranges::contains(listExperiments(study), name, &Experiment::name))
        throw Error(
            Text::tr(
                "the study has an experiment '%1' already. Choose another name, or overwrite it.")
                .arg(name));
    const std::vector<Case> cases = listCases(study);
    const std::vector<ArmOptions> arms = armsOf(options, cases);
    std::vector<TrainingPlan> plans = plansOf(study, arms, cases, progress);
    for (const TrainingPlan& plan : plans) {
        requireFreeName(study, plan.options);
        findEncoderWeights(plan.recipe, plan.options.weights, progress);
    }

    QueuedExperiment queued{{name}};
    try {
        for (std::size_t i = 0; i < arms.size(); ++i) {
            const auto [job, notes] = queueTraining(study, std::move(plans[i]), 0, progress);
            queued.experiment.arms.push_back({job, arms[i].settings});
            queued.notes << notes;
        }
        addExperiment(study, queued.experiment);
    } catch (...) {
        cancelExperiment(study, queued.experiment);
        throw;
    }
    queued.notes.removeDuplicates();
    return queued;
}

QString missingWeights(Study& study, const ExperimentOptions& options)
{
    for (const auto& [training, settings] : armsOf(options, listCases(study))) {
        const QJsonObject recipe = loadRecipe(training.recipe, training.changes);
        if (needsDownload(recipe, training.weights))
            return recipe["pretrained"].toString();
    }
    return {};
}

TimeEstimate estimateTime(Study& study, const ExperimentOptions& options, const Progress& progress)
{
    const std::vector<Case> cases = listCases(study);
    TimeEstimate total;
    for (const TrainingPlan& plan : plansOf(study, armsOf(options, cases), cases, progress))
        total += estimateTime(study, plan, progress);
    return total;
}

Experiment experimentOf(Study& study, const QStringList& models)
{
    Experiment experiment;
    for (const QString& name : models) {
        const Job job{.uuid = modelNamed(study, name).uuid, .model = name, .state = JobState::Done};
        experiment.arms.push_back({job});
    }
    return experiment;
}

void awaitExperiment(Study& study, const Experiment& experiment, const Progress& progress)
{
    for (const Experiment::Arm& arm : experiment.arms) {
        try {
            awaitJob(study, arm.job, progress);
        } catch (const std::exception&) {
            if (progress.stop.stop_requested())
                cancelExperiment(study, experiment);
            // The comparison names an arm that failed or was cancelled alone.
            if (progress.stop.stop_requested() || !loadJob(study, arm.job.id).finished())
                throw;
        }
    }
}

void cancelExperiment(Study& study, const Experiment& experiment)
{
    // The last first, so that none starts as its predecessor ends.
    for (const Experiment::Arm& arm : experiment.arms | std::views::reverse) {
        if (!arm.job.finished())
            cancelJob(study, arm.job);
    }
}

} // namespace gynseg

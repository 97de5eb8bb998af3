#include "core/workflows/time_estimate.h"

#include "core/base/files.h"
#include "core/image/frames.h"
#include "core/jobs/local_runner.h"
#include "core/jobs/worker_messages.h"
#include "core/statistics/agreement.h"

#include <QTemporaryDir>
#include <mutex>

namespace gynseg {
namespace {

JobResult timeStep(const TrainingPlan& plan, const Progress& progress)
{
    QJsonObject cost = plan.recipe;
    for (const char* key : {"name", "description", "steps", "epochs", "folds", "learningRate"})
        cost.remove(key);
    cost["input"] = QJsonArray{plan.spec.channels, plan.preparation.width, plan.preparation.height,
                               plan.options.device};
    // Timings that ran side by side would slow each other.
    static std::mutex mutex;
    static QMap<QString, JobResult> known;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(toJsonText(cost)); found != known.end())
        return *found;

    progress.report({Text::tr("Timing a training step")});
    const auto scratch = newTemporaryFolder();
    const JobFolder folder(toPath(scratch->path()));
    makeFolder(fromPath(folder.tensors()));
    writeSafetensors(
        folder.caseFile(0),
        {{"image",
          {"F16", {0, plan.spec.channels, plan.preparation.height, plan.preparation.width}}}});
    JobSpec spec = plan.spec;
    spec.kind = JobKind::Estimate;
    folder.writeSpec(spec);
    const JobResult result = runLocally(folder, progress);
    if (result.state != JobState::Done)
        throw Error(workerMessage(result.message));
    return known[toJsonText(cost)] = result;
}

} // namespace

TimeEstimate& TimeEstimate::operator+=(const TimeEstimate& other)
{
    seconds += other.seconds;
    steps += other.steps;
    device = other.device;
    return *this;
}

QString TimeEstimate::description() const
{
    const double minutes = seconds / 60;
    QString time = Text::tr("Under 2 minutes");
    if (minutes >= 48 * 60)
        time = Text::tr("About %1 days").arg(qRound64(minutes / 24 / 60));
    else if (minutes >= 120)
        time = Text::tr("About %1 hours").arg(qRound64(minutes / 60));
    else if (minutes >= 2)
        time = Text::tr("About %1 minutes").arg(qRound64(minutes));
    return device.isEmpty() ? time + '.'
                            : Text::tr("%1 for %L2 steps on %3.").arg(time).arg(steps).arg(device);
}

TimeEstimate estimateTime(Study& study, const TrainingPlan& plan, const Progress& progress)
{
    if (plan.options.minutes > 0)
        return {plan.options.minutes * 60};
    const Recipe& recipe = plan.spec.recipe;
    std::map<int, std::int64_t> slicesOfFold;
    std::int64_t slices = 0;
    for (std::size_t i = 0; i < plan.cases.size(); ++i) {
        const Case& entry = plan.cases[i];
        const std::int64_t count =
            entry.grid().timeAxis
                ? std::ssize(readSlices(loadVersion(study, entry, entry.groundTruth),
                                        loadState(study, entry.groundTruth).emptyFrames))
                : entry.grid().upright().size[2];
        slicesOfFold[plan.spec.caseFolds[i]] += count;
        slices += count;
    }
    const JobResult timed = timeStep(plan, progress);
    TimeEstimate estimate{.device = QString::fromStdString(timed.device)};
    for (int fold = 0; fold < plan.spec.folds; ++fold)
        estimate.steps += recipe.stepsFor(slices - slicesOfFold[fold]);
    // Validation takes a few percent, or more where it follows every epoch.
    estimate.seconds =
        timed.stepSeconds * static_cast<double>(estimate.steps) * (recipe.keepBest ? 1.15 : 1.05);
    return estimate;
}

} // namespace gynseg

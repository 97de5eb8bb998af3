#include "core/workflows/run_jobs.h"

#include "core/jobs/runner.h"
#include "core/workflows/predict.h"
#include "core/workflows/train.h"

namespace gynseg {
namespace {

void takeIn(Study& study, const Job& job, const JobResult& result)
{
    if (job.kind == JobKind::Train)
        takeInModel(study, job, result);
    else
        takeInPredictions(study, job);
}

} // namespace

void runJobs(Study& study, const Progress& progress)
{
    runQueue(study, takeIn, progress);
}

} // namespace gynseg

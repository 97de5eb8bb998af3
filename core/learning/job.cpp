#include "core/learning/job.h"

#include "core/learning/ensemble.h"
#include "core/learning/estimate.h"
#include "core/learning/trainer.h"
#include "core/protocol/stopwatch.h"

#include <c10/core/DeviceGuard.h>
#include <sys/resource.h>

#include <ctime>
#include <numeric>

namespace gynseg {
namespace {

struct CancelRequested {};

class Job {
public:
    explicit Job(const JobFolder& folder)
        : m_folder(folder), m_spec(folder.readSpec()),
          m_device(chooseDevice(m_spec.device, m_spec.recipe)),
          m_events(folder.eventFile(folder.attempts() + 1))
    {
        // A batch that would not fit then goes in parts.
        Recipe& recipe = m_spec.recipe;
        recipe.memoryGB = recipe.memoryGB > 0 ? std::min(recipe.memoryGB, m_device.gigabytes())
                                              : m_device.gigabytes();
        recipe.cacheGB = std::min(recipe.cacheGB, m_device.gigabytes() / 4);
    }

    JobResult run()
    {
        const c10::DeviceGuard guard(m_device.place);
        JobResult result{.state = JobState::Done, .device = m_device.description()};
        if (m_folder.pauseRequested())
            throw Paused();
        report({.fold = m_folder.fold().value_or(0), .device = result.device});
        if (m_spec.kind == JobKind::Train)
            result.folds = train();
        else if (m_spec.kind == JobKind::Predict)
            predict();
        else
            result.stepSeconds = estimateStepSeconds(m_folder, m_spec, m_device);
        return result;
    }

private:
    void report(JobEvent event)
    {
        if (m_folder.cancelRequested())
            throw CancelRequested();
        // An earlier attempt may have done a part.
        if (event.type != JobEvent::Type::Started && !m_firstProgress)
            m_firstProgress = event.progress;
        const double done = event.progress - m_firstProgress.value_or(0);
        if (m_spec.seconds > 0 && !m_folder.fold())
            event.secondsLeft = m_spec.seconds * (1 - event.progress);
        else if (done > 0.005)
            event.secondsLeft = m_clock.seconds() * (1 - event.progress) / done;
        m_events.append(event);
    }

    std::vector<FoldResult> train()
    {
        const SliceBank bank(m_folder, m_spec, m_device.place);
        const double share = m_spec.seconds / m_spec.folds;
        if (const std::optional<int> fold = m_folder.fold())
            return {trainOne(bank, *fold, share)};
        std::vector<FoldResult> results;
        double earlier = 0;
        for (int fold = 0; fold < m_spec.folds; ++fold) {
            const JobFolder task = m_folder.task(fold);
            if (const std::optional<JobResult> done = task.readResult();
                done && done->state == JobState::Done) {
                results.push_back(done->folds.at(0));
                earlier += share;
                continue;
            }
            const double left = std::max(0.001, m_spec.seconds - earlier - m_clock.seconds());
            results.push_back(
                trainOne(bank, fold, std::min(left / (m_spec.folds - fold), 1.1 * share)));
            create_directory(task.logFile().parent_path());
            task.writeResult({.state = JobState::Done,
                              .device = m_device.description(),
                              .folds = {results.back()}});
        }
        return results;
    }

    FoldResult trainOne(const SliceBank& bank, int fold, double seconds)
    {
        const FoldPlan plan{fold,
                            seconds,
                            m_spec.pretrained ? m_folder.encoderFile() : "",
                            m_spec.continues ? m_folder.startFile(fold) : "",
                            m_folder.checkpointFile(fold),
                            [this] { return m_folder.pauseRequested(); }};
        const TrainedFold trained = trainFold(bank, m_spec, plan, m_device, [&](JobEvent event) {
            event.fold = fold;
            if (!m_folder.fold())
                event.progress = (fold + event.progress) / m_spec.folds;
            report(std::move(event));
        });
        saveDurably(m_folder.weightsFile(fold), weightsOf(*trained.network));
        if (!m_spec.recipe.prompts)
            predictCases(Ensemble({trained.network}, m_spec.recipe, m_device),
                         casesOf(m_spec, fold).validation, [](double) {});
        return trained.result;
    }

    void predict()
    {
        std::vector<std::size_t> cases(m_spec.caseFolds.size());
        std::iota(cases.begin(), cases.end(), 0);
        predictCases(Ensemble(loadNetworks(m_folder, m_spec), m_spec.recipe, m_device), cases,
                     [&](double share) {
                         if (m_folder.pauseRequested())
                             throw Paused();
                         report({.type = JobEvent::Type::Predicted, .progress = share});
                     });
    }

    void predictCases(Ensemble ensemble, const std::vector<std::size_t>& cases,
                      const std::function<void(double)>& advanced) const
    {
        // Single frames are pooled into batches.
        for (std::size_t next = 0, done = 0; next < cases.size();) {
            std::vector<at::Tensor> images;
            do {
                images.push_back(
                    withNeighbours(loadTensors(m_folder.caseFile(cases[next++])).at("image"),
                                   m_spec.recipe.neighbours, m_device.place));
            } while (next < cases.size() && images.back().size(0) == 1 &&
                     std::ssize(images) < ensemble.batchSize(images.back()));
            const Tensors maps =
                ensemble.predict(images.size() == 1 ? images.front() : at::cat(images));
            std::int64_t first = 0;
            for (const at::Tensor& image : images) {
                Tensors own;
                for (const auto& [name, map] : maps)
                    own[name] = map.narrow(0, first, image.size(0));
                // A finished fold is never trained again, while predicting again costs little.
                (m_spec.kind == JobKind::Train ? saveDurably : saveTensors)(
                    m_folder.predictionFile(cases[done++]), own);
                first += image.size(0);
            }
            advanced(static_cast<double>(done) / static_cast<double>(cases.size()));
        }
    }

    Stopwatch m_clock;
    const JobFolder& m_folder;
    JobSpec m_spec;
    Device m_device;
    EventWriter m_events;
    std::optional<double> m_firstProgress;
};

} // namespace

JobResult runJob(const JobFolder& folder)
{
    JobResult result;
    try {
        result = Job(folder).run();
    } catch (const Paused&) {
        return {.state = JobState::Paused};
    } catch (const CancelRequested&) {
        result.state = JobState::Cancelled;
    } catch (const c10::Error& error) {
        result.message =
            isOutOfMemory(error)
                ? "the device ran out of memory, even with the smallest batches. Lower the "
                  "recipe's resolution or cacheGB."
                : error.what_without_backtrace();
    } catch (const std::exception& error) {
        result.message = error.what();
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    result.peakMegabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    result.processorSeconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    folder.writeResult(result);
    return result;
}

} // namespace gynseg

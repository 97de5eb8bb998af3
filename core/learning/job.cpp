#include "core/learning/job.h"

#include "core/learning/ensemble.h"
#include "core/learning/trainer.h"
#include "core/protocol/stopwatch.h"

#include <c10/core/DeviceGuard.h>

namespace gynseg {
namespace {

struct CancelRequested {};

class Job {
public:
    explicit Job(const JobFolder& folder)
        : m_folder(folder), m_spec(folder.readSpec()), m_device(chooseDevice(m_spec.device)),
          m_events(folder.eventFile(folder.attempts() + 1))
    {
    }

    JobResult run()
    {
        const c10::DeviceGuard guard(m_device.place);
        JobResult result{.state = JobState::Done, .device = m_device.description()};
        report({.device = result.device});
        if (m_spec.kind == JobKind::Train)
            result.folds = train();
        else
            predict();
        return result;
    }

private:
    void report(JobEvent event)
    {
        if (m_folder.cancelRequested())
            throw CancelRequested();
        if (m_spec.seconds > 0)
            event.secondsLeft = std::max(0.0, m_spec.seconds - m_clock.seconds());
        else if (event.progress > 0.005)
            event.secondsLeft = m_clock.seconds() * (1 - event.progress) / event.progress;
        m_events.append(event);
    }

    std::vector<FoldResult> train()
    {
        std::vector<Tensors> cases(m_spec.caseFolds.size());
        for (std::size_t i = 0; i < cases.size(); ++i)
            cases[i] = loadTensors(m_folder.caseFile(i));
        const SliceBank bank(std::move(cases), m_device.place);

        std::vector<FoldResult> results;
        for (int fold = 0; fold < m_spec.folds; ++fold) {
            const double left = std::max(0.001, m_spec.seconds - m_clock.seconds());
            const double seconds = m_spec.seconds > 0 ? left / (m_spec.folds - fold) : 0;
            const TrainedFold trained =
                trainFold(bank, m_spec, fold, seconds, m_device, [&](JobEvent event) {
                    event.fold = fold;
                    event.progress = (fold + event.progress) / m_spec.folds;
                    report(std::move(event));
                });
            saveTensors(m_folder.weightsFile(fold), weightsOf(*trained.network));
            results.push_back(trained.result);
        }
        return results;
    }

    void predict()
    {
        std::vector<std::shared_ptr<UNet>> networks;
        for (int fold = 0; fold < m_spec.folds; ++fold) {
            networks.push_back(std::make_shared<UNet>(m_spec.channels, m_spec.recipe));
            loadWeights(*networks.back(), m_folder.weightsFile(fold));
        }
        const Ensemble ensemble(std::move(networks), m_spec.recipe.mirror, m_device);

        // Single frames are pooled into batches.
        const std::size_t count = m_spec.caseFolds.size();
        for (std::size_t next = 0, done = 0; next < count;) {
            std::vector<at::Tensor> images;
            std::vector<std::int64_t> slices;
            do {
                images.push_back(loadTensors(m_folder.caseFile(next++)).at("image"));
                slices.push_back(images.back().size(0));
            } while (next < count && slices.back() == 1 &&
                     std::ssize(images) < ensemble.batchSize(images.back()));
            for (const at::Tensor& part : ensemble.predict(at::cat(images)).split(slices))
                saveTensors(m_folder.predictionFile(done++), {{"probability", part}});
            report({.type = JobEvent::Type::Predicted,
                    .progress = static_cast<double>(done) / static_cast<double>(count)});
        }
    }

    Stopwatch m_clock;
    const JobFolder& m_folder;
    JobSpec m_spec;
    Device m_device;
    EventWriter m_events;
};

} // namespace

JobResult runJob(const JobFolder& folder)
{
    JobResult result;
    try {
        result = Job(folder).run();
    } catch (const CancelRequested&) {
        result.state = JobState::Cancelled;
    } catch (const c10::OutOfMemoryError&) {
        result.message = "the device ran out of memory. Lower the recipe's batch or resolution.";
    } catch (const c10::Error& error) {
        result.message = error.what_without_backtrace();
    } catch (const std::exception& error) {
        result.message = error.what();
    }
    folder.writeResult(result);
    return result;
}

} // namespace gynseg

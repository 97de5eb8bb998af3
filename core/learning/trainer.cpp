#include "core/learning/trainer.h"

#include "core/learning/checkpoint.h"
#include "core/learning/slice_sampler.h"
#include "core/learning/tensor_files.h"
#include "core/learning/training_step.h"
#include "core/learning/validation.h"
#include "core/protocol/stopwatch.h"

#include <torch/utils.h>

#include <cmath>
#include <iostream>

namespace gynseg {
namespace {

constexpr double reportSeconds = 0.25;
constexpr double validationTimeShare = 0.03;
/// The last validation, and the prediction of the same cases, in units of one validation.
constexpr double closingValidations = 3;
constexpr double closingShare = 0.1; ///< of the training, over which its loss is reported

std::uint64_t seedOf(const JobSpec& spec, const FoldPlan& plan)
{
    return spec.seed * 1000 + plan.fold;
}

std::shared_ptr<Network> firstNetwork(const JobSpec& spec, const FoldPlan& plan,
                                      const Device& device)
{
    torch::manual_seed(seedOf(spec, plan));
    auto network = makeNetwork(spec.channels, spec.recipe);
    if (!plan.encoderFile.empty())
        network->loadEncoder(plan.encoderFile);
    if (!plan.startFile.empty())
        loadWeights(*network, plan.startFile);
    network->moveTo(device);
    return network;
}

class FoldTraining {
public:
    FoldTraining(const SliceBank& bank, const JobSpec& spec, const FoldPlan& plan,
                 const Device& device, const FoldObserver& observe, std::int64_t parts)
        : m_bank(bank), m_spec(spec), m_plan(plan), m_device(device), m_observe(observe),
          m_cases(casesOf(spec, plan.fold)),
          m_saved(Checkpoint::load(plan.checkpointFile).value_or(Checkpoint())),
          m_now(m_saved.numbers), m_trained{firstNetwork(spec, plan, device), {}},
          m_sampler(bank, spec, m_cases.training, seedOf(spec, plan), m_now.steps),
          m_step(*m_trained.network, spec.recipe, device, parts)
    {
        if (m_now.steps > 0)
            m_saved.restore(m_step.state(), device);
        m_saved.state = m_step.state();
    }

    TrainedFold run()
    {
        const Recipe& recipe = m_spec.recipe;
        const auto allSteps = static_cast<double>(recipe.stepsFor(m_sampler.sliceCount()));
        const auto epochAfter = [&](std::int64_t steps) {
            return steps * recipe.batch / m_sampler.sliceCount();
        };
        double& progress = m_now.progress;
        double nextReport = 0;
        for (int reportedSteps = m_now.steps; progress < 1;) {
            m_step.run(m_sampler.nextBatch(), scheduleAt(recipe, progress));
            const int steps = ++m_now.steps;
            const bool closing = progress >= 1 - closingShare;
            progress =
                std::min(1.0, m_plan.seconds > 0
                                  ? (seconds() + closingValidations * m_now.validationSeconds) /
                                        m_plan.seconds
                                  : steps / allSteps);
            // Which weights are the best must not depend on the clock.
            const bool epochEnds = recipe.keepBest && epochAfter(steps) > epochAfter(steps - 1);
            const bool closingBegins = !closing && progress >= 1 - closingShare;
            if (seconds() < nextReport && progress < 1 && !epochEnds && !closingBegins)
                continue;
            report(steps - std::exchange(reportedSteps, steps), closing || progress == 1);
            if (progress == 1 ||
                (recipe.keepBest ? epochEnds : progress > 0.05 && seconds() >= m_nextValidation))
                validateNow();
            if (progress < 1 && !m_plan.checkpointFile.empty())
                saveIfDue();
            nextReport = seconds() + reportSeconds;
        }
        if (recipe.keepBest) {
            for (const auto& [name, weight] : weightsOf(*m_trained.network))
                weight.copy_(m_saved.bestWeights.at(name));
            m_trained.result = m_now.best;
        }
        m_trained.result.trainingLoss = m_now.closingLoss / m_now.closingSteps;
        return m_trained;
    }

private:
    double seconds() const { return m_earlierSeconds + m_clock.seconds(); }

    void report(int steps, bool closing)
    {
        const double loss = m_step.takeMeanLoss();
        if (!std::isfinite(loss))
            throw std::runtime_error("the loss diverged at step " + std::to_string(m_now.steps) +
                                     ". Lower the recipe's learning rates.");
        if (closing) {
            m_now.closingLoss += loss * steps;
            m_now.closingSteps += steps;
        }
        m_observe({.type = JobEvent::Type::Trained,
                   .progress = m_now.progress,
                   .step = m_now.steps,
                   .loss = loss});
    }

    void validateNow()
    {
        const Stopwatch clock;
        FoldResult& result = m_trained.result;
        result = validate(*m_trained.network, m_bank, m_spec, m_cases.validation, m_device);
        result.steps = m_now.steps;
        if (m_spec.recipe.keepBest &&
            (m_saved.bestWeights.empty() || result.loss < m_now.best.loss)) {
            m_now.best = result;
            for (const auto& [name, weight] : weightsOf(*m_trained.network))
                m_saved.bestWeights[name] = weight.to(at::kCPU, false, true);
        }
        m_now.validationSeconds = clock.seconds();
        m_nextValidation = seconds() + std::max(1.0, m_now.validationSeconds / validationTimeShare);
        m_observe({.type = JobEvent::Type::Validated,
                   .progress = m_now.progress,
                   .step = m_now.steps,
                   .loss = result.loss,
                   .dice = result.dice});
    }

    void saveIfDue()
    {
        const bool pausing = m_plan.pausing && m_plan.pausing();
        // Early ones come sooner, so that a short run does not start over.
        if (!pausing && seconds() < m_now.seconds + std::min(m_spec.checkpointSeconds,
                                                             std::max(2.0, seconds() / 4)))
            return;
        m_now.seconds = seconds();
        m_saved.random = randomStateOf(m_device);
        m_saved.save(m_plan.checkpointFile);
        if (pausing)
            throw Paused();
    }

    Stopwatch m_clock;
    const SliceBank& m_bank;
    const JobSpec& m_spec;
    const FoldPlan& m_plan;
    const Device& m_device;
    const FoldObserver& m_observe;
    FoldCases m_cases;
    Checkpoint m_saved;
    Checkpoint::Numbers& m_now;
    double m_earlierSeconds = m_now.seconds;
    double m_nextValidation = 0;
    TrainedFold m_trained;
    SliceSampler m_sampler;
    TrainingStep m_step;
};

} // namespace

FoldCases casesOf(const JobSpec& spec, int fold)
{
    FoldCases cases;
    for (std::size_t i = 0; i < spec.caseFolds.size(); ++i)
        (spec.caseFolds[i] == fold ? cases.validation : cases.training).push_back(i);
    if (cases.training.empty() || cases.validation.empty())
        throw std::runtime_error("a fold has no training or no validation cases. Use fewer folds.");
    return cases;
}

double scheduleAt(const Recipe& recipe, double progress)
{
    if (recipe.schedule == "constant")
        return 1;
    if (recipe.schedule == "step")
        return progress < 0.5 ? 1 : 0.1;
    // A short warm-up, a plateau, then a straight line to zero.
    return std::min({1.0, 0.05 + progress / 0.03, (1 - progress) / 0.7});
}

TrainedFold trainFold(const SliceBank& bank, const JobSpec& spec, const FoldPlan& plan,
                      const Device& device, const FoldObserver& observe)
{
    for (std::int64_t parts = 1;; parts *= 2) {
        try {
            return FoldTraining(bank, spec, plan, device, observe, parts).run();
        } catch (const c10::Error& error) { // Batch norm needs two samples.
            if (!isOutOfMemory(error) || 4 * parts > spec.recipe.batch)
                throw;
            std::cerr << "Out of memory; going on with each batch in " << 2 * parts << " parts.\n";
        }
    }
}

} // namespace gynseg

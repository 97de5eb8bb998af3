#include "app/cli/training_options.h"

namespace gynseg {

ExperimentOptions TrainingRequest::options() const
{
    ExperimentOptions all = given;
    if (steps > 0)
        all.training.changes << "steps=" + QString::number(steps);
    if (slurm || !sbatch.isEmpty())
        all.training.slurm = sbatch;
    return all;
}

TrainingRequest& addTrainingOptions(Command& command, const std::string& nameHelp)
{
    auto& request = command.keep<TrainingRequest>();
    TrainOptions& options = request.given.training;
    command.option("--name", options.name, nameHelp)->required();
    command.option("--recipe", options.recipe, "A built-in recipe, or a recipe file");
    CLI::Option* minutes = command.option("--minutes", options.minutes,
                                          "Wall time of a model's whole training", 0.01, 1e6);
    command.option("--steps", request.steps, "Steps a fold", 1, 1'000'000'000)->excludes(minutes);
    command.option("--folds", options.folds,
                   "Folds; 1 trains one model against the validation cases", 1, 100);
    command.option("--sequences", options.sequences, "The network's inputs, such as T2,DWI,ADC")
        ->delimiter(',');
    command.seedOption(options.seed);
    command.option("--device", options.device, "auto, cpu, cuda or cuda:N");
    command.option("--set", options.changes, "Change a setting of the recipe, as KEY=VALUE");
    command.option("--weights", options.weights.path,
                   "ImageNet weights for a ResNet encoder: timm's safetensors file, or its folder");
    command.option("--download", options.weights.download,
                   "Agree to download the recipe's ImageNet weights from Hugging Face");
    command.option("--priority", options.priority, "Jobs with a higher one go first", -100, 100);
    command.option("--slurm", request.slurm, "Train on a Slurm cluster, one fold a task");
    command.option("--sbatch", request.sbatch,
                   "Ask Slurm for resources, such as partition=gpu or gres=gpu:1");
    command.option("--estimate", request.estimate, "Only tell how long it would take");
    command.option("--detach", request.detach, "Return once the work is queued");
    command.option("--overwrite", options.overwrite,
                   "Replace what has this name, and its predictions");
    return request;
}

void printEstimate(Console& console, Study& study, const ExperimentOptions& options)
{
    const TimeEstimate estimate = estimateTime(study, options, console.progress());
    console.result(QJsonObject{{"seconds", estimate.seconds},
                               {"steps", qint64(estimate.steps)},
                               {"device", estimate.device}},
                   estimate.description());
}

} // namespace gynseg

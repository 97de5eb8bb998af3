#pragma once

#include "app/cli/commands.h"
#include "core/workflows/experiment.h"

namespace gynseg {

/// What `train` and `experiment run` are both told.
struct TrainingRequest {
    ExperimentOptions given;
    int steps = 0;
    bool detach = false;
    bool estimate = false;
    bool slurm = false;
    QStringList sbatch;

    ExperimentOptions options() const;
};

TrainingRequest& addTrainingOptions(Command& command, const std::string& nameHelp);
void printEstimate(Console& console, Study& study, const ExperimentOptions& options);

void addExperimentCommands(CLI::App& app, Console& console);

} // namespace gynseg

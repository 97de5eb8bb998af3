#pragma once

#include "core/base/progress.h"
#include "core/protocol/job_folder.h"

#include <QStringList>

namespace gynseg {

/// Throws Error for anything but sbatch's options that ask for resources, as NAME=VALUE with or
/// without dashes. A study is shared, so it must not be able to make another user run a command.
QStringList checkedSlurmOptions(const QStringList& options);

/// Empty if sbatch does not run here.
QString slurmVersion();

/// Submits the folds that have no result as an array, unless Slurm has it already, and follows it.
/// The nodes need the folder, and the worker in GYNSEG_CLUSTER_WORKER or else at its local path.
/// A stop leaves the array running.
JobResult runOnSlurm(const JobFolder& folder, const QStringList& options, const Progress& progress);

} // namespace gynseg

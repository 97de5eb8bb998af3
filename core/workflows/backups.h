#pragma once

#include "core/base/progress.h"
#include "core/study/study.h"

#include <QStringList>

namespace gynseg {

/// Copies a study that may be in use into a new folder, which is whole or absent, and is a study
/// itself. Every file's checksum is checked on the way. Returns notes on what it lacks.
QStringList backUp(Study& study, const QString& folder, const Progress& progress);

/// Makes `folder` what a backup, or one of its own snapshots, holds. A study that is there may be
/// open elsewhere, or damaged; it is replaced only with `overwrite`, and stays as a snapshot.
/// Patients who have withdrawn since do not come back. Throws Error, and changes nothing, if the
/// source is damaged or of another study.
QStringList restoreStudy(const QString& folder, const QString& source, bool overwrite,
                         const Progress& progress);

} // namespace gynseg

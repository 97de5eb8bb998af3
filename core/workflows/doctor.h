#pragma once

#include "core/workflows/result_tables.h"

#include <QString>

namespace gynseg {

/// Which device will train and why, and what else jobs depend on. With a study's folder, also its
/// disk.
ResultTables examineMachine(const QString& studyFolder);

} // namespace gynseg

#pragma once

#include "core/base/progress.h"
#include "core/study/study.h"

namespace gynseg {

/// Checks the database, every stored file's checksum, every mask and the audit chain. Returns one
/// sentence for each fault.
QStringList verifyStudy(Study& study, const Progress& progress);

} // namespace gynseg

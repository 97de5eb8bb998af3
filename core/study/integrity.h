#pragma once

#include "core/study/study.h"

namespace gynseg {

/// What SQLite finds wrong with the file's pages and references; one sentence each.
QStringList databaseFaults(Study& study);

} // namespace gynseg

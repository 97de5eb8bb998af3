#pragma once

#include "core/study/cases.h"
#include "core/workflows/result_tables.h"

namespace gynseg {

/// Each reader's assigned reads, by how far they are.
ResultTable readerProgress(Study& study);

/// Between the assigned reads of these cases, for each pair of readers and for each reader who
/// repeated a read. Two masks without tumour have no Dice.
ResultTable readerAgreement(Study& study, const std::vector<Case>& cases, const Progress& progress);

/// Both, of the whole study, and the effort of its approved reads.
ResultTables readerTables(Study& study, const Progress& progress);

} // namespace gynseg

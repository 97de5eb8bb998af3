#pragma once

#include "core/formats/csv_writer.h"
#include "core/study/cohort.h"
#include "core/workflows/agreement.h"
#include "core/workflows/evaluate.h"

namespace gynseg {

// The tables that can be saved as CSV.

Sheet sheetOf(const std::vector<Case>& cases);
/// A clinical field with the name of a fixed column gets "field:" before it.
Sheet sheetOf(const Cohort& cohort, const std::vector<int>& rows);
Sheet sheetOf(const Evaluation& evaluation);
Sheet sheetOf(const std::vector<Agreement>& agreements);

/// The value and both ends of its interval.
QVariantList cellsOf(const std::optional<Estimate>& estimate);

} // namespace gynseg

#pragma once

#include "core/workflows/import_plan.h"

namespace gynseg {

// Series that the user has named, in a manifest or data set, instead of leaving it to their tags.

/// Where a NIfTI file's b-values would be.
QString bValueFileOf(const QString& path);

/// One volume, or one for each b-value in the file's .bval. Throws Error.
std::vector<PlannedSeries> volumesOfFile(const QString& path);

/// Adds the volumes as the sequence `name`. There is one, or they are diffusion images. Throws
/// Error otherwise.
void addNamedSeries(PlannedCase& planned, const QString& name, std::vector<PlannedSeries> volumes);

/// Where a named sequence has several diffusion images: gives its name to the main one, and adds
/// an ADC fit if the case has no ADC.
void completeNamedDiffusion(PlannedCase& planned);

} // namespace gynseg

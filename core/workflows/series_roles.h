#pragma once

#include "core/workflows/import_plan.h"

namespace gynseg {

/// Proposes a role, and keeps a b-value only where it means one, for each volume of one DICOM
/// series.
void proposeRoles(std::span<PlannedSeries> volumes);

/// The plane in which most examinations have a T2; between equals, that of their DWI.
std::optional<Plane> proposePlane(const std::vector<PlannedCase>& cases);

/// From the roles of a DICOM examination's series: picks the reference, the main T2, DWI and ADC,
/// adds a trace image or an ADC fit where the scanner gave none, and names every series.
void arrangeSeries(PlannedCase& planned, std::optional<Plane> plane);

} // namespace gynseg

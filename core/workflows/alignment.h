#pragma once

#include "core/base/progress.h"
#include "core/study/cases.h"

namespace gynseg {

// A DWI that moved against the reference series gets a transform, which its ADC and its other
// b-values share. The voxels stay as they were. Each function returns the transform now stored,
// and throws Error if the case has no DWI apart from its reference.

/// The case's diffusion series that a transform applies to; none if its masks lie on one of them.
std::vector<Series> diffusionSeriesOf(const Case& entry);

RigidTransform registerDiffusion(Study& study, Id caseId, const Progress& progress);
/// Adds a shift in mm and a turn in degrees, along and about the patient's axes.
RigidTransform nudgeDiffusion(Study& study, Id caseId, const Vec3& shift, const Vec3& degrees);
RigidTransform resetDiffusion(Study& study, Id caseId);

QString describeAlignment(const RigidTransform& transform);

} // namespace gynseg

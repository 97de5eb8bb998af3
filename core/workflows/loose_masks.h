#pragma once

#include "core/workflows/import.h"

#include <set>

namespace gynseg {

/// Gives the plan's masks that no manifest names to their cases. A DICOM mask finds its
/// examination by UID, and a label image the one case among `imported` that has its grid.
///
/// A DICOM mask that a person drew, and that is the only one of a case without ground truth,
/// becomes that ground truth. Any other becomes the user's draft, if they have none.
void attachLooseMasks(Study& study, const ImportPlan& plan, const std::set<Id>& imported,
                      const LabelChoice& labels, ImportReport& report, const Progress& progress);

} // namespace gynseg

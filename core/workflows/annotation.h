#pragma once

#include "core/study/masks.h"
#include "core/workflows/mask_files.h"

namespace gynseg {

MaskTarget maskTargetOf(Study& study, const Case& entry);

/// Makes `mask` the reader's mask of the case, as one step that they can undo.
void replaceDrawing(Study& study, const Case& entry, const QString& reader, const Mask& mask);

/// Reads a mask file into the reader's drawing. Throws Error, and changes nothing, if it does not
/// fit the case.
void importMask(Study& study, const Case& entry, const QString& reader, const QString& path,
                const LabelChoice& labels);

/// Freezes the reader's mask as a version and makes it the ground truth. `seen` is the mask that
/// they were looking at; with it, an empty one can be approved as "no tumour". Throws Error if the
/// stored mask is another, or if there is nothing to approve.
void approveDrawing(Study& study, Id caseId, const QString& reader, const Mask* seen = nullptr);

} // namespace gynseg

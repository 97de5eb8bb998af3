#pragma once

#include "core/formats/labels.h"

namespace gynseg {

/// A mask stored as NIfTI, NRRD, Slicer's .seg.nrrd or a picture, on its own grid. Users' files go
/// through Decoder instead. Throws Error.
MaskReading readLabelImage(const QString& path, const LabelChoice& choice);

/// Whether the file has so few values that it must be labels. Throws Error.
bool holdsLabels(const QString& path);

} // namespace gynseg

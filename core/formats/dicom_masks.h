#pragma once

#include "core/formats/labels.h"

namespace gynseg {

/// A DICOM SEG on its own grid, or an RTSTRUCT drawn onto whichever of `grids` its contours lie
/// in. The first grid is the one that the mask is meant for. Users' files go through Decoder
/// instead. Throws Error.
MaskReading readDicomMask(const QString& path, const LabelChoice& choice,
                          const QList<Geometry>& grids);

} // namespace gynseg

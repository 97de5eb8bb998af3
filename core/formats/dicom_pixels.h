#pragma once

#include "core/formats/dicom_header.h"
#include "core/image/volume.h"

namespace gynseg {

/// Decodes one source for each slice of the grid: rescaled values, or 8-bit RGB for colour.
/// Users' files go through Decoder instead. Throws Error.
Volume readDicomPixels(const Geometry& grid, const QList<PixelSource>& sources);

} // namespace gynseg

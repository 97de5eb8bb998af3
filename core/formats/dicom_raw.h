#pragma once

#include "core/formats/dicom_header.h"
#include "core/image/volume.h"

namespace gynseg {

/// Copies one frame's uncompressed pixels to `out`, which has room for them. Throws Error.
void readRawFrame(const PixelSource& source, void* out);

/// The common case of readDicomPixels, with the same result: whole, uncompressed 16-bit frames
/// without a rescale. It parses nothing, so it needs no child process. Empty for any other stack.
std::optional<Volume> readPlainStack(const Geometry& grid, const QList<PixelSource>& sources);

} // namespace gynseg

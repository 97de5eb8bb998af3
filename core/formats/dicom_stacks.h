#pragma once

#include "core/formats/dicom_header.h"

namespace gynseg {

/// The slices of one volume, in the order of its grid.
struct DicomStack {
    Geometry geometry;
    QList<DicomSlice> slices;
};

/// Sorts the slices of one series into volumes: by position, and where positions repeat, by
/// b-value, echo, image type and time. A file without positions is a volume of its own. Throws
/// Error if a slice is missing, doubled or out of line.
std::vector<DicomStack> stackSlices(const QList<DicomSlice>& slices);

} // namespace gynseg

#pragma once

#include "core/formats/dicom_header.h"

class DcmItem;

namespace gynseg {

/// The b-value in s/mm², from the standard tag in `diffusion` or a vendor's own in `data`. Some
/// scanners write 0 on images that are not diffusion-weighted at all.
std::optional<double> bValueOf(DcmItem& data, DcmItem* diffusion);

/// The slices that a Siemens mosaic tiles into one picture. Throws Error if it does not say how.
QList<DicomSlice> mosaicTiles(DcmItem& data, const DicomSlice& whole);

} // namespace gynseg

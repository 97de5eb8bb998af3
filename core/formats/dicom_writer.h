#pragma once

#include "core/formats/dicom_header.h"
#include "core/image/volume.h"

namespace gynseg {

/// What a written volume says beyond its series.
struct DicomAcquisition {
    QString imageType = "DERIVED\\SECONDARY\\OTHER";
    std::optional<double> bValue;
    double echoTime = 0;
    int firstInstance = 1; ///< volumes of one series continue each other's numbers
};

/// A UID that follows from `seed`, under the root for UUIDs.
QString uidFrom(const QByteArray& seed);

/// Writes a grey volume as classic MR or ultrasound, as the series' modality says: one file a
/// slice, in `folder`. Values are rounded to 16 bits, or 8 for ultrasound. Throws Error.
void writeDicomSlices(const QString& folder, const Volume& volume, const DicomSeries& series,
                      const DicomAcquisition& acquisition);

} // namespace gynseg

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

/// The images that a mask refers to.
struct DicomSource {
    struct Slice {
        QString instanceUid;
        int frame = 0; ///< from 1 in a multi-frame file, and otherwise 0

        GYNSEG_STREAMED(Slice, instanceUid, frame)
    };

    DicomSeries series;
    QList<Slice> slices;

    GYNSEG_STREAMED(DicomSource, series, slices)
};

/// A UID that follows from `seed`, under the root for UUIDs.
QString uidFrom(const QByteArray& seed);

/// Writes a volume as classic MR, CT or ultrasound, as the series' modality says: one file a
/// slice, in `folder`. Values that are not 16-bit integers are rescaled to them. Throws Error.
DicomSource writeDicomSlices(const QString& folder, const Volume& volume, const DicomSeries& series,
                             const DicomAcquisition& acquisition);

} // namespace gynseg

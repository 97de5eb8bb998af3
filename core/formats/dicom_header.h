#pragma once

#include "core/image/geometry.h"

#include <QList>
#include <QRect>
#include <QStringList>

namespace gynseg {

/// Who and what was examined. All of it identifies, and belongs in identity.sqlite alone.
struct DicomIdentity {
    QString recordNumber, issuer, name, birthDate, sex;
    QString studyUid, studyDate, studyTime, accession;
    bool removed = false; ///< for writing: the rest is a pseudonym and new UIDs

    bool operator==(const DicomIdentity&) const = default;
    GYNSEG_STREAMED(DicomIdentity, recordNumber, issuer, name, birthDate, sex, studyUid, studyDate,
                    studyTime, accession)
};

/// What the files of one series share.
struct DicomSeries {
    DicomIdentity identity;
    QString uid, frameOfReference, sopClass, modality, description, scanner;
    int number = 0;
    double repetitionTime = 0;
    bool spinEcho = false;
    bool inversion = false;
    bool contrast = false;

    bool operator==(const DicomSeries&) const = default;
    GYNSEG_STREAMED(DicomSeries, identity, uid, frameOfReference, sopClass, modality, description,
                    scanner, number, repetitionTime, spinEcho, inversion, contrast)
};

/// Uncompressed grey pixels, which can be read from the file without parsing it again.
struct RawPixels {
    qint64 offset = 0; ///< 0 if the pixels are not of this kind
    int width = 0, height = 0, bits = 0, bitsStored = 0;
    bool isSigned = false, inverted = false;

    GYNSEG_STREAMED(RawPixels, offset, width, height, bits, bitsStored, isSigned, inverted)
};

/// Where one slice's pixels are, and how they become values.
struct PixelSource {
    QString path;
    int frame = 0;
    int tile = 0; ///< of a mosaic, row by row
    double slope = 1;
    double intercept = 0;
    RawPixels raw;

    GYNSEG_STREAMED(PixelSource, path, frame, tile, slope, intercept, raw)
};

/// One slice: a file, a frame of a multi-frame file, or a tile of a mosaic.
struct DicomSlice {
    PixelSource pixels;
    Geometry geometry;       ///< one voxel thick
    bool positioned = false; ///< it has a place in the patient
    QString imageType;
    std::optional<double> bValue;
    double echoTime = 0;
    int timePoint = 0;
    int instanceNumber = 0;
    QString instanceUid;
    bool fatSaturated = false;
    bool anonymised = false; ///< its file says that the patient's identity was removed

    GYNSEG_STREAMED(DicomSlice, pixels, geometry, positioned, imageType, bValue, echoTime,
                    timePoint, instanceNumber, instanceUid, fatSaturated, anonymised)
};

/// What the tags say about an image of a scanner's screen.
struct ScreenLayout {
    QList<QRect> regions; ///< where ultrasound is shown; none if that is not known
    /// The regions lie outside the pixels: the image was resized after it was calibrated.
    bool staleCalibration = false;
    bool doppler = false;
    bool splitScreen = false;
    bool burnedInText = false;

    GYNSEG_STREAMED(ScreenLayout, regions, staleCalibration, doppler, splitScreen, burnedInText)
};

struct DicomHeader {
    DicomSeries series;
    QList<DicomSlice> slices; ///< none if the file holds no image
    bool damaged = false;     ///< `series` then has what could be read before the damage
    ScreenLayout screen;
    QString referencedImage; ///< the first that a SEG was drawn on

    GYNSEG_STREAMED(DicomHeader, series, slices, damaged, screen, referencedImage)
};

/// Reads no pixels. Empty if the file is not DICOM. Users' files go through Decoder instead.
std::optional<DicomHeader> readDicomHeader(const QString& path);

} // namespace gynseg

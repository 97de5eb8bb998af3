#pragma once

// Parts that every written DICOM object shares, for the sources of this folder only.

#include "core/formats/dicom_header.h"
#include "core/formats/dicom_items.h"

namespace gynseg::dicom {

/// The patient, study, series and equipment. An identity that is marked as removed says so.
void putSeries(DcmItem& data, const DicomSeries& series, const QString& instanceUid);
void putPixelLayout(DcmItem& data, const Geometry& grid, int bits, bool isSigned);
void putPosition(DcmItem& item, const Geometry& grid, int slice);
void putOrientation(DcmItem& item, const Geometry& grid);
void putSpacing(DcmItem& item, const Geometry& grid);
void putCode(DcmItem& item, const DcmTagKey& sequence, const char* value, const char* scheme,
             const char* meaning);

} // namespace gynseg::dicom

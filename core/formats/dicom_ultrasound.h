#pragma once

#include "core/formats/dicom_header.h"

class DcmItem;

namespace gynseg {

/// Fills in the header's screen layout, and calibrates its slices by the 2-D ultrasound regions if
/// those agree.
void readScreenLayout(DcmItem& data, DicomHeader& header);

} // namespace gynseg

#pragma once

#include "core/image/mask.h"

namespace gynseg {

/// The manufacturer that every synthetic file names.
inline constexpr auto phantomScanner = "gynseg synthetic phantom";

// Each writes synthetic patient `number` as DICOM, in a subfolder that sorts by that number, and
// returns the true tumour. The same seed and number give the same files.

/// A sagittal T2, and on another grid DWI at b = 0, 500 and 1000 with its ADC map.
Mask writeMrPhantom(const QString& folder, int number, std::uint64_t seed);

/// One transvaginal frame.
Mask writeUltrasoundPhantom(const QString& folder, int number, std::uint64_t seed);

} // namespace gynseg

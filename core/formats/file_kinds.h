#pragma once

#include <QString>

namespace gynseg {

// What a file is, going by the end of its name. DICOM is known by its content instead.

bool isNiftiFile(const QString& path);
/// NIfTI or NRRD.
bool isVolumeFile(const QString& path);
bool isJpegFile(const QString& path);
/// A volume file or a picture.
bool isImageFile(const QString& path);
bool isTableFile(const QString& path);

} // namespace gynseg

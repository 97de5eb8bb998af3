#include "core/formats/file_kinds.h"

#include <algorithm>

namespace gynseg {
namespace {

bool endsWithAny(const QString& path, std::initializer_list<const char*> endings)
{
    return std::ranges::any_of(
        endings, [&](const char* ending) { return path.endsWith(ending, Qt::CaseInsensitive); });
}

} // namespace

bool isNiftiFile(const QString& path)
{
    return endsWithAny(path, {".nii", ".nii.gz"});
}

bool isVolumeFile(const QString& path)
{
    return isNiftiFile(path) || endsWithAny(path, {".nrrd", ".nhdr"});
}

bool isTableFile(const QString& path)
{
    return endsWithAny(path, {".csv", ".tsv", ".txt", ".xlsx", ".xls"});
}

bool isJpegFile(const QString& path)
{
    return endsWithAny(path, {".jpg", ".jpeg"});
}

bool isImageFile(const QString& path)
{
    return isVolumeFile(path) || isJpegFile(path) ||
           endsWithAny(path, {".png", ".bmp", ".tif", ".tiff"});
}

} // namespace gynseg

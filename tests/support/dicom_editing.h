#pragma once

#include "core/formats/dicom_items.h"

#include <QDirListing>
#include <QFileInfo>
#include <functional>
#include <stdexcept>

namespace gynseg::test {

inline QStringList filesUnder(const QString& folder)
{
    using enum QDirListing::IteratorFlag;
    QStringList files;
    for (const auto& file : QDirListing(folder, Recursive | FilesOnly | IncludeHidden))
        files << file.filePath();
    return files;
}

/// Of one file, or of all under a folder.
inline void editDicom(const QString& place, const std::function<void(DcmItem&)>& change)
{
    for (const QString& path : QFileInfo(place).isDir() ? filesUnder(place) : QStringList{place}) {
        DcmFileFormat file;
        if (file.loadFile(qPrintable(path)).bad() || file.loadAllDataIntoMemory().bad())
            throw std::runtime_error("cannot read " + path.toStdString());
        change(*file.getDataset());
        dicom::save(file, path);
    }
}

} // namespace gynseg::test

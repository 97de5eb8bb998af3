#pragma once

// Conveniences over DCMTK, for the sources of this folder only.

#include "core/image/vec3.h"

#include <dcmtk/config/osconfig.h>

#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcuid.h>

#include <QString>
#include <vector>

namespace gynseg::dicom {

/// Getters take a null item as one without the element.
QString text(DcmItem* item, const DcmTagKey& tag);
/// Any numeric or text representation, also one that an anonymiser has left as raw bytes.
std::optional<double> number(DcmItem* item, const DcmTagKey& tag, unsigned long index = 0);
std::optional<Vec3> vector(DcmItem* item, const DcmTagKey& tag, unsigned long first = 0);
QByteArray bytes(DcmItem* item, const DcmTagKey& tag);
DcmItem* child(DcmItem* item, const DcmTagKey& sequence);
std::vector<DcmItem*> children(DcmItem* item, const DcmTagKey& sequence);

/// Finds a frame's attribute in its own functional group, the shared one, or the data set.
struct FrameGroups {
    DcmItem* data;
    DcmItem* shared;
    DcmItem* own;

    DcmItem* operator[](const DcmTagKey& group) const
    {
        DcmItem* item = child(own, group);
        item = item ? item : child(shared, group);
        return item ? item : data;
    }
};

/// The tag of a vendor's element, in whichever block the vendor reserved.
std::optional<DcmTagKey> privateTag(DcmItem& item, Uint16 group, const QString& creator,
                                    Uint16 element);

void put(DcmItem& item, const DcmTag& tag, const QString& value);
/// As decimal strings.
void put(DcmItem& item, const DcmTag& tag, const std::vector<double>& values);
DcmItem& appendChild(DcmItem& item, const DcmTagKey& sequence);
/// Throws Error.
void save(DcmFileFormat& file, const QString& path,
          E_TransferSyntax syntax = EXS_LittleEndianExplicit);

} // namespace gynseg::dicom

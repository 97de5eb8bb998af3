#include "core/formats/dicom_items.h"

#include "core/base/error.h"

#include <dcmtk/dcmdata/dcsequen.h>

#include <QFile>

namespace gynseg::dicom {
namespace {

DcmElement* find(DcmItem* item, const DcmTagKey& tag)
{
    DcmElement* element = nullptr;
    return item && item->findAndGetElement(tag, element).good() ? element : nullptr;
}

} // namespace

QByteArray bytes(DcmItem* item, const DcmTagKey& tag)
{
    DcmElement* element = find(item, tag);
    Uint8* data = nullptr;
    if (!element || element->getUint8Array(data).bad() || !data)
        return {};
    return {reinterpret_cast<const char*>(data), element->getLength()};
}

QString text(DcmItem* item, const DcmTagKey& tag)
{
    DcmElement* element = find(item, tag);
    if (!element)
        return {};
    if (element->ident() == EVR_UN || element->ident() == EVR_OB || element->ident() == EVR_UNKNOWN)
        return QString::fromLatin1(bytes(item, tag)).remove(QChar(0)).trimmed();
    OFString value;
    element->getOFStringArray(value);
    return QString::fromUtf8(value.c_str()).trimmed();
}

std::optional<double> number(DcmItem* item, const DcmTagKey& tag, unsigned long index)
{
    const auto section = static_cast<qsizetype>(index);
    bool valid = false;
    const double value = text(item, tag).section('\\', section, section).toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<Vec3> vector(DcmItem* item, const DcmTagKey& tag, unsigned long first)
{
    const auto x = number(item, tag, first);
    const auto y = number(item, tag, first + 1);
    const auto z = number(item, tag, first + 2);
    return x && y && z ? std::optional(Vec3{*x, *y, *z}) : std::nullopt;
}

DcmItem* child(DcmItem* item, const DcmTagKey& sequence)
{
    DcmItem* first = nullptr;
    return item && item->findAndGetSequenceItem(sequence, first).good() ? first : nullptr;
}

std::vector<DcmItem*> children(DcmItem* item, const DcmTagKey& sequence)
{
    std::vector<DcmItem*> items;
    DcmSequenceOfItems* all = nullptr;
    if (item && item->findAndGetSequence(sequence, all).good() && all) {
        for (DcmObject* next = all->nextInContainer(nullptr); next;
             next = all->nextInContainer(next))
            items.push_back(static_cast<DcmItem*>(next));
    }
    return items;
}

std::optional<DcmTagKey> privateTag(DcmItem& item, Uint16 group, const QString& creator,
                                    Uint16 element)
{
    for (Uint16 block = 0x10; block < 0x20; ++block) {
        const QString owner = text(&item, {group, block});
        if (owner.compare(creator, Qt::CaseInsensitive) == 0)
            return DcmTagKey(group, block << 8 | element);
        if (owner.isEmpty())
            break;
    }
    // Some anonymisers keep the element and drop its reservation.
    if (!item.tagExists({group, 0x10}) &&
        text(&item, DCM_Manufacturer).startsWith(creator.first(2), Qt::CaseInsensitive))
        return DcmTagKey(group, 0x1000 | element);
    return std::nullopt;
}

void put(DcmItem& item, const DcmTag& tag, const QString& value)
{
    item.putAndInsertString(tag, value.toUtf8().constData());
}

void put(DcmItem& item, const DcmTag& tag, const std::vector<double>& values)
{
    QStringList parts;
    for (const double value : values) // a decimal string has at most 16 characters
        parts << QString::number(value, 'g', 9);
    put(item, tag, parts.join('\\'));
}

DcmItem& appendChild(DcmItem& item, const DcmTagKey& sequence)
{
    constexpr int newItem = -2;
    DcmItem* added = nullptr;
    if (item.findOrCreateSequenceItem(sequence, added, newItem).bad())
        throw std::bad_alloc();
    return *added;
}

void save(DcmFileFormat& file, const QString& path, E_TransferSyntax syntax)
{
    const OFCondition status = file.saveFile(QFile::encodeName(path).constData(), syntax);
    if (status.bad()) {
        throw Error(
            Text::tr("cannot write '%1' (%2). Check the folder's free space and permissions.")
                .arg(path, status.text()));
    }
}

} // namespace gynseg::dicom

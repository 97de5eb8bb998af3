#include "core/formats/dicom_vendors.h"

#include "core/base/error.h"
#include "core/formats/dicom_items.h"

#include <gdcmCSAHeader.h>

#include <QRegularExpression>

namespace gynseg {
namespace {

using namespace dicom;

std::optional<double> privateNumber(DcmItem& data, Uint16 group, const char* creator,
                                    Uint16 element)
{
    const auto tag = privateTag(data, group, creator, element);
    return tag ? number(&data, *tag) : std::nullopt;
}

/// A field of Siemens' image header, which older software has in place of the private tags.
QList<double> siemensField(DcmItem& data, const char* name)
{
    const auto tag = privateTag(data, 0x0029, "SIEMENS CSA HEADER", 0x10);
    const QByteArray raw = tag ? bytes(&data, *tag) : QByteArray();
    if (!raw.contains(name))
        return {};
    gdcm::DataElement element(gdcm::Tag(0x0029, 0x1010));
    element.SetByteValue(raw.constData(), static_cast<std::uint32_t>(raw.size()));
    gdcm::CSAHeader header;
    if (!header.LoadFromDataElement(element) || !header.FindCSAElementByName(name))
        return {};
    QList<double> values;
    if (const gdcm::ByteValue* value = header.GetCSAElementByName(name).GetByteValue()) {
        for (const QByteArray& part :
             QByteArray(value->GetPointer(), value->GetLength()).split('\\')) {
            bool valid = false;
            if (const double parsed = QByteArray(part.constData()).trimmed().toDouble(&valid);
                valid)
                values << parsed;
        }
    }
    return values;
}

std::optional<double> storedBValue(DcmItem& data, DcmItem* diffusion)
{
    if (const auto standard = number(diffusion, DCM_DiffusionBValue))
        return standard;
    if (const auto siemens = privateNumber(data, 0x0019, "SIEMENS MR HEADER", 0x0c))
        return siemens;
    if (const auto ge = privateNumber(data, 0x0043, "GEMS_PARM_01", 0x39))
        return ge;
    if (const auto philips = privateNumber(data, 0x2001, "Philips Imaging DD 001", 0x03))
        return philips;
    // Siemens' name of the sequence outlives an anonymiser that drops the private tags.
    static const QRegularExpression named(R"(ep_b(\d+)(t|#\d+)?$)");
    if (const auto match = named.match(text(&data, DCM_SequenceName)); match.hasMatch())
        return match.captured(1).toDouble();
    if (!text(&data, DCM_ImageType).contains("DIFFUSION"))
        return std::nullopt;
    const QList<double> siemens = siemensField(data, "B_value");
    return siemens.isEmpty() ? std::nullopt : std::optional(siemens.front());
}

} // namespace

std::optional<double> bValueOf(DcmItem& data, DcmItem* diffusion)
{
    const auto stored = storedBValue(data, diffusion);
    if (!stored || *stored < 0)
        return std::nullopt;
    // GE adds 10^9 on some software versions, and Philips numbers its b = 0 volumes in thousandths.
    const double value = std::fmod(*stored, 1e9);
    return value < 0.5 ? 0 : value;
}

QList<DicomSlice> mosaicTiles(DcmItem& data, const DicomSlice& whole)
{
    const QList<double> counts = siemensField(data, "NumberOfImagesInMosaic");
    const QList<double> normal = siemensField(data, "SliceNormalVector");
    const double step = number(&data, DCM_SpacingBetweenSlices).value_or(0);
    const int count = static_cast<int>(std::clamp(counts.value(0), 0.0, 1e4));
    const int across = static_cast<int>(std::ceil(std::sqrt(count)));
    if (count == 0 || normal.size() != 3 || step <= 0 || whole.geometry.size[0] < across ||
        whole.geometry.size[1] < across) {
        throw Error(Text::tr("it is a Siemens mosaic without the private header that places its "
                             "slices. Export it again with private tags kept."));
    }

    // The stored position is the corner of the whole mosaic, as if centred on the first slice.
    DicomSlice tile = whole;
    Index3& size = tile.geometry.size;
    size = {size[0] / across, size[1] / across, 1};
    const Vec3 first =
        whole.geometry.toPatient()((toVec3(whole.geometry.size) - toVec3(size)) * 0.5);
    QList<DicomSlice> tiles;
    for (int i = 0; i < count; ++i) {
        tile.pixels.tile = i;
        tile.geometry.origin = first + Vec3{normal[0], normal[1], normal[2]} * (step * i);
        tiles << tile;
    }
    return tiles;
}

} // namespace gynseg

#include "core/formats/volume_file.h"

#include "core/formats/file_kinds.h"
#include "core/formats/image_limits.h"

#include <itkMetaDataObject.h>
#include <itkNiftiImageIO.h>
#include <itkNrrdImageIO.h>
#include <zlib.h>

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <memory>

namespace gynseg {
namespace {

itk::ImageIOBase::Pointer ioFor(const QString& path)
{
    itk::ImageIOBase::Pointer io;
    if (isNiftiFile(path))
        io = itk::NiftiImageIO::New();
    else
        io = itk::NrrdImageIO::New();
    io->SetFileName(QFile::encodeName(path).toStdString());
    return io;
}

void selectWholeImage(itk::ImageIOBase& io)
{
    itk::ImageIORegion region(io.GetNumberOfDimensions());
    for (unsigned axis = 0; axis < io.GetNumberOfDimensions(); ++axis)
        region.SetSize(axis, io.GetDimensions(axis));
    io.SetIORegion(region);
}

Geometry geometryOf(const itk::ImageIOBase& io)
{
    Geometry grid;
    const int dimensions = std::min(static_cast<int>(io.GetNumberOfDimensions()), 3);
    for (int axis = 0; axis < dimensions; ++axis) {
        grid.size[axis] = static_cast<int>(io.GetDimensions(axis));
        grid.spacing[axis] = io.GetSpacing(axis);
        grid.origin[axis] = io.GetOrigin(axis);
        for (int i = 0; i < dimensions; ++i)
            grid.axes[axis][i] = io.GetDirection(axis)[i];
    }
    // A picture converted to one of these formats gets a spacing of 1.
    grid.calibrated = grid.size[2] > 1 || grid.spacing.x != 1 || grid.spacing.y != 1;
    const double handedness = grid.axes[0].cross(grid.axes[1]).dot(grid.axes[2]);
    if (!std::isnormal(grid.voxelVolume() * handedness) || !std::isfinite(grid.origin.length()))
        throw Error(Text::tr("its spacing or orientation is not valid. Export it again."));
    return grid;
}

QMap<QString, QString> headerOf(const itk::ImageIOBase& io)
{
    QMap<QString, QString> header;
    for (const std::string& key : io.GetMetaDataDictionary().GetKeys()) {
        if (std::string text; itk::ExposeMetaData(io.GetMetaDataDictionary(), key, text))
            header[QString::fromStdString(key)] = QString::fromStdString(text);
    }
    return header;
}

/// ITK fills what a cut NIfTI file lacks with zeros, and ignores gzip's checksum.
void requireWholeNifti(const QString& path, double expectedLength)
{
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(
        gzopen(QFile::encodeName(path).constData(), "rb"), gzclose);
    std::vector<char> block(1 << 18);
    double length = 0;
    for (int count = 0; (count = gzread(file.get(), block.data(), block.size())) > 0;)
        length += count;
    int status = Z_ERRNO;
    gzerror(file.get(), &status);
    if (status != Z_OK || length < expectedLength)
        throwDamagedImage();
}

/// A NRRD header may name another file for its voxels, anywhere. Returns the size of the file that
/// holds them.
double nrrdDataSize(const QString& path)
{
    QFile file(path);
    for (QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine(1 << 20) : "";
         !line.trimmed().isEmpty(); line = file.readLine(1 << 20)) {
        if (!line.toLower().startsWith("data file:") && !line.toLower().startsWith("datafile:"))
            continue;
        const QString name =
            QDir::cleanPath(QString::fromUtf8(line.mid(line.indexOf(':') + 1).trimmed()));
        const QFileInfo data(QFileInfo(path).dir(), name);
        if (QDir::isAbsolutePath(name) || name.startsWith("../") || name.contains('%') ||
            name.startsWith("LIST") || !data.isFile())
            throw Error(Text::tr("its voxels are not in one file within its folder. Save it as a "
                                 "single .nrrd file."));
        return static_cast<double>(data.size());
    }
    return static_cast<double>(file.size());
}

template <typename T>
std::vector<T> readAs(itk::ImageIOBase& io)
{
    std::vector<T> values(io.GetImageSizeInComponents());
    io.Read(values.data());
    return values;
}

template <typename T, typename... Others>
std::vector<Volume> readGrey(itk::ImageIOBase& io, const Geometry& grid, NumberType type)
{
    if (io.GetComponentType() == itk::ImageIOBase::MapPixelType<T>::CType) {
        std::vector<T> all = readAs<T>(io);
        if constexpr (std::is_constructible_v<Volume::Voxels, std::vector<T>> &&
                      std::is_integral_v<T>) {
            if (type == NumberType::AsStored && all.size() == grid.voxelCount())
                return {{grid, std::move(all)}};
        }
        const std::size_t interleaved = io.GetNumberOfComponents();
        std::vector<Volume> volumes;
        for (std::size_t index = 0; index < all.size() / grid.voxelCount(); ++index) {
            const T* first =
                &all[index / interleaved * interleaved * grid.voxelCount() + index % interleaved];
            std::vector<float> values(grid.voxelCount());
            for (std::size_t i = 0; i < values.size(); ++i)
                values[i] = static_cast<float>(
                    first[i * interleaved]); // NOLINT(bugprone-signed-char-misuse)
            volumes.push_back(Volume::fromValues(grid, std::move(values)));
            if (type == NumberType::AsStored && std::is_floating_point_v<T>)
                volumes.back().voxels = volumes.back().grey();
        }
        return volumes;
    }
    if constexpr (sizeof...(Others) > 0)
        return readGrey<Others...>(io, grid, type);
    else
        throwDamagedImage();
}

} // namespace

const Volume& VolumeFile::only() const
{
    if (volumes.size() != 1)
        throw Error(Text::tr(
            "it holds several volumes. Put its .bval file beside it, or save each volume apart."));
    return volumes.front();
}

VolumeFile readVolumeFile(const QString& path, NumberType type)
{
    try {
        const double stored = isNiftiFile(path)     ? static_cast<double>(QFileInfo(path).size())
                              : QFile::exists(path) ? nrrdDataSize(path)
                                                    : 0;
        const auto io = ioFor(path);
        io->ReadImageInformation();
        double voxels = 1;
        for (unsigned axis = 0; axis < io->GetNumberOfDimensions(); ++axis)
            voxels *= static_cast<double>(io->GetDimensions(axis));
        requireSensibleSize(voxels * std::max(1U, io->GetNumberOfComponents() / 3));
        if (voxels * io->GetNumberOfComponents() * io->GetComponentSize() >
            1100 * stored) // more than gzip can shrink
            throwDamagedImage();
        VolumeFile file{.header = headerOf(*io)};
        if (isNiftiFile(path))
            requireWholeNifti(path, file.header["vox_offset"].toDouble() +
                                        voxels * file.header["bitpix"].toDouble() / 8);
        const Geometry grid = geometryOf(*io);
        selectWholeImage(*io);
        if (io->GetNumberOfComponents() == 3 &&
            io->GetComponentType() == itk::IOComponentEnum::UCHAR &&
            std::cmp_equal(io->GetImageSizeInPixels(), grid.voxelCount()) &&
            !file.header.contains("Segment0_ID")) {
            file.volumes = {Volume::fromRgb(grid, readAs<std::uint8_t>(*io))};
        } else {
            file.volumes =
                readGrey<unsigned char, signed char, short, unsigned short, int, unsigned, long,
                         unsigned long, long long, unsigned long long, float, double>(*io, grid,
                                                                                      type);
        }
        return file;
    } catch (const itk::ExceptionObject&) {
        throwDamagedImage();
    }
}

void writeVolumeFile(const QString& path, const Volume& volume)
{
    const auto io = ioFor(path);
    const Geometry& grid = volume.geometry;
    io->SetNumberOfDimensions(3);
    for (int axis = 0; axis < 3; ++axis) {
        io->SetDimensions(axis, grid.size[axis]);
        io->SetSpacing(axis, grid.spacing[axis]);
        io->SetOrigin(axis, grid.origin[axis]);
        io->SetDirection(axis,
                         std::vector{grid.axes[axis].x, grid.axes[axis].y, grid.axes[axis].z});
    }
    selectWholeImage(*io);
    io->SetUseCompression(true);
    try {
        std::visit(
            [&](const auto& voxels) {
                io->SetPixelTypeInfo(voxels.data());
                if (volume.components == 3) {
                    io->SetPixelType(itk::IOPixelEnum::RGB);
                    io->SetNumberOfComponents(3);
                }
                io->Write(voxels.data());
            },
            volume.voxels);
    } catch (const itk::ExceptionObject&) {
        throw Error(Text::tr("cannot write '%1'. Check the folder's free space and permissions.")
                        .arg(path));
    }
}

} // namespace gynseg

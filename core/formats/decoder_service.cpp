#include "core/formats/decoder_protocol.h"
#include "core/formats/dicom_masks.h"
#include "core/formats/dicom_pixels.h"
#include "core/formats/file_kinds.h"
#include "core/formats/image_file.h"
#include "core/formats/image_limits.h"
#include "core/formats/label_image.h"

#include <QByteArray>
#include <QFile>
#include <cstdio>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#else
#include <fcntl.h>
#include <io.h>
#endif

namespace gynseg {
namespace {

QList<std::optional<DicomHeader>> readDicomHeaders(const QStringList& paths)
{
    QList<std::optional<DicomHeader>> headers;
    for (const QString& path : paths)
        headers << readDicomHeader(path);
    return headers;
}

/// The volumes of a 4-D file are asked for one after another, so the last such file is kept.
Volume readVolumeOf(const QString& path, const int& index, const int& count)
{
    static std::pair<QString, VolumeFile> last;
    if (index < 0)
        return readImageFile(path).only();
    if (last.first != path)
        last = {path, readImageFile(path)};
    if (std::cmp_not_equal(count, last.second.volumes.size()))
        throw Error(
            Text::tr(
                "it has %1 volumes, but %2 are listed for it. Check its .bval or dataset.json.")
                .arg(last.second.volumes.size())
                .arg(count));
    return last.second.volumes[index];
}

Volume readAsStored(const QString& path)
{
    return readImageFile(path, NumberType::AsStored).only();
}

MaskReading readMaskFile(const QString& path, const LabelChoice& choice,
                         const QList<Geometry>& grids)
{
    return isImageFile(path) || !QFile::exists(path) ? readLabelImage(path, choice)
                                                     : readDicomMask(path, choice, grids);
}

bool writeImageFile(const QString& path, const Volume& volume)
{
    writeVolumeFile(path, volume);
    return true;
}

template <typename Result, typename... Arguments>
QByteArray call(Result (*function)(const Arguments&...), const QByteArray& request)
{
    DecoderRequest kind{};
    std::tuple<Arguments...> arguments;
    if (!std::apply([&](auto&... values) { return unpack(request, kind, values...); }, arguments))
        throwDamagedImage();
    return pack(QString(), std::apply(function, arguments));
}

QByteArray decode(const QByteArray& request)
{
    try {
        switch (static_cast<DecoderRequest>(request.front())) {
        case DecoderRequest::DicomHeaders:
            return call(readDicomHeaders, request);
        case DecoderRequest::DicomPixels:
            return call(readDicomPixels, request);
        case DecoderRequest::ImageFile:
            return call(readVolumeOf, request);
        case DecoderRequest::ImageAsStored:
            return call(readAsStored, request);
        case DecoderRequest::HoldsLabels:
            return call(holdsLabels, request);
        case DecoderRequest::MaskFile:
            return call(readMaskFile, request);
        case DecoderRequest::WriteImage:
            return call(writeImageFile, request);
        }
    } catch (const Error&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw Error(
            Text::tr("it needs more memory than one image may take. Check that it is intact."));
    } catch (...) { // GDCM throws types of its own
        throwDamagedImage();
    }
    throwDamagedImage();
}

QByteArray answer(const QByteArray& request)
{
    try {
        return decode(request);
    } catch (const Error& error) {
        return pack(messageOf(error));
    }
}

} // namespace

void serveDecoding()
{
#ifdef Q_OS_UNIX
    constexpr rlim_t memory = rlim_t(6) << 30;
    const rlimit limit{memory, memory};
    // A sanitizer has mapped far more than that before the program starts.
    if (!qEnvironmentVariableIsSet("GYNSEG_SANITIZED"))
        setrlimit(RLIMIT_DATA, &limit);
#else
    _setmode(fileno(stdin), _O_BINARY);
    _setmode(fileno(stdout), _O_BINARY);
#endif
    // Whatever a library prints must not end up among the replies.
    std::FILE* replies = fdopen(dup(fileno(stdout)), "wb");
    dup2(fileno(stderr), fileno(stdout));

    for (qint64 length = 0; std::fread(&length, sizeof length, 1, stdin) == 1;) {
        QByteArray request(length, Qt::Uninitialized);
        if (std::fread(request.data(), length, 1, stdin) != 1)
            break;
        const QByteArray reply = answer(request);
        length = reply.size();
        std::fwrite(&length, sizeof length, 1, replies);
        std::fwrite(reply.constData(), length, 1, replies);
        std::fflush(replies);
    }
    std::fclose(replies);
}

} // namespace gynseg

#include "core/base/error.h"
#include "core/formats/decoder_protocol.h"
#include "core/formats/dicom_pixels.h"
#include "core/formats/image_file.h"
#include "core/formats/image_limits.h"

#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>

namespace gynseg {
namespace {

QByteArray decode(const QByteArray& request)
{
    DecoderRequest kind{};
    QString path;
    Geometry grid;
    QList<PixelSource> sources;
    try {
        if (unpack(request, kind) && kind == DecoderRequest::DicomPixels &&
            unpack(request, kind, grid, sources))
            return pack(QString(), readDicomPixels(grid, sources));
        if (kind == DecoderRequest::DicomHeader && unpack(request, kind, path))
            return pack(QString(), readDicomHeader(path));
        if (kind == DecoderRequest::ImageFile && unpack(request, kind, path))
            return pack(QString(), readImageFile(path));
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
    constexpr rlim_t memory = rlim_t(6) << 30;
    const rlimit limit{memory, memory};
    setrlimit(RLIMIT_DATA, &limit);
    // Whatever a library prints must not end up among the replies.
    std::FILE* replies = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);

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

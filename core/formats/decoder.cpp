#include "core/formats/decoder.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/decoder_protocol.h"
#include "core/formats/dicom_raw.h"

#include <QProcess>

namespace gynseg {

Decoder::Decoder() = default;

Decoder::~Decoder()
{
    if (m_child) {
        m_child->kill();
        m_child->waitForFinished();
    }
}

QList<std::optional<DicomHeader>> Decoder::dicomHeaders(const QStringList& paths)
{
    return ask<QList<std::optional<DicomHeader>>>(pack(DecoderRequest::DicomHeaders, paths));
}

Volume Decoder::dicomPixels(const DicomStack& stack)
{
    QList<PixelSource> sources;
    for (const DicomSlice& slice : stack.slices)
        sources << slice.pixels;
    if (std::optional<Volume> plain = readPlainStack(stack.geometry, sources))
        return std::move(*plain);
    return ask<Volume>(pack(DecoderRequest::DicomPixels, stack.geometry, sources));
}

Volume Decoder::imageFile(const QString& path, int volumeIndex, int volumeCount)
{
    return ask<Volume>(pack(DecoderRequest::ImageFile, path, volumeIndex, volumeCount));
}

Volume Decoder::imageAsStored(const QString& path)
{
    return ask<Volume>(pack(DecoderRequest::ImageAsStored, path));
}

bool Decoder::holdsLabels(const QString& path)
{
    return ask<bool>(pack(DecoderRequest::HoldsLabels, path));
}

MaskReading Decoder::maskFile(const QString& path, const LabelChoice& choice,
                              const QList<Geometry>& grids)
{
    return ask<MaskReading>(pack(DecoderRequest::MaskFile, path, choice, grids));
}

void Decoder::writeImageFile(const QString& path, const Volume& volume)
{
    ask<bool>(pack(DecoderRequest::WriteImage, path, volume));
}

template <typename Reply>
Reply Decoder::ask(const QByteArray& request)
{
    QString error;
    Reply reply{};
    if (!unpack(exchange(request), error, reply) || !error.isEmpty())
        throw Error(error);
    return reply;
}

QByteArray Decoder::exchange(const QByteArray& request)
{
    if (!m_child || m_child->state() != QProcess::Running) {
        m_child = std::make_unique<QProcess>();
        m_child->setStandardErrorFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
        // Ctrl+C is for the parent, which stops in good order.
        m_child->setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
#endif
        m_child->start(programPath("gynseg-decoder"), {});
        if (!m_child->waitForStarted()) {
            throw std::runtime_error(Text::tr("cannot start '%1'. Install gynseg again.")
                                         .arg(m_child->program())
                                         .toStdString());
        }
    }
    const auto receive = [&](char* data, qint64 length) {
        constexpr int patience = 120'000; // ms
        for (qint64 done = 0; done < length; done += m_child->read(data + done, length - done)) {
            if (m_child->bytesAvailable() == 0 && !m_child->waitForReadyRead(patience)) {
                m_child->kill();
                m_child->waitForFinished();
                throw Error(Text::tr("it crashed or stalled the decoder, so it is probably "
                                     "damaged. Copy or export it again."));
            }
        }
    };
    qint64 length = request.size();
    m_child->write(QByteArray(reinterpret_cast<const char*>(&length), sizeof length) + request);
    receive(reinterpret_cast<char*>(&length), sizeof length);
    QByteArray reply(length, Qt::Uninitialized);
    receive(reply.data(), length);
    return reply;
}

} // namespace gynseg

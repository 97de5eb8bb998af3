#pragma once

#include "core/formats/dicom_stacks.h"
#include "core/image/volume.h"

#include <memory>

class QProcess;

namespace gynseg {

/// Reads users' image files in a child process with capped memory, so that a file that crashes a
/// library costs only that file. The child starts on first use and again after a crash. One thread
/// uses one decoder.
///
/// Every call throws Error with the cause and remedy, without the file's name.
class Decoder {
public:
    Decoder();
    ~Decoder();
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    /// Empty if the file is not DICOM.
    std::optional<DicomHeader> dicomHeader(const QString& path);
    Volume dicomPixels(const DicomStack& stack);
    Volume imageFile(const QString& path);

private:
    template <typename Reply>
    Reply ask(const QByteArray& request);
    QByteArray exchange(const QByteArray& request);

    std::unique_ptr<QProcess> m_child;
};

} // namespace gynseg

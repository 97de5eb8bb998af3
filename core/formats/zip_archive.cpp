#include "core/formats/zip_archive.h"

#include "core/base/files.h"
#include "core/formats/image_limits.h"

#include <zip.h>

#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QStorageInfo>

namespace gynseg {

ZipArchive::ZipArchive(const QString& path)
    : m_size(QFileInfo(path).size()),
      m_zip(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr), zip_discard)
{
    if (!m_zip)
        throwDamagedImage();
}

QByteArray ZipArchive::read(const QString& entry, quint64 largest) const
{
    const zip_int64_t index =
        zip_name_locate(m_zip.get(), entry.toUtf8().constData(), ZIP_FL_NOCASE);
    return index < 0 ? QByteArray() : read(static_cast<quint64>(index), largest);
}

double ZipArchive::allowance() const
{
    return 200 * static_cast<double>(m_size) + 1e9;
}

QByteArray ZipArchive::read(quint64 index, quint64 largest) const
{
    zip_stat_t entry;
    if (zip_stat_index(m_zip.get(), index, 0, &entry) != 0)
        throwDamagedImage();
    if (entry.encryption_method != ZIP_EM_NONE)
        throw Error(Text::tr("it has a password. Unpack it first."));
    if (entry.size > largest)
        throw Error(Text::tr("it holds a part of more than %1 MB. Unpack or divide it first.")
                        .arg(largest / 1'000'000));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_zip.get(), index, 0), zip_fclose);
    // Asking for one more byte reaches the end, where the checksum is tested.
    QByteArray bytes(static_cast<qsizetype>(entry.size) + 1, Qt::Uninitialized);
    if (!file || std::cmp_not_equal(zip_fread(file.get(), bytes.data(), entry.size), entry.size) ||
        zip_fread(file.get(), &bytes.back(), 1) != 0)
        throwDamagedImage();
    bytes.chop(1);
    return bytes;
}

void ZipArchive::extractTo(const QString& folder, double& allowance,
                           const std::function<void(double)>& step) const
{
    makeFolder(folder);
    qint64 room = QStorageInfo(folder).bytesAvailable() * 9 / 10;
    const auto count = static_cast<quint64>(zip_get_num_entries(m_zip.get(), 0));
    double claimed = 0;
    for (quint64 index = 0; index < count; ++index) {
        if (zip_stat_t entry; zip_stat_index(m_zip.get(), index, 0, &entry) == 0)
            claimed += std::max(4096.0, static_cast<double>(entry.size));
    }
    if (count > 1'000'000 || claimed > allowance)
        throw Error(Text::tr("it unpacks to %1 files of %2 GB, far more than its size suggests. "
                             "Unpack it first, if you trust it.")
                        .arg(count)
                        .arg(claimed / 1e9, 0, 'f', 1));
    allowance -= claimed;
    for (quint64 index = 0; index < count; ++index) {
        step(static_cast<double>(index) / static_cast<double>(count));
        QStringList parts =
            QString::fromUtf8(zip_get_name(m_zip.get(), index, 0)).replace('\\', '/').split('/');
        if (parts.back().isEmpty() || parts.contains("__MACOSX"))
            continue;
        parts.replaceInStrings(":", "_").removeIf(
            [](const QString& part) { return part.count('.') == part.size(); });
        const QByteArray bytes = read(index, 1'000'000'000);
        QFile file(folder + '/' + parts.join('/'));
        if (file.exists()) // an archive may hold one name twice
            file.setFileName(file.fileName() + '.' + QString::number(index));
        makeFolder(QFileInfo(file).path());
        room -= bytes.size();
        if (room < 0 || !file.open(QIODevice::NewOnly) || file.write(bytes) != bytes.size() ||
            !file.flush())
            throw Error(Text::tr(
                "the temporary folder has no room for its files. Unpack it elsewhere first."));
    }
}

} // namespace gynseg

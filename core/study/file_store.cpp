#include "core/study/file_store.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <openssl/sha.h>

#include <QChar>
#include <QDateTime>
#include <QFile>
#include <QIODevice>
#include <algorithm>

namespace gynseg {

QString checksumOf(const QByteArray& bytes)
{
    // OpenSSL uses the processor's SHA instructions, which QCryptographicHash does not.
    QByteArray digest(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    SHA256(reinterpret_cast<const unsigned char*>(bytes.constData()), bytes.size(),
           reinterpret_cast<unsigned char*>(digest.data()));
    return digest.toHex();
}

void FileStore::add(const QString& checksum, const QByteArray& bytes) const
{
    // Its new time keeps a file that no row names yet from being swept away.
    if (QFile known(pathOf(checksum));
        known.open(QIODevice::ReadOnly) && known.readAll() == bytes) {
        known.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
        return;
    }
    makeSubfolder(m_folder);
    writeFile(pathOf(checksum), bytes);
}

void FileStore::sync() const
{
    syncFolder(m_folder);
}

QByteArray FileStore::read(const QString& checksum) const
{
    const QByteArray bytes = readFile(pathOf(checksum));
    if (checksumOf(bytes) != checksum)
        throw Error(Text::tr("'%1' is damaged. Restore it from a backup.").arg(pathOf(checksum)));
    return bytes;
}

void FileStore::remove(const QString& checksum) const
{
    if (QFile file(pathOf(checksum)); !file.remove() && file.exists())
        throw Error(Text::tr("cannot remove '%1'. Check its permissions, and try again.")
                        .arg(file.fileName()));
}

QString FileStore::pathOf(const QString& checksum) const
{
    if (!std::ranges::all_of(checksum, [](QChar c) { return c.isLetterOrNumber(); }))
        throw Error(Text::tr("stored data is damaged. Run 'gynseg verify' on the study."));
    return m_folder + '/' + checksum;
}

} // namespace gynseg

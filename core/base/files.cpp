#include "core/base/files.h"

#include "core/base/error.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>
#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace gynseg {

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Text::tr("cannot read '%1' (%2). Check the path and its permissions.")
                        .arg(path, file.errorString()));
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        throw Error(
            Text::tr("cannot write '%1' (%2). Check the folder's free space and permissions.")
                .arg(path, file.errorString()));
    }
}

void syncFolder([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    if (const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        fsync(folder);
        close(folder);
    }
#endif
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw Error(
            Text::tr("cannot create the folder '%1'. Choose a place you can write to.").arg(path));
}

std::shared_ptr<QTemporaryDir> newTemporaryFolder(const QString& parent)
{
    const QString place = parent.isEmpty() ? QDir::tempPath() : QDir(parent).absolutePath();
    auto folder = std::make_shared<QTemporaryDir>(place + "/.gynseg-XXXXXX");
    if (!folder->isValid())
        throw Error(
            Text::tr("cannot write '%1' (%2). Check the folder's free space and permissions.")
                .arg(place, folder->errorString()));
    return folder;
}

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

QString fileNameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

std::filesystem::path toPath(const QString& path)
{
    return path.toStdU16String();
}

QString fromPath(const std::filesystem::path& path)
{
    return QString::fromStdU16String(path.u16string());
}

} // namespace gynseg

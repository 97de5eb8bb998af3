#include "core/base/files.h"

#include "core/base/error.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>
#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace gynseg {

namespace {

/// QSaveFile syncs too, but ignores a failure. Some shares cannot sync at all.
bool synced([[maybe_unused]] int handle)
{
#ifdef Q_OS_UNIX
    return fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
#else
    return true;
#endif
}

} // namespace

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Text::tr("cannot read '%1' (%2). Check the path and its permissions.")
                        .arg(path, file.errorString()));
    }
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw Error(Text::tr("cannot read '%1' (%2). Check the path and its permissions.")
                        .arg(path, file.errorString()));
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !synced(file.handle()) || !file.commit()) {
        throw Error(
            Text::tr("cannot write '%1' (%2). Check the folder's free space and permissions.")
                .arg(path,
                     file.error() == QFile::NoError ? qt_error_string() : file.errorString()));
    }
}

void syncFolder([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    if (const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        const auto closing = qScopeGuard([&] { close(folder); });
        if (!synced(folder))
            throw Error(
                Text::tr("cannot write '%1' (%2). Check the folder's free space and permissions.")
                    .arg(path, qt_error_string()));
    }
#endif
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw Error(
            Text::tr("cannot create the folder '%1'. Choose a place you can write to.").arg(path));
}

void makeSubfolder(const QString& path)
{
    if (QDir().mkdir(path)) {
        // Whoever may write the study must be able to write here, whatever this user's umask.
        std::error_code unsupported;
        const auto parent = status(toPath(QFileInfo(path).path()), unsupported);
        permissions(toPath(path), parent.permissions(), unsupported);
    } else if (!QFileInfo(path).isDir()) {
        throw Error(Text::tr("cannot create the folder '%1'. Check that the study is there, and "
                             "its free space and permissions.")
                        .arg(path));
    }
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

void requireNewFolder(const QString& path)
{
    if (QFile::exists(path) &&
        (!QFileInfo(path).isDir() ||
         !QDir(path).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)))
        throw Error(Text::tr("'%1' is in use. Choose a new or empty folder.").arg(path));
    makeFolder(QFileInfo(QDir::cleanPath(path)).absolutePath());
}

void moveFolder(const QString& from, const QString& to)
{
    std::error_code fault;
    std::filesystem::rename(toPath(from), toPath(QDir::cleanPath(to)), fault);
    if (fault)
        throw Error(Text::tr("cannot make '%1': %2. Choose another folder.")
                        .arg(to, QString::fromStdString(fault.message())));
    syncFolder(QFileInfo(QDir::cleanPath(to)).absolutePath());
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

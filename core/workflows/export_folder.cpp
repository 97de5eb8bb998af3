#include "core/workflows/export_folder.h"

#include "core/base/files.h"

#include <QDir>
#include <QDirListing>

namespace gynseg {

void publishExport(const QString& finished, const QString& folder)
{
    const QDir from(finished);
    const QDir to(folder);
    const QString list = to.filePath(".gynseg-export");
    const QString earlier = QFile::exists(list) ? QString::fromUtf8(readFile(list)) : QString();
    for (const QString& file : earlier.split('\n', Qt::SkipEmptyParts)) {
        if (file.contains("..") || QDir::isAbsolutePath(file))
            continue;
        QFile::remove(to.filePath(file));
        for (QString parent = QFileInfo(file).path(); parent != "." && to.rmdir(parent);)
            parent = QFileInfo(parent).path();
    }

    QStringList files;
    for (const auto& file : QDirListing(finished, QDirListing::IteratorFlag::Recursive |
                                                      QDirListing::IteratorFlag::FilesOnly))
        files << from.relativeFilePath(file.filePath());
    writeFile(list, files.join('\n').toUtf8());
    for (const QString& file : files) {
        makeFolder(QFileInfo(to.filePath(file)).path());
        std::filesystem::rename(toPath(from.filePath(file)), toPath(to.filePath(file)));
    }
}

} // namespace gynseg

#pragma once

#include <QByteArray>
#include <QString>
#include <filesystem>
#include <memory>

class QTemporaryDir;

namespace gynseg {

/// Throws Error naming the file and the cause.
QByteArray readFile(const QString& path);

/// Writes beside `path`, syncs and renames, so that the file is whole or absent. Throws Error.
void writeFile(const QString& path, const QByteArray& bytes);

/// Makes the folder's new entries survive a power cut.
void syncFolder(const QString& path);

/// Makes the folder with its parents. Throws Error.
void makeFolder(const QString& path);

/// Makes the folder, but no parent: a study that has vanished with its drive must not be begun
/// anew in its place. Throws Error.
void makeSubfolder(const QString& path);

/// Throws Error if something other than an empty folder is there. Makes its parents.
void requireNewFolder(const QString& path);

/// Gives a finished folder its name, in place of an empty one. Throws Error.
void moveFolder(const QString& from, const QString& to);

/// Private, and removed with the last pointer to it. Without `parent`, it is among the system's
/// temporary files. Throws Error.
std::shared_ptr<QTemporaryDir> newTemporaryFolder(const QString& parent = {});

/// One of gynseg's programs, which are installed side by side.
QString programPath(const QString& name);

QString fileNameOf(const QString& path);
std::filesystem::path toPath(const QString& path);
QString fromPath(const std::filesystem::path& path);

} // namespace gynseg

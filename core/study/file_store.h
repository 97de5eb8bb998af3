#pragma once

#include <QByteArray>
#include <QString>

namespace gynseg {

/// SHA-256, in hex.
QString checksumOf(const QByteArray& bytes);

/// A folder of immutable files, named by checksum.
class FileStore {
public:
    explicit FileStore(QString folder) : m_folder(std::move(folder)) {}

    /// Writes and syncs the file. Call `sync` before committing a row that names it. Throws Error.
    void add(const QString& checksum, const QByteArray& bytes) const;
    void sync() const;
    /// Throws Error if the file stays.
    void remove(const QString& checksum) const;
    /// Throws Error for anything but a checksum, which could lead out of the folder.
    QString pathOf(const QString& checksum) const;
    /// Throws Error if the file is missing or no longer has its checksum.
    QByteArray read(const QString& checksum) const;

private:
    QString m_folder;
};

} // namespace gynseg

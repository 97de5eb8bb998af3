#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <functional>
#include <memory>

struct zip;

namespace gynseg {

/// Every call throws Error with the cause and remedy, without the archive's name.
class ZipArchive {
public:
    explicit ZipArchive(const QString& path);

    /// Empty if there is no such entry. One of more than `largest` bytes is refused.
    QByteArray read(const QString& entry, quint64 largest) const;
    /// How many bytes it may unpack to, with the archives in it: 200 times its size, and 1 GB more.
    double allowance() const;

    /// It takes its files' sizes from `allowance`, and refuses at once if that is too little.
    /// Writes every file under `folder`, which no entry's name can lead out of. `step` hears the
    /// share that is done, and may throw to stop.
    void extractTo(const QString& folder, double& allowance,
                   const std::function<void(double)>& step) const;

private:
    QByteArray read(quint64 index, quint64 largest) const;

    qint64 m_size;

    std::unique_ptr<zip, void (*)(zip*)> m_zip;
};

} // namespace gynseg

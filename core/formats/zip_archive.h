#pragma once

#include <QStringList>
#include <functional>
#include <memory>

struct zip;

namespace gynseg {

/// Every call throws Error with the cause and remedy, without the archive's name.
class ZipArchive {
public:
    explicit ZipArchive(const QString& path);

    /// Empty if there is no such entry.
    QByteArray read(const QString& entry) const;
    /// Writes every file under `folder`, which no entry's name can lead out of. `step` hears the
    /// share that is done, and may throw to stop.
    void extractTo(const QString& folder, const std::function<void(double)>& step) const;

private:
    QByteArray read(quint64 index) const;

    std::unique_ptr<zip, void (*)(zip*)> m_zip;
};

} // namespace gynseg

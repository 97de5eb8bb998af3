#include "core/study/snapshots.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/study/identity.h"

#include <QDate>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QStringList>
#include <QTimeZone>
#include <ranges>
#include <set>

namespace gynseg {
namespace {

constexpr auto timeForm = "yyyy-MM-dd'T'HH-mm-ss.zzz'Z'";

QDateTime timeOf(const QString& snapshot)
{
    QDateTime time = QDateTime::fromString(fileNameOf(snapshot), timeForm);
    time.setTimeZone(QTimeZone::UTC);
    return time;
}

void thinOut(const QString& studyFolder)
{
    QStringList snapshots = listSnapshots(studyFolder);
    snapshots.resize(std::max<qsizetype>(0, snapshots.size() - 5));
    std::set<QDate> days;
    for (const QString& snapshot : snapshots | std::views::reverse) {
        if (!days.insert(timeOf(snapshot).date()).second || days.size() > 10)
            QDir(snapshot).removeRecursively();
    }
}

} // namespace

QStringList listSnapshots(const QString& studyFolder)
{
    QStringList folders;
    for (const QFileInfo& entry :
         QDir(studyFolder + "/snapshots").entryInfoList({"*Z"}, QDir::Dirs, QDir::Name)) {
        if (Study::exists(entry.filePath()))
            folders << entry.filePath();
    }
    return folders;
}

void copyDatabases(const QString& studyFolder, Database& study, const QString& folder)
{
    // Identities are written before their cases, so the later copy has them all. The folder is no
    // study until both are there.
    study.copyTo(folder + "/study.partial");
    if (const QString identities = studyFolder + "/identity.sqlite";
        QFileInfo(identities).isReadable())
        openIdentities(identities)->copyTo(folder + "/identity.sqlite");
    std::filesystem::rename(toPath(folder + "/study.partial"), toPath(folder + "/study.sqlite"));
    syncFolder(folder);
}

void takeSnapshot(const QString& studyFolder, Database& study)
{
    const QString folder =
        studyFolder + "/snapshots/" + QDateTime::currentDateTimeUtc().toString(timeForm);
    makeSubfolder(studyFolder + "/snapshots");
    makeSubfolder(folder);
    auto remove = qScopeGuard([&] { QDir(folder).removeRecursively(); });
    copyDatabases(studyFolder, study, folder);
    remove.dismiss();
    thinOut(studyFolder);
}

void takeSnapshotIfDue(Study& study)
{
    const QStringList snapshots = listSnapshots(study.folder());
    if (!snapshots.isEmpty()) {
        const QDateTime last = timeOf(snapshots.back());
        if (last.secsTo(QDateTime::currentDateTimeUtc()) < 3600 ||
            QFileInfo(study.folder() + "/study.sqlite").lastModified() < last)
            return;
    }
    takeSnapshot(study.folder(), study.database());
}

void renewSnapshots(Study& study)
{
    if (!QDir(study.folder() + "/snapshots").removeRecursively())
        throw Error(Text::tr("cannot remove '%1'. Check its permissions, and try again.")
                        .arg(study.folder() + "/snapshots"));
    takeSnapshot(study.folder(), study.database());
}

} // namespace gynseg

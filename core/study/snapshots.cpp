#include "core/study/snapshots.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/study/identity.h"

#include <QDate>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QStringList>
#include <QTimeZone>
#include <algorithm>
#include <functional>
#include <ranges>
#include <set>

namespace gynseg {
namespace {

constexpr auto timeForm = "yyyy-MM-dd'T'HH-mm-ss.zzz'Z'";

QDateTime timeOf(const QString& snapshot)
{
    QDateTime time = QDateTime::fromString(fileNameOf(snapshot).remove("-kept"), timeForm);
    time.setTimeZone(QTimeZone::UTC);
    return time;
}

/// A reader who may not know who the patients are takes snapshots without them.
bool hasIdentities(const QString& snapshot)
{
    return QFile::exists(snapshot + "/identity.sqlite");
}

void thinOut(const QString& studyFolder)
{
    QStringList snapshots = listSnapshots(studyFolder);
    for (const QFileInfo& entry : QDir(studyFolder + "/snapshots")
                                      .entryInfoList({"*Z"}, QDir::Dirs)) { // cut short by a kill
        if (!snapshots.contains(entry.filePath()) &&
            entry.lastModified().daysTo(QDateTime::currentDateTime()) > 1)
            QDir(entry.filePath()).removeRecursively();
    }
    snapshots.removeIf([](const QString& snapshot) { return snapshot.endsWith("-kept"); });
    if (const auto last = std::ranges::find_last_if(snapshots, hasIdentities); last.size() > 5)
        snapshots.removeOne(QString(last.front()));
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
    for (const QFileInfo& entry : QDir(studyFolder + "/snapshots")
                                      .entryInfoList({"*Z", "*Z-kept"}, QDir::Dirs, QDir::Name)) {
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

QString snapshotStamp()
{
    return QDateTime::currentDateTimeUtc().toString(timeForm);
}

void takeSnapshot(const QString& studyFolder, Database& study, bool kept)
{
    const QString folder = studyFolder + "/snapshots/" + snapshotStamp() + (kept ? "-kept" : "");
    makeSubfolder(studyFolder + "/snapshots");
    makeSubfolder(folder);
    auto remove = qScopeGuard([&] { QDir(folder).removeRecursively(); });
    copyDatabases(studyFolder, study, folder);
    remove.dismiss();
    thinOut(studyFolder);
}

void takeSnapshotIfDue(Study& study)
{
    // A command and its job runner end together, and one snapshot serves both.
    QLockFile lock(study.folder() + "/snapshots.lock");
    if (!lock.tryLock())
        return;
    QStringList snapshots = listSnapshots(study.folder());
    if (IdentityStore::readable(study))
        snapshots.removeIf(std::not_fn(hasIdentities));
    if (!snapshots.isEmpty()) {
        const QDateTime last = timeOf(snapshots.back());
        if (last.secsTo(QDateTime::currentDateTimeUtc()) < 3600 ||
            QFileInfo(study.folder() + "/study.sqlite").lastModified() < last)
            return;
    }
    takeSnapshot(study.folder(), study.database());
}

void removeSnapshotsBefore(Study& study, const QString& stamp)
{
    for (const QFileInfo& entry :
         QDir(study.folder() + "/snapshots").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (entry.fileName() < stamp && !QDir(entry.filePath()).removeRecursively())
            throw Error(Text::tr("cannot remove '%1'. Check its permissions, and try again.")
                            .arg(entry.filePath()));
    }
}

void succeed(Study& restored, Study& present)
{
    restored.write([&] {
        reserveIds(restored, nextId(present, "cases"), nextId(present, "patients"));
        for (const Database::Row& row :
             present.database().rows("SELECT name, seq FROM sqlite_sequence")) {
            restored.database().run("DELETE FROM sqlite_sequence WHERE name = ?1 AND seq < ?2",
                                    row);
            restored.database().run("INSERT INTO sqlite_sequence SELECT ?1, ?2 WHERE ?1 NOT IN "
                                    "(SELECT name FROM sqlite_sequence)",
                                    row);
        }
        restored.setSetting(restoredSetting, timestamp());
    });
}

} // namespace gynseg

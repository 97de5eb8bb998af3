#include "core/workflows/backups.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/study/audit.h"
#include "core/study/erasure.h"
#include "core/study/exchange.h"
#include "core/study/identity.h"
#include "core/study/integrity.h"
#include "core/study/job_records.h"
#include "core/study/snapshots.h"
#include "core/workflows/removal.h"

#include <QDir>
#include <QDirListing>
#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

namespace gynseg {

namespace {

/// `study` says which files; they come from the folder `from`, unless `to` has them whole.
void copyFiles(Study& study, const QString& from, const QString& to, const Progress& progress)
{
    std::set<std::pair<QString, QString>> named;
    for (const Case& entry : listCases(study, Standing::Binned)) {
        for (const Series& series : entry.series)
            named.emplace("/images", series.checksum);
    }
    for (const bool binned : {false, true}) {
        for (const Model& model : listModels(study, binned)) {
            for (const Model::Fold& fold : model.folds)
                named.emplace("/models", fold.checksum);
        }
    }
    const std::vector files(named.begin(), named.end());
    parallelFor(files.size(), progress, Text::tr("Copying"), [&](std::size_t i) {
        const auto& [store, checksum] = files[i];
        const FileStore target(to + store);
        if (!QFile::exists(target.pathOf(checksum)) ||
            checksumOf(readFile(target.pathOf(checksum))) != checksum)
            target.add(checksum, FileStore(from + store).read(checksum));
    });
    for (const char* store : {"/images", "/models"})
        FileStore(to + store).sync();
    // The learning curves are in these.
    for (const auto& log :
         QDirListing(from + "/jobs", {"events-*.jsonl"}, QDirListing::IteratorFlag::Recursive)) {
        const QString copy = to + log.filePath().mid(from.size());
        makeFolder(QFileInfo(copy).path());
        if (!QFile::exists(copy))
            writeFile(copy, readFile(log.filePath()));
    }
}

/// A copy of the folder's databases, without the unfinished jobs whose tensors it lacks.
std::shared_ptr<Study> copyOf(const QString& folder, Database& database, const QString& into)
{
    makeFolder(into);
    copyDatabases(folder, database, into);
    const auto copy = Study::open(into);
    if (const QStringList faults = databaseFaults(*copy); !faults.isEmpty())
        throw Error(Text::tr("'%1' cannot be copied: %2 Use an earlier backup.")
                        .arg(folder, faults.front()));
    for (const Job& job : listJobs(*copy)) {
        if (!job.finished())
            setJobState(*copy, job.id, JobState::Cancelled,
                        Text::tr("it was not finished when the study was copied."));
    }
    return copy;
}

/// The study or, if that is damaged, its newest snapshot that is not. Null if there is none.
std::shared_ptr<Study> lastSoundState(const QString& folder)
{
    QStringList places = listSnapshots(folder);
    if (Study::exists(folder))
        places << folder;
    for (const QString& place : places | std::views::reverse) {
        try {
            if (const auto study = Study::open(place); databaseFaults(*study).isEmpty())
                return study;
        } catch (const DamagedDatabase&) {
            continue;
        }
    }
    return nullptr;
}

/// The first link of its audit chain, which no other study has.
QString originOf(Study& study)
{
    const std::vector<AuditEntry> entries = searchAudit(study, {});
    return entries.empty() ? QString() : entries.front().chain;
}

void setAside(const QString& folder, const QString& file)
{
    const QString aside = folder + "/snapshots/" + snapshotStamp() + "-damaged";
    makeFolder(aside);
    for (const QString& name : {file + "-journal", file})
        QFile::rename(folder + '/' + name, aside + '/' + name);
}

/// What a restored study must not forget. Returns notes.
QStringList carryOver(Study& present, Study& restored, const QString& source)
{
    if (const QString origin = originOf(present); !origin.isEmpty() && origin != originOf(restored))
        throw Error(
            Text::tr("'%1' is of another study. Restore it into a new folder.").arg(source));
    int withdrawn = 0;
    for (const QString& uuid : withdrawals(present)) {
        if (const QString patient = adoptWithdrawal(restored, uuid); !patient.isEmpty()) {
            withdrawPatient(restored, patient);
            ++withdrawn;
        }
    }
    // What has been blanked since stays so.
    restored.write([&] {
        for (const Case& entry : listCases(restored, Standing::Binned)) {
            const Id id = entry.burnedInText != BurnedInText::None
                              ? counterpartOf(present, restored, entry.id)
                              : 0;
            const Case now = id == 0 ? Case() : loadCase(present, id);
            if (now.burnedInText != BurnedInText::Blanked)
                continue;
            for (const Series& series : now.series) {
                if (const Series* old = entry.find(series.name);
                    old && old->checksum != series.checksum)
                    updateSeries(restored, entry.id, series);
            }
            setBurnedInText(restored, entry.id, BurnedInText::Blanked);
        }
    });
    succeed(restored, present);
    if (withdrawn == 0)
        return {};
    return {Text::tr("patients who have withdrawn since, and stay out: %1.").arg(withdrawn)};
}

QString keepAsSnapshot(Study& present)
{
    try {
        takeSnapshot(present.folder(), present.database(), true);
    } catch (const DamagedDatabase&) {
        setAside(present.folder(), "identity.sqlite");
        takeSnapshot(present.folder(), present.database(), true);
    }
    return Text::tr("the state before is kept as '%1'.")
        .arg(listSnapshots(present.folder()).back());
}

/// Through SQLite where it can be opened, so that other programs see a whole change.
void putBack(const QString& folder, const QString& file, Database& source)
{
    const QString path = folder + '/' + file;
    try {
        if (QFile::exists(path))
            return Database::asStored(path)->replaceWith(source);
    } catch (const DamagedDatabase&) {
        setAside(folder, file);
    }
    source.copyTo(path);
}

} // namespace

QStringList backUp(Study& study, const QString& folder, const Progress& progress)
{
    requireNewFolder(folder);
    const auto partial = newTemporaryFolder(QFileInfo(QDir::cleanPath(folder)).absolutePath());
    const QString copy = partial->filePath("backup");
    copyFiles(*copyOf(study.folder(), study.database(), copy), study.folder(), copy, progress);
    moveFolder(copy, folder);
    if (IdentityStore::readable(study) || !QFile::exists(study.folder() + "/identity.sqlite"))
        return {};
    return {Text::tr("the backup lacks the identities, which only their owner can read.")};
}

QStringList restoreStudy(const QString& folder, const QString& source, bool overwrite,
                         const Progress& progress)
{
    if (!Study::exists(source))
        throw Error(Text::tr("'%1' is no backup or snapshot. Check the path.").arg(source));
    if (QFileInfo(source) == QFileInfo(folder))
        throw Error(Text::tr("'%1' is the study itself. Give a backup or a snapshot.").arg(source));
    // A snapshot's files are those of the study around it.
    const QString around = QDir::cleanPath(QFileInfo(source).absoluteFilePath() + "/../..");
    const QString files =
        listSnapshots(around).contains(QDir::cleanPath(QFileInfo(source).absoluteFilePath()))
            ? around
            : source;
    const bool there = Study::exists(folder) || !listSnapshots(folder).isEmpty();
    if (!there)
        requireNewFolder(folder);
    else if (!overwrite)
        throw Error(
            Text::tr("'%1' holds a study. Choose a new folder, or overwrite it.").arg(folder));

    const auto scratch =
        newTemporaryFolder(there ? folder : QFileInfo(QDir::cleanPath(folder)).absolutePath());
    const QString staged = scratch->filePath("study");
    auto restored = copyOf(source, *Database::asStored(source + "/study.sqlite"), staged);
    if (!there) {
        copyFiles(*std::exchange(restored, nullptr), files, staged, progress);
        moveFolder(staged, folder);
        return {};
    }

    QStringList notes;
    const auto present = lastSoundState(folder);
    const bool live = present && QFileInfo(present->folder()) == QFileInfo(folder);
    if (live && !activeJobs(*present).empty())
        throw Error(Text::tr("jobs are running in the study. Wait for them, or cancel them."));
    if (present)
        notes << carryOver(*present, *restored, source);
    for (const bool binned : {false, true}) {
        for (const Model& model : listModels(*restored, binned)) {
            if (files == source ||
                QFile::exists(FileStore(files + "/models").pathOf(model.folds.front().checksum)))
                continue;
            restored->write([&] { eraseModel(*restored, model); });
            notes << Text::tr("model '%1' has been removed for good since, and stays out.")
                         .arg(model.name);
        }
    }
    copyFiles(*restored, files, folder, progress);
    if (live)
        notes << keepAsSnapshot(*present);
    else
        setAside(folder, "study.sqlite");
    restored->write([&] { audit(*restored, "restore", {}); });
    if (IdentityStore::readable(*restored))
        putBack(folder, "identity.sqlite", *openIdentities(staged + "/identity.sqlite"));
    putBack(folder, "study.sqlite", restored->database());
    return notes;
}

} // namespace gynseg

#include "core/workflows/packets.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/formats/zip_archive.h"
#include "core/study/assignments.h"
#include "core/study/audit.h"
#include "core/study/exchange.h"
#include "core/study/masks.h"
#include "core/study/storage_fault.h"
#include "core/study/worklist.h"
#include "core/workflows/mask_files.h"
#include "core/workflows/reads.h"

#include <QDir>
#include <QDirListing>
#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>
#include <algorithm>

namespace gynseg {

namespace {

std::vector<Case> casesToSend(Study& study, std::vector<Case> cases, PacketReport& report)
{
    std::erase_if(cases, [&](const Case& entry) {
        const bool unsafe = entry.burnedInText == BurnedInText::Possible;
        if (unsafe)
            report.skipped.push_back(
                {entry.name, Text::tr("it may show burned-in text. Confirm its scanner's blanking "
                                      "first ('gynseg blanking').")});
        return unsafe;
    });
    const Worklist worklist(study, report.reader);
    std::erase_if(cases, [&](const Case& entry) {
        const std::vector<Assignment> open = openAssignmentsOf(study, entry.id);
        const bool own = std::ranges::any_of(open, [&](const Assignment& one) {
            return one.reader == report.reader && !one.done();
        });
        return !open.empty() && (!own || worklist.stateOf(entry) > Worklist::State::Flagged);
    });
    if (cases.empty())
        throw Error(report.skipped.empty()
                        ? Text::tr("%1 has nothing to read among these cases. Assign some first.")
                              .arg(report.reader)
                        : Text::tr("nothing was sent; case %1: %2")
                              .arg(report.skipped.front().path, report.skipped.front().reason));
    return cases;
}

/// Opening a study may upgrade it, so a copy is opened.
std::shared_ptr<Study> openCopy(const QString& path, const QString& scratch,
                                const Progress& progress)
{
    QString file = QFileInfo(path).isDir() ? path + "/study.sqlite" : path;
    if (path.endsWith(".zip", Qt::CaseInsensitive)) {
        naming(path, [&] {
            const ZipArchive archive(path);
            double allowance = archive.allowance();
            archive.extractTo(scratch + "/unpacked", allowance, [&](double share) {
                progress.report({Text::tr("Unpacking"), share});
            });
        });
        // Its snapshots lie deeper.
        file.clear();
        for (const auto& entry : QDirListing(scratch + "/unpacked", {"study.sqlite"},
                                             QDirListing::IteratorFlag::Recursive)) {
            if (file.isEmpty() || entry.filePath().count('/') < file.count('/'))
                file = entry.filePath();
        }
    }
    if (QFile::exists(file)) {
        for (const QString ending : {"-journal", ""}) {
            if (QFile::exists(file + ending))
                writeFile(scratch + "/study.sqlite" + ending, readFile(file + ending));
        }
        const auto packet = naming(path, [&] { return Study::open(scratch); });
        if (packet->setting(packetReaderSetting).isValid())
            return packet;
    }
    throw Error(
        Text::tr("'%1' is no packet. Give the folder that the reader worked in.").arg(path));
}

/// A read that was settled, and that its reader has approved again. False if the ground truth is
/// another's by now, and stays.
bool amend(Study& study, const Case& entry, const QString& reader, int round)
{
    for (const Assignment& read : assignmentsOf(study, entry.id)) {
        if (read.reader != reader || read.round != round || read.version != entry.groundTruth)
            continue;
        for (const auto& [structure, version] : versionsOfRound(study, entry.id, reader, round))
            setGroundTruth(study, entry, version);
        finishAssignment(study, read, groundTruthOf(study, entry.id, tumourStructure));
        return true;
    }
    return false;
}

MergedCase mergeCase(Study& study, Study& packet, const Case& source, Id id)
{
    MergedCase merged;
    study.write([&] {
        const Case target = loadCase(study, id);
        if (source.grid() != target.grid())
            throw Error(
                Text::tr("its images have changed since the packet was made. Send it again."));
        merged = mergeReads(packet, source, study, target, packet.reader());
        for (const int round : merged.approved) {
            if (const std::optional<Assignment> read = openRead(study, id, packet.reader(), round))
                concludeRead(study, loadCase(study, id), *read);
            else if (!amend(study, loadCase(study, id), packet.reader(), round))
                ++merged.conflicts;
        }
        if (merged.changed)
            audit(study, "merge packet",
                  {{"case", target.name},
                   {"reader", packet.reader()},
                   {"gestures", merged.gestures},
                   {"versions", merged.versions},
                   {"conflicts", merged.conflicts}});
    });
    return merged;
}

} // namespace

QString PacketReport::exportSummary() const
{
    return Text::tr("Cases in the packet for %1: %2; skipped: %3.")
        .arg(reader, QString::number(cases), QString::number(skipped.size()));
}

QString PacketReport::mergeSummary() const
{
    const QString done = Text::tr("Merged the work of %1 on %2 cases: %3 gestures and %4 versions.")
                             .arg(reader, QString::number(cases), QString::number(gestures),
                                  QString::number(versions));
    return conflicts == 0 ? done
                          : done + ' ' +
                                Text::tr("Reads that had gone on in the study too, of which both "
                                         "sides are kept as versions: %1.")
                                    .arg(conflicts);
}

PacketReport exportPacket(Study& study, const std::vector<Case>& cases, const QString& reader,
                          const QString& folder, const Progress& progress)
{
    PacketReport report{.reader = reader.trimmed()};
    if (report.reader.isEmpty())
        throw Error(Text::tr("no reader is named. Name at least one."));
    requireNewFolder(folder);
    const std::vector<Case> sent = casesToSend(study, cases, report);
    const auto partial = newTemporaryFolder(QFileInfo(QDir::cleanPath(folder)).absolutePath());
    {
        const auto packet = Study::openOrCreate(partial->filePath("packet"));
        parallelFor(sent.size(), progress, Text::tr("Copying images"), [&](std::size_t i) {
            for (const Series& series : sent[i].series)
                packet->images().add(series.checksum, study.images().read(series.checksum));
        });
        packet->images().sync();
        study.write([&] {
            assignCases(study, sent, {{report.reader}});
            QStringList names;
            packet->write([&] {
                packet->setSetting(packetReaderSetting, report.reader);
                setShownFields(*packet, shownFields(study));
                for (const Case& entry : sent) {
                    copyIntoPacket(study, entry, report.reader, *packet);
                    names << entry.name;
                }
            });
            audit(study, "export packet", {{"reader", report.reader}, {"cases", names.join(", ")}});
        });
    }
    moveFolder(partial->filePath("packet"), folder);
    report.cases = static_cast<int>(sent.size());
    return report;
}

PacketReport mergePacket(Study& study, const QString& path, const Progress& progress)
{
    const auto scratch = newTemporaryFolder();
    const auto packet = openCopy(path, scratch->path(), progress);
    PacketReport report{.reader = packet->reader()};
    const std::vector<Case> cases = listCases(*packet, Standing::Binned);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        progress.report(
            {Text::tr("Merging"), static_cast<double>(i) / static_cast<double>(cases.size())});
        try {
            const Id id = counterpartOf(study, *packet, cases[i].id);
            if (id == 0)
                throw Error(Text::tr(
                    "the study has no such case. Merge the packet into the study that made it."));
            const MergedCase merged = mergeCase(study, *packet, cases[i], id);
            report.cases += merged.changed;
            report.gestures += merged.gestures;
            report.versions += merged.versions;
            report.conflicts += merged.conflicts;
            // Work under another name would otherwise stay behind unnoticed.
            if (QStringList others = readersOf(*packet, cases[i].id);
                others.removeAll(report.reader), !others.isEmpty())
                throw Error(Text::tr("the masks of %1 stay in the packet, which is for %2. Export "
                                     "and import them as files.")
                                .arg(others.join(", "), report.reader));
        } catch (const StorageFault&) {
            throw;
        } catch (const Error& error) {
            report.skipped.push_back({cases[i].name, messageOf(error)});
        }
    }
    if (report.cases == 0 && !cases.empty() && report.skipped.size() == cases.size())
        throw Error(Text::tr("nothing was merged; case %1: %2")
                        .arg(report.skipped.front().path, report.skipped.front().reason));
    return report;
}

} // namespace gynseg

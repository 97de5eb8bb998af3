// planPaths: walks the user's paths and sorts what it finds.

#include "core/base/parallel.h"
#include "core/formats/decoder.h"
#include "core/formats/file_kinds.h"
#include "core/formats/zip_archive.h"
#include "core/workflows/dataset_folder.h"
#include "core/workflows/dicom_cases.h"
#include "core/workflows/manifest.h"
#include "core/workflows/named_series.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QFileInfoList>
#include <QMultiHash>
#include <QTemporaryDir>
#include <algorithm>
#include <set>

namespace gynseg {
namespace {

class FileFinder {
public:
    FileFinder(ImportPlan& plan, const Progress& progress) : m_plan(plan), m_progress(progress) {}

    void add(const QFileInfo& entry, bool named, int archiveDepth = 0)
    {
        const QString path = entry.absoluteFilePath();
        try {
            if (!entry.exists())
                throw Error(Text::tr("there is no such file or folder. Check the path."));
            if (entry.isDir())
                addFolder(entry, archiveDepth);
            else if (!entry.isFile())
                throw Error(Text::tr("it is not a regular file. Give the images themselves."));
            else if (named && isTableFile(path))
                planManifest(path, m_plan);
            else if (path.endsWith(".zip", Qt::CaseInsensitive))
                addArchive(path, archiveDepth);
            else if (entry.fileName() == "DICOMDIR" && named) // an index of the files around it
                addFolder(QFileInfo(entry.absolutePath()), archiveDepth);
            else if (entry.fileName() != "DICOMDIR" && !path.endsWith(".bval") &&
                     !path.endsWith(".bvec"))
                (isImageFile(path) ? images : others) << path;
        } catch (const Error& error) {
            m_plan.skipped.push_back({path, messageOf(error)});
        }
    }

    QStringList images;
    QStringList others; ///< DICOM, or nothing that can be imported

private:
    void addFolder(const QFileInfo& entry, int archiveDepth)
    {
        m_progress.report({Text::tr("Looking for files")});
        const QDir folder(entry.absoluteFilePath());
        if (!m_visited.insert(entry.canonicalFilePath()).second) // links can form a loop
            return;
        if (folder.path().count('/') > 100 || images.size() + others.size() > 2'000'000)
            throw Error(Text::tr("it lies more than 100 folders deep, or after 2 million other "
                                 "files. Import it apart."));
        if (!entry.isReadable())
            throw Error(Text::tr("you have no permission to read it. Ask its owner for access."));
        if (Study::exists(folder.path()))
            throw Error(Text::tr("it is a study. Open it instead of importing it."));
        if (folder.exists("manifest.csv") && isManifest(folder.filePath("manifest.csv"))) {
            planManifest(folder.filePath("manifest.csv"), m_plan);
        } else if (folder.exists("dataset.json") && folder.exists("imagesTr")) {
            planDatasetFolder(folder.path(), m_plan);
        } else {
            for (const QFileInfo& child : folder.entryInfoList(
                     QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name))
                add(child, false, archiveDepth);
        }
    }

    void addArchive(const QString& path, int archiveDepth)
    {
        if (archiveDepth == 3)
            throw Error(Text::tr("it lies within three other archives. Unpack them first."));
        const QString folder = m_plan.newScratchFolder(path);
        const ZipArchive archive(path);
        if (archiveDepth == 0)
            m_allowance = archive.allowance();
        archive.extractTo(folder, m_allowance,
                          [&](double done) { m_progress.report({Text::tr("Unpacking"), done}); });
        const std::size_t known = m_plan.cases.size();
        addFolder(QFileInfo(folder), archiveDepth + 1);
        keepWithinArchives(known);
    }

    /// A manifest in an archive must not bring in the user's other files.
    void keepWithinArchives(std::size_t first)
    {
        const auto leaves = [scratch = QDir::cleanPath(m_plan.scratch->path()) +
                                       '/'](const QString& path) {
            return !path.isEmpty() && !QDir::cleanPath(path).startsWith(scratch);
        };
        std::vector<PlannedCase>& cases = m_plan.cases;
        cases.erase(
            std::remove_if(
                cases.begin() + std::ptrdiff_t(first), cases.end(),
                [&](const PlannedCase& planned) {
                    const bool outside =
                        leaves(planned.maskPath) ||
                        std::ranges::any_of(planned.series, leaves, &PlannedSeries::path);
                    if (outside)
                        m_plan.skipped.push_back(
                            {planned.origin, Text::tr("it names a file outside its archive. Unpack "
                                                      "the archive first, if you trust it.")});
                    return outside;
                }),
            cases.end());
    }

    ImportPlan& m_plan;
    const Progress& m_progress;
    std::set<QString> m_visited;
    double m_allowance = 0; ///< of the outermost archive
};

/// Keeps the last series seen, so that the files of one series share its strings.
struct Scanner {
    Decoder decoder;
    DicomSeries series;
};

std::vector<ScannedFile> scan(const QStringList& paths, const Progress& progress)
{
    std::vector<ScannedFile> files(paths.size());
    constexpr std::size_t run = 32; // neighbours go to one thread, in one request
    parallelWith<Scanner>(
        (files.size() + run - 1) / run, progress, Text::tr("Reading headers"),
        [&](Scanner& scanner, std::size_t part) {
            const QStringList own = paths.mid(qsizetype(part) * qsizetype(run), run);
            QList<std::optional<DicomHeader>> headers;
            try {
                headers = scanner.decoder.dicomHeaders(own);
            } catch (const Error&) { // one of them is at fault, which they show one by one
                headers.clear();
            }
            for (qsizetype i = 0; i < own.size(); ++i) {
                ScannedFile& file = files[part * run + i];
                file.path = own[i];
                try {
                    file.header = headers.isEmpty()
                                      ? scanner.decoder.dicomHeaders({file.path}).front()
                                      : headers[i];
                } catch (const Error& error) {
                    file.fault = messageOf(error);
                }
                if (file.header && file.header->series == scanner.series)
                    file.header->series = scanner.series;
                else if (file.header)
                    scanner.series = file.header->series;
            }
        });
    return files;
}

/// File names may identify, so such a case gets a pseudonym.
PlannedCase caseOfImage(const QString& path)
{
    const bool volume = isVolumeFile(path);
    const Role role = !volume                             ? Role::Ultrasound
                      : QFile::exists(bValueFileOf(path)) ? Role::Dwi
                                                          : Role::Other;
    const QString name = role == Role::Other ? "image" : roleName(role);
    PlannedCase planned{.origin = path,
                        .caseIdentifiers = {{"path", path}},
                        .modality = volume ? "MR" : "US",
                        .reference = name};
    addNamedSeries(planned, name, volumesOfFile(path));
    completeNamedDiffusion(planned);
    return planned;
}

void planImages(const QStringList& paths, ImportPlan& plan, const Progress& progress)
{
    std::vector<std::variant<std::monostate, PlannedCase, Remark>> found(paths.size());
    parallelWith<Decoder>(found.size(), progress, Text::tr("Reading images"),
                          [&](Decoder& decoder, std::size_t i) {
                              const QString& path = paths[qsizetype(i)];
                              try {
                                  if (!decoder.holdsLabels(path))
                                      found[i] = caseOfImage(path);
                              } catch (const Error& error) {
                                  found[i] = Remark{path, messageOf(error)};
                              }
                          });
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (auto* planned = std::get_if<PlannedCase>(&found[i]))
            plan.cases.push_back(std::move(*planned));
        else if (const auto* remark = std::get_if<Remark>(&found[i]))
            plan.skipped.push_back(*remark);
        else
            plan.labelImages << paths[qsizetype(i)];
    }
}

/// Replaces each path that a manifest gives by the volumes behind it: a file's, or a DICOM series'.
void resolveNamedSeries(PlannedCase& planned, const std::vector<ScannedFile>& dicomFiles,
                        const QMultiHash<QString, std::size_t>& filesOf, ImportPlan& plan)
{
    for (const PlannedSeries& named : std::exchange(planned.series, {})) {
        if (named.volumeIndex >= 0 || isImageFile(named.path) || !QFile::exists(named.path)) {
            addNamedSeries(planned, named.name,
                           named.volumeIndex >= 0 ? std::vector{named} : volumesOfFile(named.path));
            continue;
        }
        std::vector<ScannedFile> files;
        for (const std::size_t index : filesOf.values(named.path))
            files.push_back(dicomFiles[index]);
        addNamedDicomSeries(planned, named, std::move(files), plan);
    }
    if (planned.patientSource.isEmpty()) // nothing says who it is
        planned.patient = planned.patientSource = planned.name;
    completeNamedDiffusion(planned);
}

void resolveManifestCases(ImportPlan& plan, const Progress& progress)
{
    QStringList paths;
    QMultiHash<QString, std::size_t> filesOf;
    for (const PlannedCase& planned : plan.cases) {
        for (const PlannedSeries& series : planned.series) {
            if (isImageFile(series.path) || filesOf.contains(series.path))
                continue;
            const QFileInfo entry(series.path);
            for (const QFileInfo& file : entry.isDir()
                                             ? QDir(series.path).entryInfoList(QDir::Files)
                                             : QFileInfoList{entry}) {
                filesOf.insert(series.path, paths.size());
                paths << file.absoluteFilePath();
            }
        }
    }
    const std::vector<ScannedFile> files = scan(paths, progress);
    for (PlannedCase& planned : std::exchange(plan.cases, {})) {
        try {
            resolveNamedSeries(planned, files, filesOf, plan);
            plan.cases.push_back(std::move(planned));
        } catch (const Error& error) {
            plan.skipped.push_back({planned.origin, messageOf(error)});
        }
    }
}

} // namespace

void planPaths(ImportPlan& plan, const QStringList& paths, const Progress& progress)
{
    FileFinder finder(plan, progress);
    for (const QString& path : paths)
        finder.add(QFileInfo(path), true);
    finder.others.removeDuplicates();
    finder.images.removeDuplicates();
    resolveManifestCases(plan, progress);
    planDicomCases(scan(finder.others, progress), plan);
    planImages(finder.images, plan, progress);
}

} // namespace gynseg
